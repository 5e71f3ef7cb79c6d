/*
 * The machine that grades: its sandbox, its toolchains and its cores. There is one at a time, and
 * every thread shares it. When it cannot go on it complains and interrupts: from then on every run
 * fails, and no verdict is to be trusted.
 */
#ifndef GRADE_SUBMISSION_HOST_H
#define GRADE_SUBMISSION_HOST_H

#include "grade/settings.h"
#include "os/pool.h"
#include "os/runner.h"

#define SYSTEM_PATH "/usr/local/bin:/usr/bin:/bin"

/* Its user sets the first members, and zeroes the rest. */
struct host {
    const struct settings *settings;
    void (*complain)(const char *format, ...);
    bool shows_progress; /* on standard error */
    void (*note_progress)(void *context, size_t done, size_t total);
    void *context;
    size_t submission_count;

    /* Filled in by host_open() and host_add_sandbox(). */
    char *work_folder;
    struct toolchain *toolchains; /* one a language */
    struct pool *pool;
    struct sandbox sandbox;
};

/* Has signals wait for host_close(). False if it has given up. */
bool host_open(struct host *host);

/* Gives it bubblewrap, or else Landlock. Otherwise the fault says why not, and what to do. */
bool host_add_sandbox(struct host *host, struct fault *fault);

/*
 * Even if opening failed. Dies of a signal that has come, once all is cleared away. Returns `code`,
 * unless it had to give up.
 */
enum exit_code host_close(struct host *host, enum exit_code code);

/* Says nothing once there has been an interrupt, which is the cause of whatever follows. */
void host_complain(const struct host *host, const char *subject, const char *message);
void host_erase_progress(const struct host *host);

/* These return false. The second is for a file that could not be made in the work folder. */
PRINTF_LIKE(2) bool host_give_up(const struct host *host, const char *format, ...);
bool host_cannot_write(const struct host *host, int error);

/* As runner_run(), but a failure makes the host give up. */
bool host_run(const struct host *host, struct runner *runner, const struct run *run,
              struct run_result *result);

/* Runs a tool, under generous limits, and replaces `said` with its output or why it failed. */
bool host_run_tool(const struct host *host, const struct site *site, char *const *command,
                   struct buffer *said);

/* The same, as the user would: in their folder and environment, with no sandbox. */
bool host_run_as_user(const struct host *host, char *const *command, struct buffer *said);

#endif
