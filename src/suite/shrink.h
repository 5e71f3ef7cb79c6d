/* Makes a failing game shorter: deterministic, biggest cuts first, anew after each success. */
#ifndef SUITE_SHRINK_H
#define SUITE_SHRINK_H

#include "games/script.h"

enum { SHRINK_NONE = -1, SHRINK_GIVE_UP = -2 };

struct shrinker {
    /* Returns the index of the first game that fails in the same way, or one of the two above. */
    int (*probe)(void *context, const struct script *games, size_t count);
    void *context;
    size_t games_a_probe;
    int probes_left;
    size_t first_wrong_move; /* or 0; what follows it is the first thing cut */
    bool played_moves_only;  /* no cut may leave an attempt that is answered without being played */
};

/* Every game that it tries is legal and undisputed. Returns whether `script` became shorter. */
bool shrink(struct shrinker *shrinker, struct script *script);

#endif
