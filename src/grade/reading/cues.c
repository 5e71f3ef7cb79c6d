#include "grade/reading/cues.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

/* A longer list is a board or a history, not a result. */
enum { MOST_ITEMS_OPENED = 4, DEEPEST = 2, FIRST_SYMBOL = 0x2000 };
enum { IN_RETURNED = 1, IN_RAISED, IN_PRINTED };

uint64_t hash_with(uint64_t hash, uint64_t more)
{
    hash = (hash + more + 1) * 0x9E3779B97F4A7C15U;
    return (hash ^ hash >> 29) * 0xBF58476D1CE4E5B9U;
}

uint64_t hash_text(uint64_t hash, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)text[i]) * 0x100000001B3U;
    return hash_with(hash, length);
}

static uint64_t hash_string(uint64_t hash, const char *text)
{
    return text ? hash_text(hash, text, strlen(text)) : hash;
}

uint64_t hash_value(const struct json *value)
{
    uint64_t hash = 0;
    for (const struct json *part = value; value && part < value + value->span; part++) {
        hash = hash_string(hash_with(hash, part->span * 8U + part->kind), part->text);
        hash = hash_string(hash, part > value ? part->key : NULL);
    }
    return hash;
}

uint64_t hash_sight(const struct sight *sight)
{
    return hash_string(hash_with(hash_value(sight->returned), hash_value(sight->raised)),
                       sight->printed);
}

static struct cue *add(struct cues *cues, uint64_t path, uint64_t content, enum cue_kind kind)
{
    cues->items = must_have_room(cues->items, cues->count, &cues->capacity, sizeof *cues->items);
    struct cue *cue = &cues->items[cues->count++];
    *cue = (struct cue){hash_with(path, content), path, kind, cues->line_count, ""};
    return cue;
}

const char *skip_escapes(const char *text)
{
    while (text[0] == '\033' && text[1] == '[') {
        text += 2 + strspn(text + 2, "0123456789;?");
        text += is_letter(*text);
    }
    return text;
}

static bool is_capital(char c)
{
    return c >= 'A' && c <= 'Z';
}

/* Of the character at `text`, if it can be in a word. */
static size_t letter_length(const char *text, bool is_first)
{
    uint32_t character;
    if (!(*text & 0x80))
        return is_letter(*text);
    size_t length = utf8_decode(text, strnlen(text, UTF8_LONGEST), &character);
    return is_first || character < FIRST_SYMBOL ? length : 0;
}

/* A number, a symbol, or letters up to where a name in camel case starts its next word; or 0. */
static size_t word_length(const char *text)
{
    size_t length = *text == '-';
    if (is_digit(text[length]))
        return length + strspn(text + length, "0123456789");
    length = letter_length(text, true);
    for (size_t more; length > 0 && (more = letter_length(text + length, false)); length += more) {
        const char *next = text + length;
        if (is_capital(*next) &&
            (!is_capital(next[-1]) || (is_letter(next[1]) && !is_capital(next[1]))))
            break;
    }
    return length;
}

/* Such as "xox" or "121": a row of a board, which would pass for news in the games that have it. */
static bool is_a_row(const char *word)
{
    const char *second = word + strspn(word, (const char[]){word[0], '\0'});
    size_t length = strlen(word), least = is_digit(*word) || strchr("xo", *word) ? 2 : 3;
    return length >= least && !(*word & 0x80) &&
           (is_digit(*word) || (strspn(word, (const char[]){word[0], *second, '\0'}) == length &&
                                (length > 2 || strchr("xo", *second))));
}

static void add_pair(struct cues *cues, uint64_t path, const struct cue *a, const struct cue *b)
{
    add(cues, path, hash_with(a->hash, b->hash), GREATER(a->kind, b->kind));
}

