#include "grade/reading/learn.h"

#include "grade/reading/board.h"
#include "grade/reading/claims.h"
#include "grade/reading/tells.h"
#include "grade/reading/winner.h"

/* When one place is never wrong, an ask that is often early is about something else. */
enum { RARELY_PERCENT = 20, LEAST_WINS_PERCENT = 40 };

struct panel {
    const struct evidence *evidence;
    int count;
    struct witness witnesses[MOST_PLACES];
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is being declared */
#define FOR_EACH_WITNESS(each, panel) \
    for (struct witness *each = (panel)->witnesses; (each) < (panel)->witnesses + (panel)->count; \
         (each)++)
/* NOLINTEND(bugprone-macro-parentheses) */

static const struct call *ask_at(const struct evidence *evidence, int place)
{
    return place >= PLACE_ASKS ? &evidence->plan->asks[place - PLACE_ASKS] : NULL;
}

static void forget_wins(struct witness *witness)
{
    witness->tell.win.count = witness->tell.no_score.count = 0;
    witness->tell.wins_by_change = false;
    witness->wins_told = witness->wins_invented = 0;
}

static int worth(const struct witness *witness)
{
    return games_in(witness->wins_told) - games_in(witness->wins_invented);
}

/* A query was asked with each pair of marks, and only one pair is its own. */
static void keep_best_marks(struct panel *panel)
{
    FOR_EACH_WITNESS (a, panel) {
        for (struct witness *b = panel->witnesses + PLACE_ASKS; b < a; b++) {
            const struct routine *routine = ask_at(panel->evidence, a->tell.place)->routine;
            struct witness *worse = worth(a) > worth(b) ? b : a;
            if (routine && routine == ask_at(panel->evidence, b->tell.place)->routine)
                *worse = (struct witness){.tell.place = worse->tell.place};
        }
    }
}

/* Does it tell just the wins of one player, or just those in some directions? */
static bool is_patterned(const struct evidence *evidence, game_set told)
{
    game_set plain = evidence->won & ~evidence->won_when_full, whole_directions = 0;
    told &= plain;
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++)
        whole_directions |=
            told & evidence->won_along[direction] ? evidence->won_along[direction] : 0;
    return told == (whole_directions & plain) || told == (evidence->won_by[0] & plain) ||
           told == (evidence->won_by[1] & plain);
}

/* With no place that tells most wins, those that tell some are taken together. */
static bool join_parts(struct panel *panel)
{
    game_set told = 0;
    FOR_EACH_WITNESS (witness, panel) {
        const struct call *ask = ask_at(panel->evidence, witness->tell.place);
        if (witness->wins_invented || (ask && ask->kind == CALL_FIELD && witness->wins_by_number &&
                                       !is_patterned(panel->evidence, witness->wins_told)))
            forget_wins(witness);
        witness->tell.is_part = witness->wins_told != 0;
        told |= witness->wins_told;
    }
    if (exceeds(told, MOST_WINS_PERCENT, panel->evidence->won) ||
        (exceeds(told, LEAST_WINS_PERCENT, panel->evidence->won) &&
         is_patterned(panel->evidence, told)))
        return true;
    FOR_EACH_WITNESS (witness, panel) {
        forget_wins(witness);
        witness->tell.is_part = false;
    }
    return false;
}

static bool choose_win_tells(struct panel *panel)
{
    const struct evidence *evidence = panel->evidence;
    bool has_whole = false, has_sure = false;
    FOR_EACH_WITNESS (witness, panel) {
        has_whole |= exceeds(witness->wins_told, MOST_WINS_PERCENT, evidence->won);
        has_sure |= witness->wins_told == evidence->won && !witness->wins_invented;
    }
    if (!has_whole)
        return join_parts(panel);
    FOR_EACH_WITNESS (witness, panel) {
        bool is_doubted = has_sure && witness->tell.place >= PLACE_ASKS;
        if (!exceeds(witness->wins_told, MOST_WINS_PERCENT, evidence->won) ||
            (is_doubted && exceeds(witness->wins_invented & ~evidence->drawn, RARELY_PERCENT,
                                   evidence->seen_open)))
            forget_wins(witness);
        if (is_doubted && exceeds(witness->ends_invented, RARELY_PERCENT, evidence->seen_open))
            witness->tell.end.count = 0;
    }
    return true;
}

