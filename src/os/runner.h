/* The grader's handle on a keeper: runs programs one after another, each under limits. */
#ifndef OS_RUNNER_H
#define OS_RUNNER_H

#include <sys/types.h>

#include "base/fault.h"
#include "os/run.h"
#include "os/sandbox.h"

/* Where and how programs are run. Everything is borrowed. */
struct site {
    struct sandbox sandbox;
    struct view view;
    const char *work_folder;  /* scratch folders are made here */
    const char *start_folder; /* NULL for the scratch folder */
    const char *path;         /* PATH in an otherwise clean environment; NULL for the user's own */
    const char *const *environment; /* more for a clean one, ended by NULL; or NULL */
};

/* Set `site` and zero the rest. The keeper starts with the first run. One thread at a time. */
struct runner {
    const struct site *site;
    pid_t keeper;
    int socket, errors;
    char *scratch;
};

/*
 * Replaces the contents of `result`. False, with a fault, when the run could not be made or was
 * interrupted: that is never the program's doing.
 */
bool runner_run(struct runner *runner, const struct run *run, struct run_result *result,
                struct fault *fault);

/* Starts the keeper now, if it is not running. */
bool runner_start(struct runner *runner, struct fault *fault);
void runner_stop(struct runner *runner);

/* Lifts this process's limit on open files, and so every keeper's. Returns what it now is. */
uint64_t raise_descriptor_limit(void);

#endif
