#include "grade/reading/winner.h"

#include <string.h>

#include "base/text.h"

enum { NAMED_PERCENT = 85, STEADY_PERCENT = 70 };

bool tell_shows_win(const struct tell *tell, const struct cues *cues)
{
    bool has_changed = tell->wins_by_change
                           ? cues_sum(cues) != tell->at_rest
                           : tell->no_score.count > 0 && !cue_set_shows(&tell->no_score, cues);
    return cue_set_shows(&tell->win, cues) ||
           (has_changed && !cues_are_null(cues) && !cue_set_shows(&tell->draw, cues));
}

static bool line_has_news(const struct tell *tell, const struct cues *cues, int line)
{
    for (const struct cue *cue = cues->items; cue < cues->items + cues->count; cue++)
        if (cue->line == line &&
            (cue_set_has(&tell->win, cue->hash) || cue_set_has(&tell->naming, cue->hash)))
            return true;
    return false;
}

/* No verdict rests on these words: they only keep "O loses" from being taken for a slip. */
static bool speaks_of_losing(const char *word)
{
    return is_among(word, " lose loses lost loser losing defeated ");
}

int player_named(const struct tell *tell, const struct names *names, const struct cues *cues)
{
    bool is_named[2] = {false, false};
    for (const struct cue *cue = cues->items; cue < cues->items + cues->count; cue++) {
        if (!*cue->word)
            continue;
        if (speaks_of_losing(cue->word))
            return 0;
        for (int i = 0; i < 2; i++)
            is_named[i] |=
                strcmp(cue->word, names->of[i]) == 0 && line_has_news(tell, cues, cue->line);
    }
    return is_named[0] == is_named[1] ? 0 : is_named[0] ? 1 : 2;
}

struct roll_call {
    game_set told, naming[2];
    bool has_words; /* and is not a bare number */
};

static struct roll_call call_roll(const struct tell *tell, const struct names *names,
                                  const struct evidence *evidence)
{
    struct roll_call roll = {0};
    struct cues cues = {0};
    struct viewer viewer;
    for (size_t i = 0; i < evidence->count; i++) {
        viewer_open(&viewer, &evidence->recordings[i], evidence->pace);
        while (viewer_next(&viewer)) {
            if (!status_winner(viewer.event->status))
                continue;
            struct sight sight = viewer_sight(&viewer, tell->place);
            cues_fill(&cues, &sight);
            if (!tell_shows_win(tell, &cues))
                continue;
            int player = player_named(tell, names, &cues);
            roll.told |= only_game(i);
            roll.naming[player == 2] |= player ? only_game(i) : 0;
            roll.has_words |= cues.items->kind <= CUE_WORDS_WITH_NUMBER ||
                              cues.items[cues.count - 1].kind == CUE_WORDS;
        }
    }
    cues_free(&cues);
    return roll;
}

/* One name, right or wrong, for nearly all of a player's wins. */
static bool is_steady(const struct roll_call *roll, game_set wins, int percent)
{
    wins &= roll->told;
    return wins && (exceeds(roll->naming[0] & wins, percent, wins) ||
                    exceeds(roll->naming[1] & wins, percent, wins));
}

/* Where the first mover is drawn by lot, neither player keeps one name. */
static bool uses_both(const struct roll_call *roll, const struct evidence *evidence)
{
    const game_set *won_by = evidence->won_by;
    return roll->naming[0] && roll->naming[1] &&
           (is_steady(roll, won_by[0], 99) || is_steady(roll, won_by[1], 99) ||
            (is_steady(roll, won_by[0], STEADY_PERCENT) &&
             is_steady(roll, won_by[1], STEADY_PERCENT)));
}

/* A bare 1 for every win is only "yes", and "a" is only an article. */
static bool uses_one_for_all(const struct roll_call *roll, const struct names *names,
                             const struct evidence *evidence)
{
    const char *name = names->of[roll->naming[0] ? 0 : 1];
    bool tells_both = (roll->told & evidence->won_by[0]) && (roll->told & evidence->won_by[1]);
    return !(roll->naming[0] && roll->naming[1]) && tells_both && roll->has_words &&
           !is_among(name, " a 0 ");
}

