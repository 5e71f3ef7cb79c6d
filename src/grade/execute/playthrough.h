/* A game, with what each of its moves did. */
#ifndef GRADE_EXECUTE_PLAYTHROUGH_H
#define GRADE_EXECUTE_PLAYTHROUGH_H

#include "games/script.h"

/* Owns both. The events are one a move, and then those of moves that the game made unasked. */
struct playthrough {
    struct script script;
    struct event *events;
    size_t count, capacity;
    uint64_t seed; /* unless 0, the last move is the turn of a player that has its own chance */
};

/* `script` must be legal, and is copied. */
struct playthrough playthrough_of(const struct script *script);
void playthrough_free(struct playthrough *game);

/* Adds a move without asking the engine, for an attempt that the rules would not answer. */
void playthrough_force(struct playthrough *game, struct move move, struct event event);

static inline enum status playthrough_status(const struct playthrough *game)
{
    return game->count > 0 ? game->events[game->count - 1].status : STATUS_OPEN;
}

#endif
