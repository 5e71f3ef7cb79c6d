/* What a move did, in the game's own terms. */
#ifndef OUTPUT_DESCRIBE_H
#define OUTPUT_DESCRIBE_H

#include "base/buffer.h"
#include "games/game.h"

/* "move 5 (2 0 1)". `move` is NULL for an automatic move. */
void put_move_name(struct buffer *out, const struct game *game, uint64_t number,
                   const struct move *move);

/* "completes the anti-diagonal for player 1". */
void put_description(struct buffer *out, const struct setup *setup, const struct event *event);

#endif
