/* n x n tic-tac-toe: two engines with the same answers. README.md here weighs them. */
#ifndef GAMES_NXN_NXN_H
#define GAMES_NXN_NXN_H

#include "games/game.h"

extern const struct game nxn_board_game, nxn_counters_game;

#endif
