/* Where guesses about a submission are tried: plans are crossed with games, and all is recorded. */
#ifndef GRADE_ENTRY_LAB_H
#define GRADE_ENTRY_LAB_H

#include "grade/calls/perform.h"
#include "grade/entry/fit.h"
#include "grade/entry/probes.h"

struct lab {
    const struct facts *facts;
    const struct selection *selection;
    const struct probes *probes;
    struct performer *performer;

    size_t stalled_count; /* routines that hit a limit, and are not called again */
    const struct routine *stalled[3];
};

/* Each plan's games, one after another. */
struct recordings {
    struct recording *items;
    size_t game_count, count;
};

/* The plans and games are borrowed. A plan that hits a limit loses the rest of its games. */
struct recordings lab_record(struct lab *lab, const struct plan *plans, size_t plan_count,
                             const struct playthrough *games, size_t game_count);
void recordings_free(struct recordings *recordings);

static inline const struct recording *recordings_of(const struct recordings *recordings,
                                                    size_t plan)
{
    return recordings->items + plan * recordings->game_count;
}

static inline const struct game *lab_game(const struct lab *lab)
{
    return lab->selection->setup.game;
}

/* The first `count` moves of the first known game, to which attempts can be added. */
struct playthrough lab_opening(const struct lab *lab, size_t count);

/* Adds a move, to be made and followed up as if it were legal. */
void add_attempt(struct playthrough *game, struct move move, int player);

#endif
