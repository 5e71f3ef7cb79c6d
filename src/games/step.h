/* A game as it is replayed from a file: its header, then steps. */
#ifndef GAMES_STEP_H
#define GAMES_STEP_H

#include "base/fault.h"
#include "games/game.h"

struct header {
    struct setup setup; /* after a fault the game may be NULL, or lack its numbers */
    bool has_params;
    uint64_t line;
    const char *id; /* the file's own name for this game, or NULL */
    bool id_is_number;
};

/* Moves just played, and what they did. */
struct step {
    const struct move *moves;   /* NULL for an automatic move */
    const struct place *places; /* likewise */
    const struct event *events;
    size_t count;
    uint64_t number; /* of the first, from 1 */
};

#endif
