/*
 * The O(1) engine, as bare as the puzzle asks. Each line has one counter, which player 1 raises and
 * player 2 lowers; it can reach n or -n only when one player has all n cells. It trusts its moves.
 */
#ifndef GAMES_NXN_COUNTERS_H
#define GAMES_NXN_COUNTERS_H

#include "base/memory.h"
#include "games/nxn/rules.h"

struct counters {
    int side;
    int *rows, *cols;
    int diagonal, anti_diagonal;
    struct block memory;
};

static inline bool counters_reset(struct counters *counters, int side)
{
    counters->side = side;
    counters->diagonal = counters->anti_diagonal = 0;
    counters->rows = block_zeroed(&counters->memory, 2 * (size_t)side * sizeof(int));
    counters->cols = counters->rows ? counters->rows + side : NULL;
    return counters->rows != NULL;
}

/* Returns the line that the move completes, or NO_LINE. */
static inline enum direction counters_play(struct counters *counters, struct cell cell, int player)
{
    int step = player == 1 ? 1 : -1, goal = step * counters->side;
    if ((counters->rows[cell.row] += step) == goal)
        return ALONG_ROW;
    if ((counters->cols[cell.col] += step) == goal)
        return ALONG_COLUMN;
    if (cell.row == cell.col && (counters->diagonal += step) == goal)
        return ALONG_DIAGONAL;
    if (cell.row + cell.col == counters->side - 1 && (counters->anti_diagonal += step) == goal)
        return ALONG_ANTI_DIAGONAL;
    return NO_LINE;
}

#endif
