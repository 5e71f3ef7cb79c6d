/*
 * A keeper is this same binary, started by the grader, perhaps as process 1 of a sandbox. It is the
 * parent of what it runs, so it sees the time, memory and signals that bubblewrap would hide, and
 * verdicts come from the same code with a sandbox and without. One keeper serves many runs.
 */
#ifndef OS_KEEPER_H
#define OS_KEEPER_H

#include "os/sandbox.h"

/* gridjudge KEEPER_OPTION ARGUMENT..., with a socket to the grader as standard input. */
#define KEEPER_OPTION "--internal-keeper"

/* Adds the option and its arguments. Runs will start in the folder `start`. */
void keeper_add_arguments(struct strvec *argv, const struct policy *policy, const char *start);

/* Takes the arguments that follow the option. */
_Noreturn void keeper_serve(int count, char *const *arguments);

#endif
