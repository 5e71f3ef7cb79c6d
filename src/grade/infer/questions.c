#include "grade/infer/questions.h"

#include <strings.h>

#include "base/text.h"
#include "grade/infer/vocabulary.h"
#include "grade/verify/claims.h"

enum { MOST_ARGUMENTS_TRIED = 10 };

/* An answer has the least cost that it is given, unless a menu has spoken against it. */
static void add_guess(struct guesses *guesses, const char *text, int cost)
{
    FOR_EACH (struct guess, each, guesses)
        if (strcmp(each->text, text) == 0) {
            each->cost = each->cost == AGAINST_THE_PROMPT ? each->cost : LESSER(each->cost, cost);
            return;
        }
    if (guesses->count < MOST_GUESSES)
        guesses->items[guesses->count++] = (struct guess){text, cost, false};
}

/* A menu's choices look like "1.", "[M]" or "2 for". */
static bool is_menu_choice(const char *output, const char *at)
{
    return (is_digit(*at) || is_letter(*at)) && (at == output || strchr(" \n\t([", at[-1])) &&
           at[1] &&
           (strchr("]).:", at[1]) || starts_with(at + 1, " - ") ||
            !strncasecmp(at + 1, " for ", 5));
}

/* What follows a choice, up to the next, says what it is. */
static int label_length(const char *output, const char *label)
{
    int length = 0;
    while (!strchr("\n[(,", label[length]) && !is_menu_choice(output, label + length))
        length++;
    return length;
}

static void add_menu_choices(struct guesses *guesses, struct prober *prober, const char *output)
{
    for (const char *at = output; *at && guesses->count < MOST_GUESSES / 2; at++) {
        if (!is_menu_choice(output, at))
            continue;
        const char *label = FORMAT(prober, "%c%.*s", is_letter(at[2]) && is_letter(*at) ? *at : ' ',
                                   label_length(output, at + 2), at + 2);
        if (has_words(label, strlen(label)))
            add_guess(guesses, FORMAT(prober, "%c", *at),
                      mentions(label, TOPIC_COMPUTER)     ? AGAINST_THE_PROMPT
                      : mentions(label, TOPIC_TWO_PEOPLE) ? 1
                                                          : LIKELY_GUESS);
    }
}

/* As in "(easy/hard/2players)", or "nought or cross". */
static void add_listed_words(struct guesses *guesses, struct prober *prober, const char *prompt)
{
    static const char ends[] = " \t/()[]:?\"\\{";
    for (const char *at = prompt; *at; at += strspn(at, ends)) {
        const char *word = arena_copy(&prober->arena, at, strcspn(at, ends));
        bool is_listed = at[strlen(word)] == '/' || (at > prompt && at[-1] == '/') ||
                         starts_with(at + strlen(word), " or ") ||
                         (at > prompt + 3 && starts_with(at - 4, " or "));
        bool is_for_people = mentions(word, TOPIC_TWO_PEOPLE) || mentions(word, TOPIC_PLAYERS);
        if (is_listed && strlen(word) > 1 && !mentions(word, TOPIC_COMPUTER))
            add_guess(guesses, word, is_for_people ? 1 : UNHINTED);
        at += strlen(word);
    }
}

static bool asks_for_a_size(const char *prompt)
{
    return mentions(prompt, TOPIC_SIZE) || mentions(prompt, TOPIC_ASKS_SIZE);
}

/* "A symbol for your moves", and not "a square for your symbol". */
static bool names_a_mark_first(const char *prompt)
{
    struct word word = {0};
    while (word_next(&word, prompt) && !mentions(word.text, TOPIC_ASKS_MOVE))
        if (mentions(word.text, TOPIC_MARK))
            return true;
    return false;
}

