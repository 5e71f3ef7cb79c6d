/* K in a row on a board of any shape: pieces placed freely (mnk), or dropped down columns. */
#ifndef GAMES_MNK_MNK_H
#define GAMES_MNK_MNK_H

#include "games/game.h"

extern const struct game mnk_game, connect_game;

#endif
