/* A file for a candidate to start from, written from the game's description of itself. */
#ifndef OUTPUT_STARTER_H
#define OUTPUT_STARTER_H

#include "base/buffer.h"
#include "games/game.h"

#define STARTER_CHOICES "py|js|c"
enum starter_language { STARTER_PYTHON, STARTER_JAVASCRIPT, STARTER_C };

/* `name` is what the game is to be called on the command line. */
void put_starter(struct buffer *out, const struct game *game, const char *name,
                 enum starter_language language);

#endif
