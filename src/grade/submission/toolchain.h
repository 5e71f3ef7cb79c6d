/* Where a language's tools really are, and what it has prepared for every submission. */
#ifndef GRADE_SUBMISSION_TOOLCHAIN_H
#define GRADE_SUBMISSION_TOOLCHAIN_H

#include <pthread.h>

#include "grade/submission/cache.h"
#include "grade/submission/host.h"
#include "languages/registry.h"

/* What a tool needs in order to run. All zeros is nothing. */
struct installation {
    struct strvec files;       /* for the sandbox to show */
    struct strvec environment; /* NAME=VALUE */
};

struct toolchain {
    const struct language *language;
    char *problem; /* why it cannot be used, or NULL */
    char *tool, *host_tool;
    char *shared; /* its folder: that of `cache`, or else a temporary one */
    struct cache_entry cache;
    char *path; /* PATH, for whatever runs */
    struct installation installation;

    pthread_mutex_t lock; /* held while it is sought */
    bool was_sought;
};

void installation_free(struct installation *installation);

struct toolchain *toolchains_create(void);
void toolchains_destroy(struct toolchain *toolchains);

/* Seeks and prepares it on first use. Any thread may call. */
const struct toolchain *toolchain_get(const struct host *host, const struct language *language);

/*
 * Returns the path of a language's real tool, and adds to `installation`. Otherwise it
 * returns NULL and sets `problem`. The caller frees either.
 */
char *tool_find(const struct host *host, const struct language *language,
                struct installation *installation, char **problem);

/* Adds what its tool reads outside its installation, wherever that is. */
void toolchain_add_system_files(struct strvec *files, const struct language *language);

/* A build_env whose tools run in the sandbox. */
struct bench {
    struct build_env env; /* first, so that its callback can find the rest */
    const struct host *host;
    struct site site; /* for what is built: `folder` is read-only */
};

/* The tools may write to `folder`. */
void bench_open(struct bench *bench, const struct host *host, const struct toolchain *toolchain,
                const char *folder);

#define SYSTEM_PATH "/usr/local/bin:/usr/bin:/bin"

#endif
