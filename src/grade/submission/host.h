/* The machine that grades: its sandbox, its toolchains and its cores. Shared by every thread. */
#ifndef GRADE_SUBMISSION_HOST_H
#define GRADE_SUBMISSION_HOST_H

#include "os/pool.h"
#include "os/runner.h"

struct host {
    struct sandbox sandbox;
    char *work_folder;
    struct toolchain *toolchains; /* one a language */
    struct pool *pool;
    size_t submission_count;

    /* After `give_up` every run fails, and no verdict is to be trusted. */
    void (*give_up)(void *context, const struct fault *fault);
    void (*note_progress)(void *context, size_t done, size_t total);
    void *context;
};

/* As runner_run(), but a failure makes the host give up. */
bool host_run(const struct host *host, struct runner *runner, const struct run *run,
              struct run_result *result);

/* Gives up, since a file could not be made in the work folder. Returns false. */
bool host_cannot_write(const struct host *host, int error);

/* Runs a tool, under generous limits, and replaces `said` with its output or why it failed. */
bool host_run_tool(const struct host *host, const struct site *site, char *const *command,
                   struct buffer *said);

/* The same, as the user would: in their folder and environment, with no sandbox. */
bool host_run_as_user(const struct host *host, char *const *command, struct buffer *said);

#endif
