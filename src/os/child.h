/* Inside a keeper: the process for one run, with its descriptors wired. */
#ifndef OS_CHILD_H
#define OS_CHILD_H

#include <sys/types.h>

#include "os/run.h"
#include "os/sandbox.h"
#include "os/zygote.h"

struct child {
    pid_t pid;       /* also its session and process group */
    int input;       /* the file or terminal that it reads */
    int output, log; /* the reading ends of its pipes, which do not block; -1 once closed */
};

/* Starts the run's zygote, if it has one that is not there yet. If that fails, there is none. */
void child_prepare(struct zygote *zygote, const struct run *run, const struct policy *policy);

/* Returns 0 once the program is running, or an errno value. */
int child_start(struct child *child, const struct run *run, const struct policy *policy,
                struct zygote *zygote);

bool child_read_input(const struct child *child);
void child_close(struct child *child);

#endif
