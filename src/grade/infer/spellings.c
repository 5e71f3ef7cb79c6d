#include "grade/infer/spellings.h"

#include "grade/infer/evidence.h"
#include "grade/infer/vocabulary.h"

enum {
    FOR_NEWS = 10,
    FOR_STEADINESS = 2 * FOR_NEWS,
    FOR_A_BOARD = 10 * FOR_NEWS
}; /* in a rating */

/* Each is tried two ways: $ counts from 1 or 0, and @ is a or A. The commonest come first. */
enum { COMMON_SPELLINGS = 3 };
static const char *const two_number_spellings[] = {
    "type \"{square$}\"\n",
    "type \"{row$}\"\ntype \"{col$}\"\n",
    "type \"{row$} {col$}\"\n",
    "type \"{row$},{col$}\"\n",
    "type \"{row$}{col$}\"\n",
    "type \"{'a' + col}{row$}\"\n",
    "type \"{'A' + col}{row$}\"\n",
    "type \"{'A' + col} {row$}\"\n",
    "type \"{row$}{'a' + col}\"\n",
    "type \"{'A' + row}\"\ntype \"{col$}\"\n",
    "type \"{'@' + square}\"\n",
    "players \"X\", \"O\"\ntype \"{player} {row$} {col$}\"\n",
    "players \"X\", \"O\"\ntype \"{player},{row$},{col$}\"\n",
    "players \"X\", \"O\"\ntype \"{row$} {col$} {player}\"\n",
    "players \"X\", \"O\"\ntype \"{square$} {player}\"\n",
    "players \"X\", \"O\"\ntype \"{player} {square$}\"\n",
    NULL};
static const char *const one_number_spellings[] = {"type \"{col$}\"\n", "type \"{'@' + col}\"\n",
                                                   NULL};

/* A game that was followed ends with a word that is new, or with the program's own end. */
static int rate_ending(const struct trial *trial, size_t game)
{
    const struct recording *recording = &trial->recordings[game];
    size_t last = recording->plan ? recording->game->count - 1 : 0;
    if (!recording->plan || !recording_reply(recording, last)->value)
        return 0;
    bool has_news = false;
    const char *text = recording_printed(recording, last)->value->text;
    for (struct word word = {0}; !has_news && word_next(&word, text);) {
        has_news = has_words(word.start, word.length);
        for (size_t move = 0; move < last; move++)
            has_news &= !has_word(recording_printed(recording, move)->value->text, word.text);
    }
    bool has_exited = trial->endings[game] == ENDED_BY_EXIT && !recording->is_broken_off;
    return has_news ? FOR_NEWS * (1 + has_exited) : 0;
}

/* A move that is not understood gets the same complaint as the last one did. */
static size_t count_distinct_replies(const struct recording *recording)
{
    size_t distinct = 0;
    for (size_t move = 0; move < recording->game->count && recording_reply(recording, move)->value;
         move++) {
        size_t same = 0;
        while (strcmp(recording_printed(recording, same)->value->text,
                      recording_printed(recording, move)->value->text) != 0)
            same++;
        distinct += same == move;
    }
    return distinct;
}

/* A question is asked once, and a move again and again. */
static bool is_asked_again(const struct recording *recording, const char *prompt)
{
    const char *later = recording->plan ? recording_printed(recording, 1)->printed : NULL;
    int again = 0, once = 0;
    for (struct word word = {0}; later && word_next(&word, prompt);)
        ++*(has_word(later, word.text) ? &again : &once);
    return later && again >= once;
}

/* One that prompts for each number takes both on a line too, but cannot then refuse the first. */
static int rate_second_prompt(const struct trial *trial)
{
    const struct recording *recording = trial->recordings;
    const struct directive *next = interface_find(&trial->interface, LINE_TYPE)->next;
    if (!next || next->keyword != LINE_TYPE ||
        recording->opening_index + 1 >= recording->output_count)
        return 0;
    const char *output = recording->outputs[recording->opening_index + 1];
    return output[strspn(output, " \n")] ? 1 : -1;
}

static void rate(struct prober *prober, struct spelling *spelling, const char *prompt)
{
    const struct trial *trial = spelling->trial;
    const struct recording *first = trial->recordings;
    if (!first->plan)
        return;
    struct evidence evidence =
        evidence_of(prober, trial, (struct games){prober->checks.items, SPELLING_GAMES});
    size_t distinct = count_distinct_replies(first), moves = first->game->count;
    int endings[] = {rate_ending(trial, 0), rate_ending(trial, 1)};
    bool has_board = evidence.board || evidence.garbled_board;
    bool is_a_move = is_asked_again(first, prompt);
    bool is_steady = is_a_move && distinct + 1 >= moves; /* a bug may end the game a move early */
    spelling->rating =
        FOR_A_BOARD * has_board + endings[0] + endings[1] + rate_second_prompt(trial) +
        (is_steady ? FOR_STEADINESS + (distinct == moves) : (int)(FOR_NEWS * distinct / moves));
    if (spelling->rating >= FOR_STEADINESS)
        spelling->promise = is_a_move && (has_board || (endings[0] && endings[1])) ? FOLLOWED
                            : has_board || endings[0] || endings[1]                ? ENDS_A_GAME
                                                                                   : REPLIES_VARY;
}

static const char *filled_in(struct prober *prober, const char *spelling, bool is_first_way)
{
    const char *base = is_first_way ? " + 1" : "", *letter = is_first_way ? "a" : "A";
    for (const char *sign; (sign = strpbrk(spelling, "$@"));)
        spelling = FORMAT(prober, "%.*s%s%s", (int)(sign - spelling), spelling,
                          *sign == '$' ? base : letter, sign + 1);
    return spelling;
}

static bool gets_several_replies(const struct recording *recording)
{
    return count_distinct_replies(recording) > 1;
}

struct spellings try_spellings(struct prober *prober, const char *lines, const char *prompt,
                               bool are_common)
{
    const char *const *ways =
        prober->game->coordinate_count == 2 ? two_number_spellings : one_number_spellings;
    struct spellings spellings = {0};
    struct trial *trials[MOST_SPELLINGS];
    for (size_t i = 0; ways[i / 2]; i++) {
        if ((i / 2 < COMMON_SPELLINGS) != are_common)
            continue;
        const char *text =
            FORMAT(prober, "%s%s", lines, filled_in(prober, ways[i / 2], i % 2 == 0));
        struct trial *trial = trials[spellings.count] = trial_of(prober, text);
        spellings.items[spellings.count] = (struct spelling){text, trial, .rating = 0};
        if (trial && !plan_has_series(&trial->plan)) /* so that each game costs a process */
            trial->is_promising = gets_several_replies;
        spellings.count += trial != NULL;
    }
    trials_run(prober, trials, spellings.count,
               (struct games){prober->checks.items, SPELLING_GAMES});
    for (size_t i = 0; i < spellings.count; i++)
        rate(prober, &spellings.items[i], prompt);
    return spellings;
}
