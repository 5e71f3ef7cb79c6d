/* A submission made ready to run: copied to a folder of its own, and built by its language. */
#ifndef GRADE_SUBMISSION_BUILD_H
#define GRADE_SUBMISSION_BUILD_H

#include "grade/submission/budget.h"
#include "grade/submission/command.h"
#include "grade/submission/files.h"
#include "grade/submission/toolchain.h"
#include "os/runner_pool.h"

/* What running a submission changes. Any thread may use it. */
struct account {
    struct budget budget;
    struct runner_pool runners;
};

struct build {
    const struct host *host;
    const struct settings *settings;
    struct account *account;

    const struct files *files;       /* none for a command */
    const struct language *language; /* NULL for an executable or a command */
    char *folder;                    /* NULL for a command */
    struct bench bench;              /* with the commands that run it, and their site */
    struct command_needs command_needs;
};

/* The processor time that a game may take. */
int64_t build_time_limit(const struct build *build);

/* Everything is borrowed, and `files` may be filled in afterwards. */
struct build build_of(const struct host *host, const struct settings *settings,
                      const struct files *files);

/* False when there is nothing to run: there is then a refusal, or the host has given up. */
bool build_files(struct build *build, struct refusal *refusal);
void build_command(struct build *build, char *const *command);
void build_free(struct build *build);

static inline bool build_has_driver(const struct build *build)
{
    return build->bench.env.driver.count > 0;
}

/* Takes `folder`, which may be NULL, off the paths in `text`. */
void make_paths_relative(struct buffer *text, const char *folder);

#endif
