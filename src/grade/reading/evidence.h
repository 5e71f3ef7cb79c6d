/* The known games as one plan performed them: what a reading is learnt from. */
#ifndef GRADE_READING_EVIDENCE_H
#define GRADE_READING_EVIDENCE_H

#include "games/grid.h"
#include "grade/reading/viewer.h"

/* A set of the games: a bit each. */
typedef uint64_t game_set;
enum { MOST_PROBES = 64 };

struct evidence {
    const struct plan *plan;
    const struct recording *recordings;
    size_t count;
    enum pace pace;

    game_set won, won_by[2], won_along[DIRECTION_COUNT], drawn;
    game_set won_when_full;
    game_set seen_open; /* something was shown while it was still open */
};

/* The recordings are of one plan, and are borrowed. */
struct evidence evidence_of(const struct recording *recordings, size_t count);

static inline game_set only_game(size_t index)
{
    return (game_set)1 << index;
}

static inline int games_in(game_set set)
{
    int count = 0;
    for (; set; set &= set - 1)
        count++;
    return count;
}

/* Is `part` more than so many hundredths of `whole`? */
static inline bool exceeds(game_set part, int percent, game_set whole)
{
    return 100 * games_in(part) > percent * games_in(whole);
}

/* The direction of a winning move's line. */
enum direction direction_of(const struct event *event);

#endif
