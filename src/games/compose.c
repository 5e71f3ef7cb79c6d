#include "games/compose.h"

enum { TRIES_FOR_A_CELL = 200 };

struct move move_to_cell(const struct draft *draft, struct cell cell, int player)
{
    int field_count = draft->match.setup.game->field_count;
    if (field_count == 1)
        return (struct move){{cell.col}};
    return (struct move){{cell.row, cell.col, field_count == 3 ? player : 0}};
}

bool compose_place(struct draft *draft, struct cell cell, int player)
{
    return draft_play(draft, move_to_cell(draft, cell, player));
}

/* A random empty cell that is not on `avoided`. Spoils the draft if it finds none. */
static bool compose_elsewhere(struct draft *draft, struct line avoided, int player)
{
    struct size size = board_size(&draft->match.setup);
    for (int i = 0; i < TRIES_FOR_A_CELL; i++) {
        struct cell cell;
        cell.row = rng_below(&draft->rng, size.rows);
        cell.col = rng_below(&draft->rng, size.cols);
        if (!line_contains(avoided, cell) && !draft_owner(draft, cell))
            return compose_place(draft, cell, player);
    }
    draft->spoilt = true;
    return false;
}

struct line_fill alternating_fill(struct line line, int player, int first)
{
    return (struct line_fill){line, player, first, player == 2, line.length};
}

bool compose_line(struct draft *draft, struct line_fill fill)
{
    int length = fill.line.length;
    for (int i = 0; i < length; i++) {
        if ((i > 0 || fill.opponent_starts) && fill.replies-- > 0)
            compose_elsewhere(draft, fill.line, opponent(fill.player));
        if (!compose_place(draft, line_cell(fill.line, (fill.first + i) % length), fill.player))
            return false;
    }
    return true;
}

/*
 * Rows of 1 1 2 2 1 1 ..., each the opposite of the one below. The shift keeps the two players'
 * counts within one of each other; a single row simply alternates, which avoids even pairs.
 */
static int draw_owner(struct size size, int64_t index)
{
    int64_t level = index / size.cols, col = index % size.cols;
    int64_t shift = size.cols % 4 == 2;
    return 1 + (int)((size.rows == 1 ? col : (col + shift) / 2 + level) % 2);
}

void compose_draw(struct draft *draft)
{
    struct size size = board_size(&draft->match.setup);
    int64_t next[3] = {0}; /* by player: the first cell that it has not looked at */
    for (int player = 1; draft_is_open(draft); player = opponent(player)) {
        while (draw_owner(size, next[player]) != player)
            next[player]++;
        int64_t index = next[player]++;
        int level = (int)(index / size.cols);
        compose_place(draft, (struct cell){size.rows - 1 - level, (int)(index % size.cols)},
                      player);
    }
}
