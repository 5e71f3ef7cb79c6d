/* Inside a keeper: the process for one run, executed or forked by a zygote. */
#ifndef OS_CHILD_H
#define OS_CHILD_H

#include <sys/types.h>

#include "os/run.h"
#include "os/sandbox.h"

/*
 * A process that has started an interpreter once, and forks for each run. What it forks is adopted
 * by the keeper, and watched like any other child. All zeros is none.
 *
 * Its standard input is a socket, on which it says one byte when it is ready. A request is one
 * packet: the run's seed in decimal, and then its arguments, each ended by a NUL. With it come the
 * descriptors that the run is to have, from 0 up. The new process, in a session of its own and no
 * longer the zygote's child, replies its pid_t.
 */
struct zygote {
    pid_t pid;
    int socket;
};

struct child {
    pid_t pid;       /* also its session and process group */
    int input;       /* the file or terminal that it reads */
    int output, log; /* the reading ends of its pipes, which do not block; -1 once closed */
};

/* Starts the run's zygote, if it has one that is not there yet. If that fails, there is none. */
void zygote_start(struct zygote *zygote, const struct run *run, const struct policy *policy);

/* For one that is dead, or about to be killed. */
void zygote_forget(struct zygote *zygote);

/* Returns 0 once the program is running, or an errno value. */
int child_start(struct child *child, const struct run *run, const struct policy *policy,
                struct zygote *zygote);

bool child_read_input(const struct child *child);
void child_close(const struct child *child);

#endif
