/* A submission made ready to run: copied to a folder of its own, and built by its language. */
#ifndef GRADE_SUBMISSION_BUILD_H
#define GRADE_SUBMISSION_BUILD_H

#include "grade/submission/files.h"
#include "grade/submission/toolchain.h"
#include "os/runner_pool.h"

/* The time that all the runs of one submission may take together. All zeros is fresh. */
struct budget {
    atomic_int_least64_t earned_ms, spent_ms;
    atomic_bool is_spent;
};

/* Counts in a process that is to play so many games of `limit_ms`. Returns what it may take. */
int64_t budget_grant(struct budget *budget, const struct settings *settings, int64_t limit_ms,
                     size_t games);
void budget_charge(struct budget *budget, struct usage usage);
void put_budget_overrun(struct buffer *out, const struct settings *settings);

/* What running a submission changes. Any thread may use it. */
struct account {
    struct budget budget;
    struct runner_pool runners;
};

struct build {
    const struct host *host;
    const struct settings *settings;
    struct account *account;

    const struct files *files;        /* none for a command */
    const struct language *language;  /* NULL for an executable or a command */
    char *folder;                     /* NULL for a command */
    struct bench bench;               /* with the commands that run it, and their site */
    struct installation installation; /* of an executable or a command */
};

/* The processor time that a game may take. */
int64_t build_time_limit(const struct build *build);

/* Everything is borrowed, and `files` may be filled in afterwards. */
struct build build_of(const struct host *host, const struct files *files);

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
