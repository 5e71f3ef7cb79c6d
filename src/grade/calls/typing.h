/* A game as it is typed to a console program, and what the program showed, as a driver's steps. */
#ifndef GRADE_CALLS_TYPING_H
#define GRADE_CALLS_TYPING_H

#include "grade/calls/steps.h"
#include "os/run.h"

void put_typed_game(struct buffer *out, const struct take *take);

/* Writes a step for each move that it read. False when it ended badly before the game did. */
bool put_console_steps(struct buffer *out, const struct take *take, const struct run_result *run);

#endif
