/* The sources of one build: which are to be compiled, and what each declares. */
#ifndef LANGUAGES_C_JOB_H
#define LANGUAGES_C_JOB_H

#include "languages/c/native.h"

struct unit {
    const char *source, *glue, *object, *executable, *stand_ins; /* paths */
    const char *lack; /* the first header that it includes and is not here; or NULL */
    struct outline outline;
    struct modes modes;
    bool has_main, is_compiled_bare;
};

struct job {
    struct build_env *env;
    const struct dialect *dialect;
    struct unit *units, *end;
    struct strvec folders;         /* where its headers may be */
    const struct unit *uncompiled; /* the one that last failed; NULL if it was the linker */
    struct strvec passed_over;     /* pairs of a file's name and what it lacks */
    struct arena arena;
};

/* Chooses and skims the units of a job that has only its `env` and `dialect`. */
enum build_result job_open(struct job *job);
void job_drop(struct job *job, struct unit *unit);
void job_free(struct job *job);

/* The compiler and its options for a unit, less the input and the output. */
struct strvec job_command(const struct job *job, const struct unit *unit, struct mode mode);

/* A copy of what the last tool printed, which outlasts the next. */
const char *job_said(struct job *job);

/* Leaves the reason for `result` in `env->said`, and returns `result`. */
PRINTF_LIKE(3)
enum build_result job_explain(struct job *job, enum build_result result, const char *format, ...);

/* The name of the embedded file that stands in for a header of another system, or NULL. */
const char *stand_in_for(const char *header);

/*
 * Says why a build without glue failed, from the tool's message in `said`, and leaves the reason
 * there. BUILD_DONE means that a source was passed over, and others remain to be tried.
 */
enum build_result job_diagnose(struct job *job);

#endif
