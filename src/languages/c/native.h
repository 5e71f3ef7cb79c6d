/*
 * Building C or C++. Each source is compiled with its glue, and linked with the runtime in driver/.
 * One executable is both the submission's program and its driver.
 */
#ifndef LANGUAGES_C_NATIVE_H
#define LANGUAGES_C_NATIVE_H

#include "languages/c/glue.h"
#include "languages/language.h"

extern const struct language c_language; /* whose files C++ needs too */

/* A way to compile a source. */
struct mode {
    /* The files in driver/ that are included before it, as the practice sites do; or NULL. */
    const char *headers, *names;
    const char *standard; /* an option that overrides the dialect's; or NULL */
};

/* Those to try, the likeliest first. */
struct modes {
    size_t count;
    struct mode items[4];
};

/* Something that an older compiler lacks. */
struct feature {
    const char *sign;    /* in the line that fails to compile, or a header in angle brackets */
    const char *version; /* of the language, which brought it */
    const char *test;    /* for #if: true where the compiler has it */
};

struct dialect {
    const char *name;                             /* for the compiler's -x */
    const char *const *flags, *const *link_flags; /* as for strvec_add_all() */
    const char *const *standards;   /* options for the compiler, the newest first; ended by NULL */
    const struct feature *features; /* ended by one with no sign */
    size_t most_functions;          /* beyond which the glue would take too long to compile */
    const char *support;            /* an object file in `shared` to link; or NULL */
    struct modes (*choose_modes)(const struct tokens *tokens);
    glue_generator *generate_glue;
};

/* The compiler, and the flags that every compilation must share. */
struct strvec native_command(const struct build_env *env, const struct dialect *dialect);

/* Finds the newest standard that the compiler has, and compiles the runtime. */
bool native_prepare(struct build_env *env, const struct dialect *dialect);

enum build_result native_build(struct build_env *env, const struct dialect *dialect);

#endif
