/* Turns the groups' first failures into those that are reported. */
#ifndef GRADE_VERIFY_REDUCE_H
#define GRADE_VERIFY_REDUCE_H

#include "grade/verify/batch.h"

/* The shortest of the first failing group's kind, or NULL. */
const struct group_result *failure_to_show(const struct group_result *results, size_t count);

/* Shrinks that one and any that is long, or finds that a game fails only after others. */
void failures_reduce(struct group_result *results, size_t count, const struct build *build,
                     const struct verifier *verifier);

#endif
