/* Which arguments a routine's parameters can take, going by their types and names. */
#ifndef GRADE_ENTRY_FIT_H
#define GRADE_ENTRY_FIT_H

#include "grade/calls/plan.h"
#include "input/reader.h"

/* What a parameter's name suggests. */
enum role { ROLE_UNKNOWN, ROLE_PLAYER, ROLE_GOAL, ROLE_ROW, ROLE_COL, ROLE_SIZE, ROLE_MOVES };

/* Is one of the stems, which end with NULL, in the name? Case and underscores do not count. */
bool name_mentions(const char *name, const char *const *stems);

enum role parameter_role(const struct routine *routine, int index);

/* Is the number of arguments right, and every type? */
bool call_fits(const struct call *call, const struct game *game);

/* Is some parameter named for another argument than it is given? */
bool call_belies_names(const struct call *call);

/* Is it built with nothing that had to be guessed? */
bool builds_plainly(const struct call *build);

enum { MOST_PLAIN_BUILDS = 2, MOST_BUILDS = 5 };

/*
 * The ways to build an object for this game, the likeliest first. Unless `needs_numbers`, it may go
 * without the header's. Returns how many.
 */
size_t list_builds(struct call builds[MOST_BUILDS], const struct routine *constructor,
                   const struct facts *facts, const struct selection *selection,
                   bool needs_numbers);

static inline bool selection_is_fixed(const struct selection *selection)
{
    return selection->given > 0 || selection->setup.game->param_count == 0;
}

/* All zeros is empty. */
struct plans {
    struct plan *items;
    size_t count, capacity;
};

void plans_add(struct plans *plans, const struct plan *plan);
void plans_free(struct plans *plans);

#endif
