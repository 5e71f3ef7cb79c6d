/* Turns a group's first failure into the one that is reported. */
#ifndef GRADE_VERIFY_REDUCE_H
#define GRADE_VERIFY_REDUCE_H

#include "grade/verify/batch.h"

/* Shrinks a WA or an RE, or finds that the game fails only after others. */
void failure_reduce(struct ruling *failure, const struct build *build,
                    const struct verifier *verifier);

#endif
