/* The board of both games, for the files of this folder. */
#ifndef GAMES_MNK_BOARD_H
#define GAMES_MNK_BOARD_H

#include "base/memory.h"
#include "games/grid.h"

enum { LONGEST_SIDE = 1000, FAIR_SIDE = 100 };

/*
 * A new piece can only touch a run at its end, so the two end cells alone keep the run's length,
 * and a move costs O(1) whatever K is.
 */
struct spot {
    uint16_t owner;
    uint16_t run[DIRECTION_COUNT];
};

struct board {
    struct size size;
    int goal;
    bool pieces_fall;
    int filled;
    enum status status;
    struct spot *spots;             /* with an empty border all round, which no run crosses */
    uint16_t heights[LONGEST_SIDE]; /* by column */
    struct sparse_block memory;
};

static inline struct spot *spot_at(const struct board *board, struct cell cell)
{
    return &board->spots[(cell.row + 1) * (board->size.cols + 2) + cell.col + 1];
}

/* Where a piece dropped in the column would land; row -1 when it is full. */
static inline struct cell landing_cell(const struct board *board, int col)
{
    return (struct cell){board->size.rows - 1 - board->heights[col], col};
}

static inline int board_mover(const struct board *board)
{
    return 1 + board->filled % 2;
}

/*
 * Plays until `player` holds all the cells, taking the last of them last. Both players build up
 * what must lie beneath, and otherwise play anywhere else. False when that goes astray.
 */
bool mnk_claim(struct draft *draft, const struct cell *cells, int count, int player);

/* The same for a line, beginning with its cell `first` and wrapping round. */
bool mnk_claim_line(struct draft *draft, struct line line, int first, int player);

struct move mnk_random_move(struct draft *draft, enum play_style style);
void mnk_build_outcome(struct draft *draft, enum status wanted);

extern const struct game connect_game;
extern const struct group mnk_groups[];

#endif
