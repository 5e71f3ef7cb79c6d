/* Turns a group's first failure into the one that is reported. */
#ifndef GRADE_REDUCE_H
#define GRADE_REDUCE_H

#include "grade/trial.h"

/* Shrinks a WA or an RE, or finds that the game fails only after others. */
void failure_reduce(struct failure *failure, const struct submission *submission);

#endif
