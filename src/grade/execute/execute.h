/* Puts games to a built submission, in as few processes as it allows. */
#ifndef GRADE_EXECUTE_EXECUTE_H
#define GRADE_EXECUTE_EXECUTE_H

#include "grade/execute/recording.h"
#include "grade/submission/build.h"

/* It borrows a keeper, or starts one when it needs it, and belongs to one thread. */
struct executor {
    const struct build *build;
    struct runner runner;
    int64_t cpu_ms;   /* a tighter limit than the user's, or 0 */
    bool uses_series; /* a program's games may share a process, so a failure must be confirmed */
};

struct executor executor_of(const struct build *build);
void executor_stop(struct executor *executor);

struct request {
    const struct plan *plan;
    const struct playthrough *game;
};

/*
 * Told of each request in turn, and returns whether to go on. It may take the recording over, and
 * leave zeros. The run may have served other requests too.
 */
typedef bool observer(void *context, size_t index, struct recording *recording,
                      struct run_result *run);

/* The requests are all of one program and shape, or all of calls. False when the host gave up. */
bool execute(struct executor *executor, const struct request *requests, size_t count,
             observer *observe, void *context);

bool plan_has_series(const struct plan *plan);

/* Sends a driver requests of any kind. False when the host has given up. */
bool execute_in_driver(struct executor *executor, const struct buffer *input,
                       struct run_result *result);

/* The whole lines of a driver's output, in turn. */
struct lines {
    const struct buffer *output;
    size_t next;
    const char *text;
    size_t length;
};

bool lines_next(struct lines *lines);
bool lines_next_is(struct lines *lines, const char *text);

#endif
