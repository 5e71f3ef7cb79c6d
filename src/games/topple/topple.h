/* Topple: build stacks, and tip them over the opponent's. */
#ifndef GAMES_TOPPLE_TOPPLE_H
#define GAMES_TOPPLE_TOPPLE_H

#include "games/game.h"

extern const struct game topple_game;

#endif
