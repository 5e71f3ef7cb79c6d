/* Inside a keeper: the process for one run, with its descriptors wired. */
#ifndef OS_CHILD_H
#define OS_CHILD_H

#include <sys/types.h>

#include "os/run.h"

struct child {
    pid_t pid;       /* also its session and process group */
    int output, log; /* the reading ends of its pipes, which do not block; the caller closes them */
};

/* Returns 0 once the program is running, or an errno value. */
int child_start(struct child *child, const struct run *run);

#endif
