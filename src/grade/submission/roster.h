/* The candidates that a command line names, in the order of their reports. */
#ifndef GRADE_SUBMISSION_ROSTER_H
#define GRADE_SUBMISSION_ROSTER_H

#include "grade/candidate.h"
#include "grade/submission/archive.h"

struct roster_request {
    /* One of these three. */
    char *const *paths; /* ended by NULL; "-" stands for `input` */
    char *const *command;
    const char *round;

    struct buffer input;
    struct strvec chosen;            /* the names wanted from the round; none means all */
    const struct language *language; /* or NULL */
};

/* All zeros is empty. */
struct roster {
    struct candidate *candidates;
    size_t count;
    struct archive archive; /* if the round came as one */
    struct arena arena;
};

/* Borrows from the request. A refusal is about the round. Close it either way. */
bool roster_open(struct roster *roster, const struct host *host,
                 const struct roster_request *request, struct refusal *refusal);
void roster_close(struct roster *roster);

/* A step of that: adds at least one candidate, each with a name of their own, in order of name. */
bool roster_add_round(struct roster *roster, const struct host *host,
                      const struct roster_request *request, struct refusal *refusal);

#endif
