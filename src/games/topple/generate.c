/* Random moves, and games with a chosen ending. */
#include "games/draft.h"
#include "games/topple/table.h"

/* Draws from every conceivable move until one is fair, which is uniform over the fair ones. */
static struct move uniform_move(const struct table *table, struct rng *rng)
{
    for (;;) {
        int draw = rng_below(rng, table->side * table->side * ACTION_COUNT);
        int index = draw / ACTION_COUNT;
        enum action action = (enum action)(draw % ACTION_COUNT);
        struct square square = table->squares[index];
        bool fair = action == PLACE ? square.owner != opponent(next_placer(table))
                                    : square.owner == table->mover && square.height > 1;
        if (fair)
            return topple_move((struct cell){index / table->side, index % table->side}, action);
    }
}

struct move topple_random_move(struct draft *draft, enum play_style style)
{
    const struct table *table = draft->match.state;
    struct move move = uniform_move(table, &draft->rng);
    /* Fewer, taller stacks make for games that end, and only an ending shows the board. */
    for (int redraws = style == PLAY_VARIED ? 4 : 0; redraws > 0; redraws--) {
        if (table->squares[move.field[0] * table->side + move.field[1]].owner)
            break;
        move = uniform_move(table, &draft->rng);
    }
    return move;
}

struct move topple_move_mirrored(struct move move, int side, int symmetry)
{
    static const enum action flipped_rows[] = {PLACE, TOPPLE_DOWN, TOPPLE_UP, TOPPLE_LEFT,
                                               TOPPLE_RIGHT};
    static const enum action flipped_cols[] = {PLACE, TOPPLE_UP, TOPPLE_DOWN, TOPPLE_RIGHT,
                                               TOPPLE_LEFT};
    static const enum action transposed[] = {PLACE, TOPPLE_LEFT, TOPPLE_RIGHT, TOPPLE_UP,
                                             TOPPLE_DOWN};
    const int64_t *field = move.field;
    if (symmetry & 4)
        move = (struct move){{side - 1 - field[0], field[1], flipped_rows[field[2]]}};
    if (symmetry & 1)
        move = (struct move){{field[0], side - 1 - field[1], flipped_cols[field[2]]}};
    if (symmetry & 2)
        move = (struct move){{field[1], field[0], transposed[field[2]]}};
    return move;
}

static void play_mirrored(struct draft *draft, int symmetry, struct cell cell, enum action action)
{
    int side = draft->match.setup.params[0];
    draft_play(draft, topple_move_mirrored(topple_move(cell, action), side, symmetry));
}

/*
 * One player stacks up on a square while the other spreads out to the right of it. The stack then
 * falls over them all, or off the board.
 */
void topple_build_outcome(struct draft *draft, enum status wanted)
{
    if (wanted == STATUS_DRAW)
        return;
    struct rng *rng = &draft->rng;
    int side = draft->match.setup.params[0], symmetry = rng_below(rng, 8);
    bool self_inflicted = rng_one_in(rng, 4);
    int stacker = self_inflicted ? opponent(status_winner(wanted)) : status_winner(wanted);
    int height = 2 + rng_below(rng, side);
    struct cell stack = {rng_below(rng, side), 0};
    stack.col = self_inflicted ? 0 : rng_below(rng, side - 1);
    int reach = LESSER(height, side - 1 - stack.col);

    for (int i = 0; i < height; i++) {
        struct cell target = {stack.row, stack.col + 1 + rng_below(rng, reach)};
        if (i > 0 || stacker == 2)
            play_mirrored(draft, symmetry, target, PLACE);
        play_mirrored(draft, symmetry, stack, PLACE);
    }
    play_mirrored(draft, symmetry, stack, self_inflicted ? TOPPLE_LEFT : TOPPLE_RIGHT);
}
