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
    size_t count, capacity;
    struct archive archive; /* if the round came as one */
};

/* Borrows from the request. A fault is about the round. Close it either way. */
bool roster_open(struct roster *roster, const struct host *host,
                 const struct roster_request *request, struct fault *fault);
void roster_close(struct roster *roster);

/* Takes over the name. The result is valid until the next is added. */
struct candidate *roster_add(struct roster *roster, char *name);

/* `name` is what its author called it, if it is a file. */
void candidate_add_path(struct candidate *candidate, const char *path, const char *name);

#endif
