/* Inside a keeper: starts one run, holds it to its limits, and leaves no process behind. */
#ifndef OS_WATCH_H
#define OS_WATCH_H

#include "os/run.h"
#include "os/zygote.h"

struct post {
    int grader;      /* the socket: anything from it during a run means that the grader is gone */
    int child_exits; /* a signalfd for SIGCHLD */
    bool is_init;    /* process 1 of a sandbox */
    const char *scratch;
    struct zygote zygote;
};

/* False when the grader went away meanwhile. */
bool watch_run(struct post *post, const struct run *run, struct run_result *result);

#endif
