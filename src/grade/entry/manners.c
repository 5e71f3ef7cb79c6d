#include "grade/entry/manners.h"

#include <string.h>

#include "games/match.h"
#include "grade/entry/queries.h"
#include "grade/reading/board.h"
#include "grade/reading/claims.h"
#include "grade/reading/cues.h"

enum { MOST_TURNS_SEEN = 12 };

bool has_bad_attempts(const struct lab *lab)
{
    const struct script *script = &lab->probes->games->script;
    struct match match = {0};
    struct event events[2] = {0};
    if (match_start(&match, &script->setup, false))
        match_apply(&match, (struct move[]){script->moves[0], script->moves[0]}, 2, events);
    match_free(&match);
    return events[1].effect == MOVE_INVALID;
}

/* The turns of a short game. Sights point into the recordings. */
struct trace {
    struct turn turns[MOST_TURNS_SEEN];
};

static struct trace trace_of(const struct recording *recording)
{
    struct trace trace = {0};
    struct viewer viewer;
    for (viewer_open(&viewer, recording, PACE_EACH_CALL); viewer_next(&viewer);)
        if (viewer.index < MOST_TURNS_SEEN)
            trace.turns[viewer.index] = viewer.turn;
    return trace;
}

/* 1 for yes, 0 for no, and -1 for anything else. */
static int truth(const struct sight *sight)
{
    const char *text =
        sight->returned && sight->returned->kind != JSON_STRING ? sight->returned->text : "";
    return !strcmp(text, "true") || !strcmp(text, "1")    ? 1
           : !strcmp(text, "false") || !strcmp(text, "0") ? 0
                                                          : -1;
}

/* Each query has two plans: one that calls it in place of the move, and one that asks it after. */
static struct plans list_guard_trials(const struct lab *lab, const struct plan *plan)
{
    struct plans plans = {0};
    for (size_t i = 0; i < 2 * lab->facts->routine_count && !plan->landing; i++) {
        struct call query = call_like_move(plan, &lab->facts->routines[i / 2], true, i % 2);
        if (!query.kind || !call_fits(&query, lab_game(lab)) ||
            (i % 2 && !call_has(&plan->move, ARGUMENT_PLAYER)))
            continue;
        struct plan trial = {SHAPE_CLASS, NULL,       plan->build,     plan->setup,
                             query,       plan->base, .is_tried = true};
        plans_add(&plans, &trial);
        trial.move = plan->move;
        trial.asks[trial.ask_count++] = query;
        plans_add(&plans, &trial);
    }
    return plans;
}

/* One that says the same of a free cell twice is a question, and not another way to move. */
static void consider_guard(struct plan *plan, const struct recording *alone,
                           const struct recording *after)
{
    struct trace unplayed = trace_of(alone), played = trace_of(after);
    int of_free = truth(&unplayed.turns[0].move);
    if (of_free < 0 || truth(&unplayed.turns[1].move) != of_free)
        return;
    struct guard guard = {alone->plan->move, !of_free};
    bool knows_taken = truth(&played.turns[0].asks[0]) == !of_free;
    bool knows_edge = truth(&unplayed.turns[2].move) == !of_free;
    if (knows_taken && (knows_edge || !plan->taken_guard.call.kind))
        plan->taken_guard = guard;
    if (knows_edge && (knows_taken || !plan->edge_guard.call.kind))
        plan->edge_guard = guard;
}

void choose_guards(struct lab *lab, struct plan *plan)
{
    struct plans trials = list_guard_trials(lab, plan);
    struct playthrough game = lab_opening(lab, 1);
    struct size size = board_size(&game.script.setup);
    add_attempt(&game, game.script.moves[0], 1);
    add_attempt(&game, (struct move){{size.rows, size.cols}}, 1);
    struct recordings recordings = lab_record(lab, trials.items, trials.count, &game, 1);
    for (size_t i = 0; i < trials.count; i += 2)
        consider_guard(plan, &recordings.items[i], &recordings.items[i + 1]);
    if (!plan->edge_guard.call.kind)
        plan->edge_guard = plan->taken_guard;
    recordings_free(&recordings);
    playthrough_free(&game);
    plans_free(&trials);
}

