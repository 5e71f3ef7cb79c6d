/*
 * A game under a plan is a row of steps, and its transcript a row of observations. This writes the
 * one and reads the other, so that they cannot fall out of line.
 */
#ifndef GRADE_CALLS_STEPS_H
#define GRADE_CALLS_STEPS_H

#include "grade/calls/spelling.h"

/* A game to be put to a plan. */
struct take {
    const struct plan *plan;
    const struct script *script;
    const struct event *events; /* may be NULL for the statement's form */
};

/* These write a line for a driver. */
void put_plan_request(struct buffer *out, const struct plan *plan);
void put_game_request(struct buffer *out, const struct take *take);

/* What one step showed. All zeros when it was not taken. */
struct sight {
    const struct json *returned, *raised;
    const char *printed; /* or NULL */
};

static inline bool sight_was_taken(const struct sight *sight)
{
    return sight->returned || sight->raised;
}

bool sight_raised(const struct sight *sight, const char *kind);

/* What the steps for one move showed. A function's call is one turn. */
struct turn {
    const struct guard *guarded_by; /* or NULL */
    struct sight guard, move, asks[MOST_ASKS], pass;
};

struct transcript {
    struct take take;
    const struct json *next, *end;
    size_t turns_read;
    struct sight opening; /* of the constructor or the setup, if either raised */
};

/* `steps` is the driver's array. */
void transcript_open(struct transcript *transcript, const struct take *take,
                     const struct json *steps);

/* False after the last turn. Those that the driver never reached have no move taken. */
bool transcript_next(struct transcript *transcript, struct turn *turn);

/* Did the guard say that the move was not to be made? */
bool turn_was_declined(const struct turn *turn);

#endif
