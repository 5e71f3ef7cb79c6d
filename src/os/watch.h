/* Inside a keeper: starts one run, holds it to its limits, and leaves no process behind. */
#ifndef OS_WATCH_H
#define OS_WATCH_H

#include "os/child.h"

struct keeper {
    int grader;      /* the socket: anything from it during a run means that the grader is gone */
    int child_exits; /* a signalfd for SIGCHLD */
    struct policy policy;
    struct zygote zygote;
};

/* False when the grader went away meanwhile. */
bool watch_run(struct keeper *keeper, const struct run *run, struct run_result *result);

#endif
