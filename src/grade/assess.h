/* Takes one submission through every stage, from its path to its verdict. */
#ifndef GRADE_ASSESS_H
#define GRADE_ASSESS_H

#include "grade/candidate.h"
#include "grade/execute/facts.h"
#include "grade/grade.h"

/* More work on the finished grades. `build` is NULL if the submission cannot be run. */
typedef void follow_up(struct grade *const *grades, size_t count, const struct build *build,
                       struct facts *facts);

/* Fills in a fresh grade for each part of the question, from one build. `then` may be NULL. */
void assess(const struct host *host, const struct candidate *candidate, struct grade *const *grades,
            size_t count, follow_up *then);

#endif
