/* Finds out how a submission is to be called. */
#ifndef GRADE_ENTRY_H
#define GRADE_ENTRY_H

#include "grade/trial.h"

/*
 * Sets the submission's entry, and leaves its trial on the examples in `examples`, for the caller
 * to free. False when there is nothing to grade, as for submission_prepare().
 */
bool entry_choose(struct submission *submission, struct grade *grade, struct trial *examples);

#endif
