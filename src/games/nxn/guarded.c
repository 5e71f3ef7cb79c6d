/* nxn-counters: the bare engine, behind a set of the cells played that catches a repeated one. */
#include "base/compiler.h"
#include "base/intset.h"
#include "games/nxn/counters.h"
#include "games/nxn/nxn.h"

static const char statement[] = {
#include "games/nxn/nxn-counters.md.inc"
};

enum { MOST_MOVES = 20000000 };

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

static const char *play(void *state, const struct move *move, struct event *event)
{
    struct guarded *game = state;
    const char *broken = nxn_broken_rule(&game->progress, move);
    if (broken)
        return broken;
    struct cell cell = {(int)move->field[0], (int)move->field[1]};
    int player = (int)move->field[2];
    nxn_record(&game->progress, cell, player, counters_play(&game->counters, cell, player), event);
    return NULL;
}

/* On a large board the counters and the set outgrow the cache, so a batch asks for them first. */
static ALWAYS_INLINE void prefetch(const struct guarded *game, const struct move *moves,
                                   size_t count)
{
    struct size size = {game->progress.side, game->progress.side};
    for (const struct move *move = moves; move < moves + count; move++) {
        int64_t row = move->field[0], col = move->field[1];
        if (!on_board(size, row, col))
            return;
        PREFETCH(intset_home(&game->played, cell_key(game, row, col)).bucket);
        PREFETCH(&game->counters.rows[row]);
        PREFETCH(&game->counters.cols[col]);
    }
}

static size_t add_until_repeated(struct guarded *game, const struct move *moves, size_t count)
{
    struct intset played = game->played; /* a copy stays in registers */
    const struct move *move = moves;
    while (move < moves + count &&
           intset_add(&played, cell_key(game, move->field[0], move->field[1]), (int)move->field[2]))
        move++;
    game->played = played;
    return (size_t)(move - moves);
}

/* For a move that the set has stopped at. */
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
    size_t before = game->played.count, fresh = LESSER(count, MOST_MOVES - before);
    if (!game->assume_valid && !intset_reserve(&game->played, fresh)) {
        events[0] = (struct event){.effect = MOVE_NO_MEMORY, .reason = "needs more memory"};
        return 0;
    }
    prefetch(game, moves, fresh);
    if (!game->assume_valid)
        fresh = add_until_repeated(game, moves, fresh);
    size_t accepted = apply_each(play, game, moves, fresh, events);
    intset_keep_first(&game->played, before + accepted); /* a refusal changes nothing */
    if (accepted == fresh && fresh < count)
        events[fresh] = refusal(game, &moves[fresh]);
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

static struct move random_move(const void *state, struct rng *rng, enum play_style style)
{
    const struct guarded *game = state;
    return nxn_random_move(&game->progress, state, square, rng, style);
}

const struct game nxn_counters_game = {
    .name = "nxn-counters",
    .summary = "n x n tic-tac-toe in O(1) a move and O(n) memory",
    .statement = statement,
    .question = &nxn_question,
    .param_count = 1,
    .params = {{.name = "n", .judged = {1, 10000000}, .fair = {1, 100000}, .small = {2, 6}}},
    .field_count = 3,
    .fields = {{.name = "row"}, {.name = "col", .other_name = "column"}, {.name = "player"}},
    .coordinate_count = 2,
    .moves_name = "moves",
    .fair_move_limit = 200000,
    .judged_move_limit = MOST_MOVES,
    .may_forget_cells = true,
    .answer_kind = ANSWER_BOOLEAN,
    .answer_form = "True or False",
    .groups = nxn_groups,
    .state_size = sizeof(struct guarded),
    .reset = reset,
    .apply = apply,
    .square = square,
    .random_move = random_move,
    .destroy = destroy,
    .build_outcome = nxn_build_outcome,
};