static bool has_word(const struct cues *cues, const char *word)
{
    for (size_t i = 0; i < cues->count; i++)
        if (strcmp(cues->items[i].word, word) == 0)
            return true;
    return false;
}

/* The word of each mark that the other lacks, as "1" in PLAYER_1. */
static struct names names_of_marks(const char *first, const char *second)
{
    struct names names = {0};
    struct cues cues[2] = {{0}};
    cues_fill(&cues[0], &(struct sight){.printed = first});
    cues_fill(&cues[1], &(struct sight){.printed = second});
    for (int i = 0; i < 2; i++)
        for (const struct cue *cue = cues[i].items; cue < cues[i].items + cues[i].count; cue++)
            if (*cue->word && !has_word(&cues[!i], cue->word))
                memcpy(names.of[i], cue->word, LONGEST_WORD);
    cues_free(&cues[0]);
    cues_free(&cues[1]);
    return names;
}

enum { MOST_PAIRS = 8 };

static const struct names usual[] = {
    {{"1", "2"}}, {{"0", "1"}}, {{"1", "-1"}}, {{"x", "o"}}, {{"a", "b"}}};

static size_t list_pairs(struct names pairs[MOST_PAIRS], const struct plan *plan,
                         const struct board_map *board)
{
    const struct call *moving = plan->shape == SHAPE_CLASS ? &plan->move : &plan->listed;
    size_t count = 0;
    if (call_has(moving, ARGUMENT_PLAYER))
        pairs[count++] = names_of_marks(moving->marks.of[0], moving->marks.of[1]);
    if (board->is_known)
        pairs[count++] = names_of_marks(board->names.of[0], board->names.of[1]);
    if (call_has(&plan->build, ARGUMENT_SECOND_MARK))
        pairs[count++] = names_of_marks(plan->build.marks.of[0], plan->build.marks.of[1]);
    memcpy(pairs + count, usual, sizeof usual);
    return count + COUNT_OF(usual);
}

static bool is_about_the_loser(const struct tell *tell, const struct plan *plan)
{
    if (tell->place < PLACE_ASKS)
        return false;
    const struct call *ask = &plan->asks[tell->place - PLACE_ASKS];
    struct cues cues = {0};
    bool is = false;
    cues_fill(&cues, &(struct sight){.printed = ask->routine ? ask->routine->name : ask->field});
    for (size_t i = 0; i < cues.count; i++)
        is |= speaks_of_losing(cues.items[i].word);
    cues_free(&cues);
    return is;
}

/* A score that one side raises and the other lowers may well start with the side that lowers it. */
static bool has_signs_reversed(const struct roll_call *roll, const struct names *names,
                               const struct evidence *evidence)
{
    return strcmp(names->of[1], "-1") == 0 && !(roll->naming[0] & evidence->won_by[0]) &&
           !(roll->naming[1] & evidence->won_by[1]);
}

void learn_names(struct tell *tell, const struct evidence *evidence, const struct board_map *board)
{
    struct names pairs[MOST_PAIRS];
    size_t count = list_pairs(pairs, evidence->plan, board);
    if (is_about_the_loser(tell, evidence->plan))
        return;
    for (const struct names *names = pairs; names < pairs + count; names++) {
        struct roll_call roll = call_roll(tell, names, evidence);
        if (!exceeds(roll.naming[0] | roll.naming[1], NAMED_PERCENT, roll.told))
            continue;
        bool is_a_guess = names >= pairs + count - COUNT_OF(usual);
        if (is_a_guess && has_signs_reversed(&roll, names, evidence))
            return;
        bool names_differ = roll.naming[0] && roll.naming[1];
        if (uses_both(&roll, evidence) || (!*tell->names.of[0] && tell->naming.count == 0 &&
                                           uses_one_for_all(&roll, names, evidence)))
            tell->names = *names;
        if (names_differ)
            return;
    }
}
