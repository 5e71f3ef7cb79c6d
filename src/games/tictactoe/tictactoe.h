/* 3 x 3 tic-tac-toe with a snapshot for an answer: moves given, or chosen by an automaton. */
#ifndef GAMES_TICTACTOE_TICTACTOE_H
#define GAMES_TICTACTOE_TICTACTOE_H

#include "games/game.h"

extern const struct game tictactoe_game, tictactoe_random_game;

#endif
