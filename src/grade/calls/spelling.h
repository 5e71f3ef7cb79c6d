/* A call's arguments, in the solution's own terms. */
#ifndef GRADE_CALLS_SPELLING_H
#define GRADE_CALLS_SPELLING_H

#include "games/script.h"
#include "grade/calls/plan.h"

/* What a call is about. `events` may be NULL where no argument needs a player that moves lack. */
struct occasion {
    const struct plan *plan;
    const struct script *script;
    const struct event *events;
    size_t move; /* its index */
};

/* Each after a comma, as a driver reads them. */
void put_arguments(struct buffer *out, const struct call *call, const struct occasion *occasion);

/* A move for a console. For people, a new line is shown as a slash. */
void put_typed_move(struct buffer *out, const struct occasion *occasion, bool for_people);

/* "play(1, 3)", for people. */
void put_call(struct buffer *out, const struct call *call, const struct occasion *occasion);

#endif
