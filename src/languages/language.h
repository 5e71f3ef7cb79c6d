/*
 * What a language is: one `const struct language` of data and callbacks, in a folder of its own. It
 * knows no game and starts no process. README.md gives the protocol that its driver speaks.
 */
#ifndef LANGUAGES_LANGUAGE_H
#define LANGUAGES_LANGUAGE_H

#include "languages/build_env.h"

enum { MOST_LISTED = 8 }; /* room in each of the lists below, which end with NULL */

/* The interpreter or compiler. */
struct tool {
    const char *name;    /* looked for on PATH */
    const char *package; /* what to install, as Debian calls it */

    /*
     * The tool on PATH may be a version manager's script, slow to start and broken in a sandbox.
     * With these arguments it prints where the real one is: between `marker` and the line's end,
     * less `suffix`. A line "prefix = PATH" names one more installation for the sandbox to show,
     * "packages = PATH" a folder, and "variable = NAME=VALUE" adds to the environment.
     * No marker means that the one on PATH is the real one.
     */
    const char *probe[MOST_LISTED], *marker, *suffix;

    const char *version_option; /* makes it print its version */
};

struct language {
    const char *name;        /* for people, and the reports */
    const char *extensions;  /* in lower case, each between spaces; the first names its starter */
    const char *headers;     /* the same, for files that sources include; or NULL */
    bool takes_any_space;    /* such as a no-break space, between tokens */
    bool prints_slowly;      /* a line at a time, so that it needs twice the default time */
    bool watches;            /* its driver has the expression "watch" */
    const char *interpreter; /* what the "#!" line of a script with no extension holds; or NULL */
    struct tool tool;
    const struct language *host; /* whose tool it needs too, to run what it builds; or NULL */

    /*
     * What the sandbox must show besides the tool's bin and lib: absolute shell patterns, or plain
     * names of what lies beside those two.
     */
    const char *mounts[MOST_LISTED];

    const char *environment[MOST_LISTED]; /* NAME=VALUE, for its tools and submissions */
    const char
        *prompt_collection; /* NAME=VALUE that leaves little garbage, to measure memory; or NULL */
    const char *input_signs[MOST_LISTED]; /* in code that reads standard input */
    /* A crash's trace begins at one of these; or, if that starts with a colon, with its line. */
    const char *crash_signs[MOST_LISTED];
    const char *out_of_memory_signs[MOST_LISTED]; /* in what a process prints as it dies */
    const char *lack_signs[MOST_LISTED];          /* the same, for want of a package */
    const char
        *unknown_name_signs[MOST_LISTED]; /* each comes before one, in a compiler's message */

    /*
     * Optional: makes what every submission uses from `files`, which are in `env->shared`. It is
     * called once, sees no submission, and may serve later runs. False when the toolchain is at
     * fault.
     */
    bool (*prepare)(struct build_env *env);

    /* Makes `env->sources` runnable, and fills in `driver` and `programs`. */
    enum build_result (*build)(struct build_env *env);

    /* Optional: adds the command that runs the tests in `env->folder`, as README.md says. */
    void (*add_tester)(struct strvec *command, const struct build_env *env);

    const struct embedded *files; /* with starters/, for output/starter.h */
    const char *comment;          /* what begins one */

    /*
     * A file whose only function, `twice`, doubles a whole number. If that cannot be built and
     * called, the toolchain is at fault, and no candidate is blamed.
     */
    const char *self_test;
};

#endif
