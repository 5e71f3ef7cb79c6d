/* Puts games to a built submission, in as few processes as it allows. */
#ifndef GRADE_CALLS_PERFORM_H
#define GRADE_CALLS_PERFORM_H

#include "grade/calls/steps.h"
#include "grade/submission/build.h"

/* What came of one take. Valid during the call that is given it. */
struct performance {
    size_t index;
    const struct json *steps; /* NULL when the process ended badly; a program's one step prints */
    struct json_document *document; /* that holds them, which may be taken over */
    struct run_result *run;         /* of its process, which may have served other takes too */
};

struct performer {
    const struct build *build;
    struct runner runner;
    int64_t cpu_ms;    /* a tighter limit than the user's, or 0 */
    bool plays_series; /* a program's games share a process, so only a pass is to be believed */
};

/* It borrows a keeper, or starts one when it needs it, and belongs to one thread. */
struct performer performer_of(const struct build *build);
void performer_stop(struct performer *performer);

/* Returns whether to go on; after a process has ended, that starts another. */
typedef bool audience(void *context, const struct performance *performance);

/* The takes are all of programs, or none. False when the host has given up. */
bool perform(struct performer *performer, const struct take *takes, size_t count, audience *attend,
             void *context);

/* How far a driver got, and what it had to say. All zeros is empty. */
struct description {
    enum { DRIVER_SILENT, DRIVER_READY, DRIVER_LOADED } stage;
    struct json_document unloadable; /* when it has values: why the submission cannot be loaded */
    struct facts facts;
    struct run_result run;
};

/* `setup` has numbers that a class may be built with. False when the host has given up. */
bool describe(struct performer *performer, const struct setup *setup,
              struct description *description);
void description_free(struct description *description);

#endif