/* Returns whether the prompt hints at one of them. */
static bool add_usual_answers(struct guesses *guesses, const char *lines, const char *prompt,
                              bool is_menu)
{
    bool wants_name = mentions(prompt, TOPIC_NAME),
         wants_key = !is_menu && mentions(prompt, TOPIC_ASKS_KEY);
    bool wants_mark =
        names_a_mark_first(prompt) || (has_word(prompt, "x") && has_word(prompt, "o"));
    bool wants_yes = mentions(prompt, TOPIC_ASKS_YES);
    bool wants_size = asks_for_a_size(prompt) && !wants_yes; /* "n" may be either */
    bool wants_words = has_word(prompt, "yes") && !has_word(prompt, "y");
    bool has_mark = text_has(lines, "\"x\""), has_pair = strstr(lines, "X Ann") != NULL;
    bool has_name = strstr(lines, given_names[0]) != NULL;
    if (wants_name && wants_mark)
        add_guess(guesses, has_name ? "Bob O" : "Ann X", HINTED);
    add_guess(guesses, given_names[has_name],
              wants_name                      ? HINTED
              : strstr(lines, given_names[1]) ? UNHINTED
                                              : LIKELY_GUESS);
    add_guess(guesses, has_mark ? "O" : "X", wants_mark ? wants_name : UNHINTED);
    add_guess(guesses, has_mark ? "o" : "x", wants_mark ? LIKELY_GUESS : UNHINTED + 2);
    add_guess(guesses, strstr(lines, "{rows}") ? "{cols}" : "{rows}",
              wants_size ? HINTED : UNHINTED);
    add_guess(guesses, "", wants_key ? HINTED : UNHINTED);
    add_guess(guesses, wants_words ? "yes" : "y",
              !wants_yes                         ? UNHINTED + 1
              : mentions(prompt, TOPIC_COMPUTER) ? UNHINTED
                                                 : 1);
    add_guess(guesses, wants_words ? "no" : "n", wants_yes ? 1 : UNHINTED + 2);
    add_guess(guesses, has_name ? "1" : "2", LIKELY_GUESS); /* who starts, or how many play */
    add_guess(guesses, "2", mentions(prompt, TOPIC_PLAYERS) ? 1 : LIKELY_GUESS);
    add_guess(guesses, "1", LIKELY_GUESS);
    add_guess(guesses, has_pair ? "O Bob" : "X Ann",
              (!*prompt || has_pair) && !strstr(lines, "O Bob") ? HINTED : UNHINTED + 2);
    return wants_name || wants_key || wants_mark || wants_size || wants_yes;
}

struct guesses guess_answers(struct prober *prober, const char *lines, const char *output,
                             const char *prompt)
{
    struct guesses guesses = {0};
    add_menu_choices(&guesses, prober, output);
    bool is_menu = guesses.count > 1;
    guesses.count *= is_menu;
    add_listed_words(&guesses, prober, prompt);
    size_t offered = guesses.count;
    guesses.wants_move = mentions(prompt, TOPIC_ASKS_MOVE) && !mentions(prompt, TOPIC_NAME) &&
                         !asks_for_a_size(prompt) && !names_a_mark_first(prompt);
    guesses.is_question = add_usual_answers(&guesses, lines, prompt, is_menu) || is_menu;
    for (struct guess *each = guesses.items + offered; each < guesses.items + guesses.count;
         each++) {
        each->is_blind = is_digit(*each->text) && each->cost >= LIKELY_GUESS;
        each->cost += is_menu && each->cost >= LIKELY_GUESS ? UNHINTED : 0;
    }
    return guesses;
}

/* The board's size, and the words of its usage message. */
struct guesses guess_arguments(struct prober *prober, const char *output)
{
    static const char gaps[] = " \t\n[]<>()|,:=\"'\\{}";
    struct guesses guesses = {0};
    add_guess(&guesses, "{rows}", LIKELY_GUESS);
    for (const char *at = output; *at && guesses.count < MOST_ARGUMENTS_TRIED;
         at += strspn(at, gaps)) {
        const char *word = arena_copy(&prober->arena, at, strcspn(at, gaps));
        if (*word && !strpbrk(word, "/.") && !mentions(word, TOPIC_USAGE) &&
            !mentions(word, TOPIC_COMPUTER))
            add_guess(&guesses, word, LIKELY_GUESS);
        at += strlen(word);
    }
    return guesses;
}

const struct trial *run_to_the_first_move(struct prober *prober, const char *lines)
{
    struct playthrough *no_moves = prober_add_games(prober, 1);
    no_moves->script.setup = prober->checks.items->script.setup;
    return try_draft(prober, FORMAT(prober, "%stype \"\"\n", lines), (struct games){no_moves, 1});
}

const char *last_line(struct prober *prober, const char *output)
{
    const char *end = output + strlen(output), *start;
    do {
        while (end > output && strchr(" \n\t", end[-1]))
            end--;
        for (start = end; start > output && start[-1] != '\n';)
            start--;
    } while (start > output && !has_words(start, (size_t)(end - start)) && (end = start));
    return arena_copy(&prober->arena, start, (size_t)(end - start));
}

bool asks_for_a_move(struct prober *prober, const struct recording *game, const char *output)
{
    const char *prompt = last_line(prober, output), *second = recording_printed(game, 0)->printed;
    return *prompt && (!strcmp(prompt, last_line(prober, game->opening)) ||
                       (second && !strcmp(prompt, last_line(prober, second))));
}

const char *answer_between_moves(const char *prompt)
{
    return has_word(prompt, "yes")            ? "no"
           : mentions(prompt, TOPIC_ASKS_YES) ? "n"
           : mentions(prompt, TOPIC_ASKS_KEY) ? ""
                                              : NULL;
}
