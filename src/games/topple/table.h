/* The state of a game of Topple, for the files of this folder. */
#ifndef GAMES_TOPPLE_TABLE_H
#define GAMES_TOPPLE_TABLE_H

#include "games/grid.h"

enum { SMALLEST_SIDE = 3, LARGEST_SIDE = 9, FAIR_MOVES = 100000 };

/* A move's fields are its row, its column and one of these. */
enum action { PLACE, TOPPLE_UP, TOPPLE_DOWN, TOPPLE_LEFT, TOPPLE_RIGHT, ACTION_COUNT };

struct table {
    int side;
    int mover;      /* who placed last, and so may topple; 0 before the first move */
    bool contested; /* both players have placed */
    int own, rival; /* how many squares the mover holds, and the other player */
    enum status status;
    struct square squares[LARGEST_SIDE * LARGEST_SIDE]; /* `side` to a row */
};

static inline int next_placer(const struct table *table)
{
    return table->mover == 1 ? 2 : 1;
}

static inline struct cell action_step(enum action action)
{
    static const struct cell steps[ACTION_COUNT] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    return steps[action];
}

static inline struct move topple_move(struct cell cell, enum action action)
{
    return (struct move){{cell.row, cell.col, action}};
}

/* One of the eight ways to turn and flip a board, chosen by the low three bits of `symmetry`. */
struct move topple_move_mirrored(struct move move, int side, int symmetry);

struct move topple_random_move(struct draft *draft, enum play_style style);
void topple_build_outcome(struct draft *draft, enum status wanted);

extern const struct question topple_question;
extern const struct group topple_groups[];

#endif
