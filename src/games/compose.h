/* Ways to steer a draft, for games in which a move puts one piece on a cell of its choosing. */
#ifndef GAMES_COMPOSE_H
#define GAMES_COMPOSE_H

#include "games/draft.h"
#include "games/grid.h"

/* COL, ROW COL or ROW COL PLAYER, by the number of fields that the game has. */
struct move move_to_cell(const struct draft *draft, struct cell cell, int player);
bool compose_place(struct draft *draft, struct cell cell, int player);

/* One player filling a line while the other plays elsewhere. */
struct line_fill {
    struct line line;
    int player;
    int first; /* the index of the cell to begin with; the rest follow in order, wrapping round */
    bool opponent_starts;
    int replies; /* the opponent stops after this many moves */
};

/* Turns alternate from player 1. */
struct line_fill alternating_fill(struct line line, int player, int first);

/* True when the whole line was played and the game did not end before its last cell. */
bool compose_line(struct draft *draft, struct line_fill fill);

/*
 * Fills the board from the bottom row up, turns alternating from player 1, with no three of a
 * player's pieces in a row in any direction.
 */
void compose_draw(struct draft *draft);

#endif
