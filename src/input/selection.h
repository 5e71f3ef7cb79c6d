/* A game named apart from its moves, as by --game. */
#ifndef INPUT_SELECTION_H
#define INPUT_SELECTION_H

#include "base/fault.h"
#include "games/registry.h"

struct selection {
    const struct game_name *name;
    struct setup setup;
    int given; /* how many of its numbers, from the first */
};

/* Reads "GAME [NUMBERS]", as a header is read. */
bool selection_parse(const char *text, struct selection *selection, struct fault *fault);

/* Do all its games have the same numbers? */
static inline bool selection_is_fixed(const struct selection *selection)
{
    return selection->given > 0 || selection->setup.game->param_count == 0;
}

/* Is `setup` of the selected game, and with its numbers if it has them? */
bool selection_covers(const struct selection *selection, const struct setup *setup);

#endif
