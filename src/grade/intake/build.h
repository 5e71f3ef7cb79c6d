/* A submission made ready to run: copied to a folder of its own, and built by its language. */
#ifndef GRADE_INTAKE_BUILD_H
#define GRADE_INTAKE_BUILD_H

#include "grade/intake/files.h"
#include "grade/intake/toolchain.h"

/* Set the first two members, and zero the rest. */
struct build {
    const struct host *host;
    const struct settings *settings;

    const struct language *language; /* NULL for an executable or a command */
    char *folder;                    /* NULL for a command */
    struct bench bench;              /* with the commands that run it, and their site */
};

/* False when there is nothing to run: `grade` then has the verdict, or the host has given up. */
bool build_files(struct build *build, const struct files *files, struct grade *grade);
void build_command(struct build *build, char *const *command);
void build_free(struct build *build);

static inline bool build_has_driver(const struct build *build)
{
    return build->bench.workshop.driver.count > 0;
}

/* Appends what was printed, with the paths of our folders taken out. */
void put_without_folder(struct buffer *out, const struct build *build,
                        const struct buffer *printed);

/* The limits on one game of `moves` moves, or on a batch of so many. */
struct limits build_limits(const struct build *build, size_t moves);

/* Says that the submission needs `package`, which is not here. */
void put_lack(struct buffer *out, const char *package);

#endif
