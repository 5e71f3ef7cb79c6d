/*
 * A keeper is this same binary, started by the grader, perhaps as process 1 of a sandbox. It is the
 * parent of what it runs, so it sees the time, memory and signals that bubblewrap would hide, and
 * verdicts come from the same code with a sandbox and without. One keeper serves many runs.
 */
#ifndef OS_KEEPER_H
#define OS_KEEPER_H

/* gridjudge KEEPER_OPTION SCRATCH FOLDER, with a socket to the grader as standard input. */
#define KEEPER_OPTION "--internal-keeper"

/* Runs start in `folder`, and `scratch` is emptied after each. */
_Noreturn void keeper_serve(const char *scratch, const char *folder);

#endif
