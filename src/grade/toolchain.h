/* Where a language's compiler or interpreter really is. */
#ifndef GRADE_TOOLCHAIN_H
#define GRADE_TOOLCHAIN_H

#include "grade/grader.h"
#include "grade/language.h"

/* All zeros until it has been looked for. */
struct toolchain {
    bool was_sought;
    char *tool;            /* NULL when there is none, or it does not work */
    char *problem;         /* why */
    struct words prefixes; /* for the sandbox to show */
};

/* Looks for it, once; before any thread starts. False when the grader itself fails. */
bool toolchain_seek(const struct grader *grader, const struct language *language);
void toolchain_free(struct toolchain *toolchain);

static inline struct toolchain *toolchain_of(const struct grader *grader,
                                             const struct language *language)
{
    return &grader->toolchains[language - languages];
}

/* For work that is not the candidate's to answer for. */
struct limits generous_limits(void);

/* Values for a language's command. Those that it does not use may be NULL. */
struct blanks {
    const char *tool, *source, *folder, *main;
    int64_t heap_mib;
};

struct words command_fill(const char *const *template, const struct blanks *blanks);

/* As runner_run(), but a failure makes the grader give up. */
bool grader_run(const struct grader *grader, struct runner *runner, const struct run *run,
                struct run_result *result);

#endif
