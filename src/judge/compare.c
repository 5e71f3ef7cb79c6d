#include "judge/compare.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "judge/explain.h"
#include "judge/wording.h"
#include "output/answers.h"

struct comparer *comparer_create(struct stream *output, enum strictness strictness, bool color)
{
    struct comparer *comparer = must_resize(NULL, 1, sizeof *comparer);
    memset(comparer, 0, offsetof(struct comparer, output)); /* the rest is mostly buffers */
    comparer->strictness = strictness;
    comparer->color = color;
    comparer->conventions = CONVENTION_ANY;
    comparer->starts_game = true;
    answer_reader_open(&comparer->output, output, strictness == COMPARE_EXACT);
    return comparer;
}

void difference_free(struct difference *difference)
{
    buffer_free(&difference->summary);
    buffer_free(&difference->cause);
    buffer_free(&difference->board);
    *difference = (struct difference){0};
}

void comparer_destroy(struct comparer *comparer)
{
    difference_free(&comparer->difference);
    buffer_free(&comparer->expected);
    free(comparer);
}

static bool is_text(const struct answer *answer)
{
    return !answer->is_cut && strlen(answer->text) == answer->length;
}

static enum answer_result read_answer(struct comparer *comparer, const struct game *game,
                                      struct answer *answer)
{
    struct answer_due due = {.has_spaces = answers_have_spaces(game),
                             .starts_game = comparer->starts_game};
    comparer->starts_game = false;
    return answer_reader_next(&comparer->output, due, answer);
}

static void record(struct comparer *comparer, const struct moment *moment,
                   const struct mismatch *mismatch)
{
    const struct game *game = moment->match->setup.game;
    struct difference *difference = &comparer->difference;
    explain(difference, moment, mismatch, comparer->color);
    if (mismatch->result == ANSWER_FOUND && is_text(mismatch->found) &&
        is_in_answer_form(game, mismatch->found->text))
        difference->kind = WRONG_ANSWER;
    else if (mismatch->result != ANSWER_MISSING)
        difference->kind = FOREIGN_ANSWER;
}

/* If the output is written in digits, the expected answer is shown as a digit too. */
static void expect_in_kind(struct mismatch *mismatch, unsigned conventions, int winner)
{
    static const char *const digits[] = {"0", "1", "2"};
    const char *found = mismatch->found->text;
    if (conventions == CONVENTION_ANY ? !is_digit(found[0]) || found[1]
                                      : conventions & CONVENTION_WORDS)
        return;
    mismatch->expected = digits[conventions & CONVENTION_WINNER_AND_ZERO ? winner : winner != 0];
    mismatch->expected_length = 1;
}

/* `comparer->expected` holds the statement's answer, and its newline. */
static bool matches(struct comparer *comparer, const struct moment *moment,
                    struct mismatch *mismatch)
{
    const struct answer *found = mismatch->found;
    struct buffer *expected = &comparer->expected;
    if (comparer->strictness == COMPARE_EXACT)
        return found->length == expected->length &&
               memcmp(found->text, expected->data, found->length) == 0;
    if (moment->match->setup.game->answer_kind != ANSWER_BOOLEAN)
        return same_word(found->text, mismatch->expected);
    unsigned conventions = conventions_of(found->text, status_winner(moment->event->status));
    if (conventions && !(conventions & comparer->conventions))
        mismatch->remark = "earlier answers were written another way";
    if (!(conventions & comparer->conventions))
        expect_in_kind(mismatch, comparer->conventions, status_winner(moment->event->status));
    comparer->conventions &= conventions;
    return comparer->conventions != 0;
}

static void compare_one(struct comparer *comparer, const struct moment *moment)
{
    const struct game *game = moment->match->setup.game;
    struct buffer *expected = &comparer->expected;
    expected->length = 0;
    if (moment->is_game_end)
        put_final_answer(expected, game, moment->match->status);
    else
        put_answers(expected, game, moment->event, 1);
    expected->length -= comparer->strictness != COMPARE_EXACT;
    struct answer found;
    struct mismatch mismatch = {buffer_text(expected), expected->length,
                                read_answer(comparer, game, &found), .found = &found};
    if (mismatch.result == ANSWER_FOUND && is_text(&found) && matches(comparer, moment, &mismatch))
        comparer->answer_count++;
    else
        record(comparer, moment, &mismatch);
}

static bool compare_batch_at_once(struct comparer *comparer, const struct game *game,
                                  const struct step *step)
{
    unsigned conventions = game->answer_kind == ANSWER_BOOLEAN ? CONVENTION_WORDS : CONVENTION_ANY;
    struct buffer *expected = &comparer->expected;
    if (!event_has_answer(game, &step->events[step->count - 1]) ||
        !(comparer->conventions & conventions))
        return false;
    expected->length = 0;
    put_answers(expected, game, step->events, step->count);
    if (!answer_reader_skip(&comparer->output, expected->data, expected->length, step->count))
        return false;
    comparer->conventions &= conventions;
    comparer->answer_count += step->count;
    comparer->starts_game = false;
    return true;
}

static void compare_step(struct comparer *comparer, const struct replay *replay,
                         const struct step *step)
{
    const struct match *match = &replay->match;
    if (comparer->difference.found || compare_batch_at_once(comparer, match->setup.game, step))
        return;
    for (size_t i = 0; i < step->count && !comparer->difference.found; i++)
        if (event_has_answer(match->setup.game, &step->events[i]))
            compare_one(comparer,
                        &(struct moment){match, replay_header(replay)->line, step->number + i,
                                         step->moves ? &step->moves[i] : NULL, &step->events[i],
                                         step->count - 1 - i, false});
}

static void expect_no_more(struct comparer *comparer, const struct moment *end)
{
    struct answer found;
    enum answer_result result = read_answer(comparer, end->match->setup.game, &found);
    if (result != ANSWER_MISSING)
        record(comparer, end, &(struct mismatch){.result = result, .found = &found});
}

/* The input is read to its end even after a difference, since a fault in it outranks one. */
bool compare_all(struct replay *replay, struct comparer *const *comparers, size_t count)
{
    struct move last_move; /* copies, since a step lasts only until the next */
    struct event last_event = {0};
    struct moment end = {&replay->match, .event = &last_event, .is_game_end = true};
    enum read_result result;
    while ((result = replay_next_game(replay)) == READ_OK) {
        end.game_line = replay_header(replay)->line;
        end.number = 0;
        for (struct step step; (result = replay_next_step(replay, &step)) == READ_OK;) {
            for (size_t i = 0; i < count; i++)
                compare_step(comparers[i], replay, &step);
            end.number += step.count;
            end.move = step.moves ? &last_move : NULL;
            last_event = step.events[step.count - 1];
            if (step.moves)
                last_move = step.moves[step.count - 1];
        }
        if (result == READ_FAULT)
            return false;
        for (size_t i = 0; i < count; i++) {
            if (!comparers[i]->difference.found &&
                end.match->setup.game->answer_kind == ANSWER_STATUS)
                compare_one(comparers[i], &end);
            comparers[i]->starts_game = true;
        }
    }
    for (size_t i = 0; i < count && result == READ_END; i++)
        if (!comparers[i]->difference.found)
            expect_no_more(comparers[i], &end);
    return result == READ_END;
}
