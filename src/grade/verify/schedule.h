/* Runs the groups of the suite against a submission. */
#ifndef GRADE_VERIFY_SCHEDULE_H
#define GRADE_VERIFY_SCHEDULE_H

#include "grade/verify/batch.h"

/*
 * Fills in the result of each group, with its failure reduced. The examples are run first, chosen
 * or not. False, with a refusal, if they show that nothing can be judged.
 */
bool schedule_run(struct group_result *results, size_t count, const struct build *build,
                  struct verifier *verifier, const struct exam *exam, struct refusal *refusal);

/* reduce.c */

/* The shortest of the first failing group's kind, or NULL. */
const struct group_result *failure_to_show(const struct group_result *results, size_t count);

/* Shrinks that one and any that is long, or finds that a game fails only after others. */
void failures_reduce(struct group_result *results, size_t count, const struct build *build,
                     const struct verifier *verifier);

#endif
