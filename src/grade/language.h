/* The languages that submissions come in: a row each. */
#ifndef GRADE_LANGUAGE_H
#define GRADE_LANGUAGE_H

#include <stdbool.h>
#include <stddef.h>

enum { MOST_TEMPLATE_WORDS = 12 };

/*
 * In commands, {tool} is the real path of the tool and {bin} its folder; {source} is the submission
 * and {folder} its folder; {main} is as `find_names` says; {heap} is in MiB.
 */
struct language {
    const char *name;
    const char *extensions; /* each between spaces */
    const char *tool;       /* looked for on PATH; NULL for an executable */

    /*
     * The tool on PATH may be a version manager's script, slow to start and broken in a sandbox.
     * This command prints where the real one is: between `marker` and the line's end, less
     * `suffix`.
     */
    const char *probe[MOST_TEMPLATE_WORDS], *marker, *suffix;

    const char *compile[MOST_TEMPLATE_WORDS];
    const char *trivial_source; /* if this does not compile, the compiler is at fault */
    const char *no_main_sign;   /* in the compiler's message */

    /* For a language that is particular about names. False when there is nothing to run. */
    bool (*find_names)(const char *source, char **file_stem, char **main);

    const char *run[MOST_TEMPLATE_WORDS];
    const char *driver_file, *driver_source; /* run in place of {source}, to call functions */
    const char *input_signs[4];     /* with a driver: source that holds none cannot be a program */
    int heap_percent;               /* of the memory limit */
    const char *out_of_memory_sign; /* in what it prints as it dies */
};

/* Ended by the row for executables, whose `tool` is NULL. */
extern const struct language languages[];
size_t language_count(void);

/* By the file's extension; the last row when none has it. */
const struct language *language_of(const char *path);

#endif