/* The move after a refusal drew the board again, as it was after the first. */
static bool swallowed_a_move(const struct trace *trace, const struct reading *reading,
                             const struct playthrough *game)
{
    struct owners first = owners_of(&game->script.setup);
    owners_play(&first, &game->script.setup, game->events);
    return reading->board.is_known && memcmp(board_shown(&reading->board, &trace->turns[2].move).of,
                                             first.of, sizeof first.of) == 0;
}

const char *bar_to_bad_attempts(struct lab *lab, const struct plan *plan,
                                const struct reading *reading)
{
    if (reading->pace == PACE_ONCE)
        return "it answers once a game";
    const struct script *known = &lab->probes->games->script;
    struct move moves[] = {known->moves[0], known->moves[0], known->moves[1]};
    struct playthrough game =
        playthrough_of(&(struct script){known->setup, moves, COUNT_OF(moves), 0});
    struct recordings recordings = lab_record(lab, plan, 1, &game, 1);
    const char *bar = NULL;
    if (reading->pace == PACE_EACH_ITEM && recording_item_count(recordings.items) != game.count)
        bar = "it gives no answer for one";
    if (reading->pace == PACE_EACH_CALL) {
        struct trace trace = trace_of(recordings.items);
        if (sight_raised(&trace.turns[1].move, "input"))
            bar = "it asks for another move on its input";
        else if (plan->shape == SHAPE_CONSOLE && swallowed_a_move(&trace, reading, &game))
            bar = "after one it waits for a key";
    }
    recordings_free(&recordings);
    playthrough_free(&game);
    return bar;
}

static struct move a_free_cell(const struct playthrough *game)
{
    int cols = board_size(&game->script.setup).cols;
    for (int index = 0;; index++) {
        struct cell cell = {index / cols, index % cols};
        size_t i = 0;
        while (i < game->count && !same_cell(game->events[i].cell, cell))
            i++;
        if (i == game->count)
            return (struct move){{cell.row, cell.col}};
    }
}

/* It does if the move changes a field, or is answered as the first one was. */
bool plays_on_after_the_end(struct lab *lab, const struct plan *plan)
{
    struct playthrough game = lab_opening(lab, MOST_TURNS_SEEN - 1);
    size_t end = game.count;
    add_attempt(&game, a_free_cell(&game), opponent(game.events[end - 1].player));
    struct plan looking = *plan;
    int look = LESSER(looking.ask_count, MOST_ASKS - 1);
    looking.asks[look] = (struct call){.kind = CALL_FIELDS};
    looking.ask_count = look + 1;
    struct recordings recordings = lab_record(lab, &looking, 1, &game, 1);
    struct trace trace = trace_of(recordings.items);
    const struct turn *first = &trace.turns[0], *last = &trace.turns[end - 1],
                      *extra = &trace.turns[end];
    bool is_hidden = hash_sight(&first->asks[look]) == hash_sight(&last->asks[look]);
    bool plays_on =
        extra->move.returned && !turn_was_declined(extra) &&
        (is_hidden ? hash_value(extra->move.returned) == hash_value(first->move.returned)
                   : hash_sight(&extra->asks[look]) != hash_sight(&last->asks[look]));
    recordings_free(&recordings);
    playthrough_free(&game);
    return plays_on;
}

static struct playthrough winners_moves_alone(const struct playthrough *game)
{
    struct script script = {.setup = game->script.setup};
    for (size_t i = 0; i < game->count; i++)
        if (game->events[i].player == status_winner(playthrough_status(game)))
            script_append(&script, game->script.moves[i]);
    struct playthrough alone = playthrough_of(&script);
    script_free(&script);
    return alone;
}

bool takes_any_order(struct lab *lab, const struct plan *plan, const struct reading *reading)
{
    if (!plan->program &&
        !call_has(plan->shape == SHAPE_CLASS ? &plan->move : &plan->listed, ARGUMENT_PLAYER))
        return false;
    struct playthrough games[] = {winners_moves_alone(&lab->probes->games[0]),
                                  winners_moves_alone(&lab->probes->games[1])};
    struct recordings recordings = lab_record(lab, plan, 1, games, COUNT_OF(games));
    bool takes = !find_slip(reading, &recordings.items[0]).meaning ||
                 !find_slip(reading, &recordings.items[1]).meaning;
    recordings_free(&recordings);
    playthrough_free(&games[0]);
    playthrough_free(&games[1]);
    return takes;
}