/* What was meant as player 2 may have been taken as column 2. */
static bool may_name_a_column(const struct call *ask, const struct evidence *evidence)
{
    return call_has(ask, ARGUMENT_PLAYER) && ask->marks.kind == MARKS_ARE_NUMBERS &&
           evidence->recordings->game->script.setup.game->field_count == 1;
}

/* A question about one cell or column says nothing of the whole board. */
static bool choose_draw_tells(struct panel *panel)
{
    bool has_sure = false, has_any = false;
    FOR_EACH_WITNESS (witness, panel) {
        const struct call *ask = ask_at(panel->evidence, witness->tell.place);
        if (ask && call_has_cell(ask) && (witness->draws_invented || !witness->wins_told))
            witness->tell.draw.count = 0;
        if (ask && may_name_a_column(ask, panel->evidence) && !witness->wins_told)
            witness->tell.draw.count = witness->tell.end.count = 0;
        has_sure |= witness->tell.draw.count > 0 && !witness->draws_invented;
    }
    FOR_EACH_WITNESS (witness, panel) {
        if (has_sure && witness->draws_invented && !witness->wins_told)
            witness->tell.draw.count = 0;
        has_any |= witness->tell.draw.count > 0;
    }
    return has_any;
}

/* A win may also show as an end that is no draw. */
static bool choose_tells(struct reading *reading, const struct evidence *evidence)
{
    struct panel panel = {evidence, .count = PLACE_ASKS + evidence->plan->ask_count};
    for (int place = 0; place < panel.count; place++)
        panel.witnesses[place] = witness_of(evidence, place);
    keep_best_marks(&panel);
    bool has_wins = choose_win_tells(&panel), has_draws = choose_draw_tells(&panel),
         has_end = false;
    FOR_EACH_WITNESS (witness, &panel) /* first, since a slip is best shown by these */
        if (tell_has_wins(&witness->tell))
            reading->tells[reading->tell_count++] = witness->tell;
    FOR_EACH_WITNESS (witness, &panel) {
        const struct tell *tell = &witness->tell;
        has_end |= tell->end.count > 0;
        if (!tell_has_wins(tell) && (tell->draw.count > 0 || tell->end.count > 0))
            reading->tells[reading->tell_count++] = *tell;
    }
    return has_wins || (has_end && has_draws);
}

static int count_misread(const struct reading *reading, const struct evidence *evidence)
{
    int count = 0;
    for (size_t i = 0; i < evidence->count; i++)
        count += find_slip(reading, &evidence->recordings[i]).meaning != NULL;
    return count;
}

/* Returns whether any tell can be held to the winner's name. */
static bool learn_all_names(struct reading *reading, const struct evidence *evidence)
{
    bool has_names = false;
    for (struct tell *tell = reading->tells; tell < reading->tells + reading->tell_count; tell++) {
        const struct call *ask = ask_at(evidence, tell->place);
        if (!tell_has_wins(tell))
            continue;
        learn_names(tell, evidence, &reading->board);
        has_names |= *tell->names.of[0] || (ask && call_has(ask, ARGUMENT_PLAYER));
    }
    return has_names;
}

struct fit reading_learn(struct reading *reading, const struct evidence *evidence, bool wants_board)
{
    *reading = (struct reading){.pace = evidence->pace};
    if (!choose_tells(reading, evidence))
        return (struct fit){0};
    struct fit fit = {true, false, (int)evidence->count, count_misread(reading, evidence),
                      NAMES_NOBODY};
    for (int place = 0; !reading->board.is_known && place < PLACE_ASKS + evidence->plan->ask_count;
         place++)
        reading->board = board_map_of(evidence, place);
    if (learn_all_names(reading, evidence))
        fit.naming =
            count_misread(reading, evidence) > fit.games_misread ? NAMES_WRONGLY : NAMES_RIGHTLY;
    fit.shows_board = reading->board.is_known;
    reading->board.is_known &= wants_board;
    return fit;
}

/* Wrong names outrank none, or marks that the solution does not know would hide a slip. */
bool fit_is_better(struct fit a, struct fit b)
{
    if (!a.is_readable || !b.is_readable)
        return a.is_readable;
    return a.games_misread != b.games_misread ? a.games_misread < b.games_misread
                                              : a.naming > b.naming;
}
