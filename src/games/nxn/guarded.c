/* nxn-counters: the bare engine, behind a set of the cells played that catches a repeated one. */
#include "base/intset.h"
#include "games/nxn/counters.h"

static const char statement[] = {
#include "games/nxn/nxn-counters.md.inc"
};

enum { MOST_MOVES = 20000000, LOOKAHEAD = 16 };

struct guarded {
    struct progress progress;
    struct counters counters;
    struct intset played; /* tagged with the owner; stays empty when moves are assumed valid */
    bool assume_valid;
};

static uint64_t cell_key(const struct guarded *game, int64_t row, int64_t col)
{
    return (uint64_t)row * (uint64_t)game->progress.side + (uint64_t)col;
}

/* On a large board the counters and the set outgrow the cache, so they are asked for early. */
static ALWAYS_INLINE void prefetch(const struct guarded *game, const struct move *move)
{
    int64_t row = move->field[0], col = move->field[1];
    if (!on_board((struct size){game->progress.side, game->progress.side}, row, col))
        return;
    PREFETCH(intset_home(&game->played, cell_key(game, row, col)).bucket);
    PREFETCH(&game->counters.rows[row]);
    PREFETCH(&game->counters.cols[col]);
}

/* Returns how many it played. The next, if there is one, breaks a rule or repeats a cell. */
static size_t play_until_refused(struct guarded *state, const struct move *moves, size_t count,
                                 struct event *events)
{
    struct guarded game = *state; /* stores to the tables cannot alias a copy */
    size_t i = 0;
    for (; i < count && !nxn_broken_rule(&game.progress, &moves[i]); i++) {
        struct cell cell = {(int)moves[i].field[0], (int)moves[i].field[1]};
        int player = (int)moves[i].field[2];
        if (i + LOOKAHEAD < count)
            prefetch(&game, &moves[i + LOOKAHEAD]);
        if (!game.assume_valid &&
            !intset_add(&game.played, cell_key(&game, cell.row, cell.col), player))
            break;
        nxn_record(&game.progress, cell, player, counters_play(&game.counters, cell, player),
                   &events[i]);
    }
    *state = game;
    return i;
}

static struct event refusal(const struct guarded *game, const struct move *move)
{
    if (game->played.count == MOST_MOVES)
        return (struct event){
            .effect = MOVE_PAST_LIMIT,
            .reason = "is past the limit of 20,000,000 moves, which --assume-valid lifts"};
    const char *broken = nxn_broken_rule(&game->progress, move);
    return (struct event){
        .effect = MOVE_ILLEGAL, .cell = NO_CELL, .reason = broken ? broken : REASON_OCCUPIED};
}

static size_t apply(void *state, const struct move *moves, size_t count, struct event *events)
{
    struct guarded *game = state;
    size_t fresh = LESSER(count, MOST_MOVES - game->played.count);
    if (!game->assume_valid && !intset_reserve(&game->played, fresh)) {
        events[0] = (struct event){.effect = MOVE_NO_MEMORY, .reason = "needs more memory"};
        return 0;
    }
    size_t accepted = play_until_refused(game, moves, fresh, events);
    if (accepted < count)
        events[accepted] = refusal(game, &moves[accepted]);
    return accepted;
}

static bool reset(void *state, const struct setup *setup, bool assume_valid)
{
    struct guarded *game = state;
    game->progress = (struct progress){.side = setup->params[0]};
    game->assume_valid = assume_valid;
    return counters_reset(&game->counters, setup->params[0]) && intset_clear(&game->played);
}

static void destroy(void *state)
{
    struct guarded *game = state;
    block_free(&game->counters.memory);
    intset_free(&game->played);
}

static struct square square(const void *state, struct cell cell)
{
    const struct guarded *game = state;
    return (struct square){.owner = intset_tag(&game->played, cell_key(game, cell.row, cell.col))};
}

const struct game nxn_counters_game = {
    .name = "nxn-counters",
    .summary = "n x n tic-tac-toe in O(1) a move and O(n) memory",
    .statement = statement,
    .params = {{.name = "n", .judged = {1, 10000000}, .fair = {1, 100000}, .small = {2, 6}}},
    .fair_move_limit = 200000,
    .judged_move_limit = MOST_MOVES,
    .may_forget_cells = true,
    .state_size = sizeof(struct guarded),
    .reset = reset,
    .apply = apply,
    .square = square,
    .destroy = destroy,
    NXN_MEMBERS,
};
