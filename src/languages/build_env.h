/* Where a language builds: the files, a way to run its tools, and what comes of it. */
#ifndef LANGUAGES_BUILD_ENV_H
#define LANGUAGES_BUILD_ENV_H

#include "base/buffer.h"
#include "base/strvec.h"

/* For any but the first, `said` explains. */
enum build_result {
    BUILD_DONE,
    BUILD_REFUSED,     /* the candidate's code does not compile: the compiler's message */
    BUILD_LACKS,       /* it needs a package, header or file that is not here: just the name */
    BUILD_UNSUPPORTED, /* it cannot be judged here, as when it needs a newer tool: the reason */
    BUILD_GLUE_FAILED, /* what we added does not compile, or a file could not be written */
};

/*
 * One of the language's own files, named from its folder. The Makefile writes languages/NAME.inc: a
 * list of those that are not compiled into the judge, ended by one with no name.
 */
struct embedded {
    const char *name, *text;
};

/* NULL if the list has no such file. */
const char *embedded_text(const struct embedded *files, const char *name);

/* A way to run the submission as a whole. */
struct program {
    char *name;            /* for --entry, when there may be several; or NULL */
    struct strvec command; /* words that are added to it are the program's own arguments */

    /*
     * Optional, where starting is slow: runs it afresh on each of many inputs in one process. Each
     * input, and each output, is ended by a NUL. Games that fail so are put to `command` instead.
     * Under GRIDJUDGE_SEED=N, input number i (from 0) is seeded as N + i.
     */
    struct strvec series;

    /*
     * Optional: the same for a console game. It takes an input a line at a time, as the program
     * asks, and writes what WIRE_TERMINAL would. After each output's NUL comes a letter: `w` if the
     * program was left waiting, `e` if it ended with status 0, and `x` for anything else. A NUL
     * that the program prints comes as a space. Either series may stop short, with a status of 1.
     * Every input is seeded as N, so that a first player who is picked at random stays the same.
     */
    struct strvec typed_series;
};

struct build_env {
    /* Absolute paths. */
    const char *tool, *host_tool;
    const char *shared; /* one for the language: written by prepare(), read-only afterwards */
    const char *folder; /* one for the submission: read-only once it is built */

    /*
     * Absolute paths within `folder`, of the files that have the language's extensions. A lone file
     * is called "submission", since its own name might shadow a module or read as an option.
     */
    struct strvec sources;
    struct strvec folders; /* each that holds any file, such as a header */
    int64_t memory_mib;    /* the limit on the submission */

    bool serves_many; /* `shared` does, so slow preparation may pay */

    /*
     * Runs a tool, in the sandbox and an empty folder, and leaves all that it printed in `said`.
     * False unless it succeeded. `command` starts with a path, and ends with NULL.
     */
    bool (*run)(struct build_env *env, char *const *command);
    struct buffer said;

    struct strvec driver; /* the command that starts it; left empty, only programs are graded */
    struct strvec zygote; /* optional: starts the driver and the programs sooner; see os/child.h */
    struct program *programs;
    size_t program_count, program_capacity;
};

/* As `run`, and frees the command. */
bool build_env_run(struct build_env *env, struct strvec *command);

/* These leave the reason for a failure in `said`. `name` may hold folders, which are made. */
bool build_env_write(struct build_env *env, const char *folder, const char *name, const char *text);
bool build_env_read(struct build_env *env, const char *path, struct buffer *text);

/* Writes the files in `shared`. */
bool build_env_share(struct build_env *env, const struct embedded *files);

/* Adds the path in `shared` of each file that matches the shell pattern. */
void add_shared_paths(struct strvec *command, const struct build_env *env,
                      const struct embedded *files, const char *pattern);

/* An `add_tester` for a language that has a tester/tester.sh. */
void add_tester_script(struct strvec *command, const struct build_env *env);

/*
 * Reads what a builder left in `said`, and leaves there all but its first line. That is "done"
 * before the programs, "refused" before the errors, or "lacks" before a name.
 */
enum build_result build_env_take_result(struct build_env *env);

/* Returns the new program's command, for the caller to fill in. */
struct strvec *build_env_add_program(struct build_env *env, const char *name);

/* A source's path within the submission's folder. */
const char *build_env_name_of(const struct build_env *env, const char *source);

void build_env_free(struct build_env *env);

#endif
