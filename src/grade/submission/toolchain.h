/* Where a language's tools really are, and what it has prepared for every submission. */
#ifndef GRADE_SUBMISSION_TOOLCHAIN_H
#define GRADE_SUBMISSION_TOOLCHAIN_H

#include <pthread.h>

#include "grade/submission/cache.h"
#include "grade/submission/host.h"
#include "languages/registry.h"

/* What programs need in order to run. Set `host` and zero the rest. */
struct installation {
    const struct host *host;
    struct strvec files;       /* for the sandbox to show */
    struct strvec named;       /* the same, by a command's arguments */
    struct strvec environment; /* NAME=VALUE */
    const char *path;          /* PATH */
    const char *problem;       /* why a tool cannot be used, or NULL */
    struct arena arena;        /* for every string that is worked out on the way */
};

/* Returns the path of a language's real tool. Otherwise it sets the problem, and returns NULL. */
char *installation_add_tool(struct installation *installation, const struct language *language);

/* Adds what a language's tool reads outside its installation, wherever that is. */
void installation_add_system_files(struct installation *installation,
                                   const struct language *language);

/* For a command given after "--". Fills `argv` with what really runs, and returns where. */
struct site installation_add_command(struct installation *installation, char *const *words,
                                     struct strvec *argv);

/* Moves a string from the heap to the arena. NULL stays NULL. */
char *installation_keep(struct installation *installation, char *text);

struct site installation_site(const struct installation *installation);
void installation_free(struct installation *installation);

struct toolchain {
    const struct language *language;
    struct installation installation;
    char *tool, *host_tool;
    const char *shared; /* its folder: that of `cache`, or else a temporary one */
    struct cache_entry cache;

    pthread_mutex_t lock; /* held while it is sought */
    bool was_sought;
};

struct toolchain *toolchains_create(const struct host *host);
void toolchains_destroy(struct toolchain *toolchains);

/* Seeks and prepares it on first use. Any thread may call. */
const struct toolchain *toolchain_get(const struct host *host, const struct language *language);

/* A build_env whose tools run in the sandbox. */
struct bench {
    struct build_env env; /* first, so that its callback can find the rest */
    const struct host *host;
    struct site site; /* for what is built: `folder` is read-only */
};

/* The tools may write to `folder`. */
struct bench bench_of(const struct toolchain *toolchain, const char *folder);

#endif
