#include "grade/entry/marks.h"

#include "base/text.h"
#include "grade/entry/players.h"

enum { MOST_MEMBERS = 4, LONGEST_QUOTED = 8, MOST_COUNTED = 64, MOST_KEPT = 4 };

static void add(struct marks_list *list, struct marks marks)
{
    if (list->count < MOST_MARKS)
        list->items[list->count++] = marks;
}

/* One member may stand for an empty cell, and another for a draw. */
static void add_members(struct marks_list *list, const struct json *fact)
{
    const struct json *members = json_member(fact, "members");
    if (!json_is(members, JSON_ARRAY) || members->count > MOST_MEMBERS ||
        list->count > MOST_MARKS / 2)
        return;
    JSON_FOR_EACH (second, members)
        for (const struct json *first = members + 1; first < second; first += first->span)
            add(list, (struct marks){MARKS_ARE_MEMBERS,
                                     {first->text, second->text},
                                     .enum_key = json_text(fact, "key")});
}

struct marks_list usual_marks(const struct facts *facts)
{
    static const struct marks plain[] = {
        {MARKS_ARE_TEXTS, .of = {"X", "O"}},    {MARKS_ARE_NUMBERS, .of = {"1", "2"}},
        {MARKS_ARE_NUMBERS, .of = {"0", "1"}},  {MARKS_ARE_TEXTS, .of = {"x", "o"}},
        {MARKS_ARE_NUMBERS, .of = {"1", "-1"}}, {MARKS_ARE_NUMBERS, .of = {"true", "false"}}};
    struct marks_list list = {0};
    const struct json *fact;
    for (size_t i = 0; (fact = facts_find(facts, "enum", i)); i++)
        add_members(&list, fact);
    for (size_t i = 0; i < COUNT_OF(plain); i++)
        add(&list, plain[i]);
    add_player_objects(&list, facts);
    return list;
}

struct marks_list reversed_marks(const struct marks_list *list)
{
    struct marks_list reversed = *list;
    for (int i = 0; i < list->count; i++) {
        reversed.items[i].of[0] = list->items[i].of[1];
        reversed.items[i].of[1] = list->items[i].of[0];
    }
    return reversed;
}

/* `weights` runs beside `words`. A single letter is likelier than a word that is as common. */
static void count_quoted(struct strvec *words, int *weights, const struct buffer *source)
{
    for (const char *text = source->data, *end = text + source->length; text < end; text++) {
        if (*text != '"' && *text != '\'')
            continue;
        size_t length = 0, index = 0;
        while (text + 1 + length < end &&
               (is_letter(text[1 + length]) || is_digit(text[1 + length])))
            length++;
        if (length == 0 || length > LONGEST_QUOTED || text + 1 + length == end ||
            text[1 + length] != *text)
            continue;
        while (index < words->count && (strlen(words->items[index]) != length ||
                                        memcmp(words->items[index], text + 1, length) != 0))
            index++;
        if (index == words->count && index < MOST_COUNTED)
            strvec_take(words, text_format("%.*s", (int)length, text + 1));
        if (index < MOST_COUNTED)
            weights[index] += length == 1 ? 3 : 1;
        text += length + 1;
    }
}

struct strvec quoted_words(const struct files *files)
{
    struct strvec all = {0}, kept = {0};
    int weights[MOST_COUNTED] = {0};
    for (size_t i = 0; i < files->count; i++)
        if (files->items[i].is_source && files->items[i].text.length > 0)
            count_quoted(&all, weights, &files->items[i].text);
    while (kept.count < LESSER(all.count, MOST_KEPT)) {
        size_t heaviest = 0;
        for (size_t i = 0; i < all.count; i++)
            heaviest = weights[i] > weights[heaviest] ? i : heaviest;
        strvec_add(&kept, all.items[heaviest]);
        weights[heaviest] = 0;
    }
    strvec_free(&all);
    return kept;
}

/* X and O are among the usual marks, and the other way round they could hide a wrong winner. */
void add_quoted_marks(struct marks_list *list, const struct strvec *quoted)
{
    for (size_t i = 0; i < quoted->count; i++)
        for (size_t j = 0; j < quoted->count; j++)
            if (i != j &&
                !(is_among(quoted->items[i], " x o ") && is_among(quoted->items[j], " x o ")))
                add(list,
                    (struct marks){MARKS_ARE_TEXTS, .of = {quoted->items[i], quoted->items[j]}});
}

bool marks_fit(const struct marks *marks, const char *type)
{
    if (marks->maker)
        return is_among(type, " any [any] other ");
    if (marks->kind == MARKS_ARE_NUMBERS && is_letter(*marks->of[0]))
        return strcmp(type, "bool") == 0;
    if (strcmp(type, "any") == 0)
        return true;
    if (marks->kind == MARKS_ARE_MEMBERS)
        return starts_with(type, "enum:") && strcmp(type + strlen("enum:"), marks->enum_key) == 0;
    if (marks->kind == MARKS_ARE_NUMBERS)
        return strcmp(type, "int") == 0;
    return strcmp(type, "text") == 0 ||
           (strcmp(type, "char") == 0 && !marks->of[0][1] && !marks->of[1][1]);
}
