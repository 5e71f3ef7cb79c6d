/* A file for a candidate to start from, written from the game's description of itself. */
#ifndef OUTPUT_STARTER_H
#define OUTPUT_STARTER_H

#include "games/game.h"
#include "languages/language.h"

/* `name` is what the game is to be called on the command line. */
void put_starter(struct buffer *out, const struct game *game, const char *name,
                 const struct language *language);

#endif
