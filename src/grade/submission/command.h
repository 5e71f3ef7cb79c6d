/* A command given after "--": the program that it really runs, and what it may read. */
#ifndef GRADE_SUBMISSION_COMMAND_H
#define GRADE_SUBMISSION_COMMAND_H

#include "grade/submission/toolchain.h"

/* All zeros is none. */
struct command_needs {
    struct installation installation;
    struct strvec named; /* by its arguments */
    struct buffer search_path;
    char *start_folder;
};

/* Fills `argv`, and returns a site that borrows from `needs`. */
struct site command_resolve(struct command_needs *needs, struct strvec *argv,
                            const struct host *host, char *const *words);
void command_needs_free(struct command_needs *needs);

#endif