/* Returns the end of the line. */
static const char *add_line(struct cues *cues, uint64_t path, const char *text)
{
    const struct cue edge = {0};
    struct cue previous = edge;
    while (*(text = skip_escapes(text)) && *text != '\n') {
        size_t length = word_length(text);
        char word[LONGEST_WORD] = "";
        for (size_t i = 0; i < LESSER(length, sizeof word - 1); i++)
            word[i] = to_lower(text[i]);
        text += GREATER(length, 1);
        if (length == 0 || is_a_row(word))
            continue;
        struct cue *added = /* a negative number counts nothing, so it is a word like any other */
            add(cues, path, hash_string(0, word),
                is_digit(*word) ? CUE_WORDS_WITH_NUMBER : CUE_WORDS);
        memcpy(added->word, word, sizeof word);
        struct cue current = *added;
        add_pair(cues, path, &previous, &current);
        previous = current;
    }
    if (previous.hash != edge.hash)
        add_pair(cues, path, &previous, &edge);
    cues->line_count++;
    return text;
}

static void add_text(struct cues *cues, uint64_t path, const char *text)
{
    while (*(text = add_line(cues, path, text)))
        text++;
}

static void add_scalar(struct cues *cues, uint64_t path, const struct json *value)
{
    size_t before = cues->count;
    if (value->kind == JSON_STRING)
        add_text(cues, path, value->text);
    if (cues->count > before)
        return;
    struct cue *cue = add(cues, path, hash_value(value),
                          value->kind == JSON_NUMBER ? CUE_NUMBER
                          : value->kind == JSON_NULL ? CUE_NULL
                                                     : CUE_OTHER);
    if (value->kind == JSON_NUMBER)
        (void)snprintf(cue->word, sizeof cue->word, "%s", value->text);
    cues->line_count++;
}

/* Such as "(5, 1)", "7" or "a1": a map with many of these is a board too. */
static bool names_a_cell(const char *key)
{
    int letters = 0;
    for (const char *c = key; *c; c++)
        letters += is_letter(*c);
    return letters <= 2 && strpbrk(key, "0123456789");
}

static void add_value(struct cues *cues, uint64_t path, const struct json *value, int depth)
{
    if (value->kind < JSON_ARRAY) {
        add_scalar(cues, path, value);
        return;
    }
    const struct json *text = json_member(value, "text"), *fields = json_member(value, "fields");
    const struct json *parent = value->kind == JSON_ARRAY ? value : fields;
    if (text)
        add_scalar(cues, path, text);
    if (!parent)
        return;
    add(cues, path, parent->count > 0, CUE_OTHER);
    cues->line_count++;
    bool is_long = parent->count > MOST_ITEMS_OPENED;
    if (depth == DEEPEST || (parent == value && is_long))
        return;
    uint64_t index = 0;
    JSON_FOR_EACH (item, parent)
        if (!is_long || !item->key || !names_a_cell(item->key))
            add_value(cues, hash_string(hash_with(path, item->key ? 0 : ++index), item->key), item,
                      depth + 1);
}

void cues_fill(struct cues *cues, const struct sight *sight)
{
    cues->count = 0;
    cues->line_count = 0;
    if (sight->returned)
        add_value(cues, hash_with(0, IN_RETURNED), sight->returned, 0);
    if (sight_raised(sight, "own") || sight_raised(sight, "exit"))
        add_text(cues, hash_with(0, IN_RAISED), json_text(sight->raised, "text"));
    if (sight->printed)
        add_text(cues, hash_with(0, IN_PRINTED), sight->printed);
}

void cues_free(struct cues *cues)
{
    free(cues->items);
    *cues = (struct cues){0};
}

uint64_t cues_sum(const struct cues *cues)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < cues->count; i++)
        sum += cues->items[i].hash;
    return sum;
}

bool cues_are_null(const struct cues *cues)
{
    return cues->count == 0 || (cues->count == 1 && cues->items->kind == CUE_NULL);
}

bool cue_set_has(const struct cue_set *set, uint64_t hash)
{
    for (int i = 0; i < set->count; i++)
        if (set->hashes[i] == hash)
            return true;
    return false;
}

bool cue_set_shows(const struct cue_set *set, const struct cues *cues)
{
    for (size_t i = 0; set->count > 0 && i < cues->count; i++)
        if (cue_set_has(set, cues->items[i].hash))
            return true;
    return false;
}

void cue_set_add(struct cue_set *set, uint64_t hash)
{
    if (set->count < MOST_KEPT_CUES)
        set->hashes[set->count++] = hash;
}
