/* Takes one submission through every stage, from its path to its verdict. */
#ifndef GRADE_ASSESS_H
#define GRADE_ASSESS_H

#include "grade/candidate.h"
#include "grade/execute/facts.h"
#include "grade/grade.h"

/* Fills in a fresh grade for each part of the question. The submission is built once. */
void assess(const struct host *host, const struct settings *settings,
            const struct candidate *candidate, struct grade *const *grades, size_t count);

/* The same, and then calls `follow_up`, whose `build` is NULL if the submission cannot be run. */
void assess_then(const struct host *host, const struct settings *settings,
                 const struct candidate *candidate, struct grade *const *grades, size_t count,
                 void (*follow_up)(struct grade *const *grades, size_t count,
                                   const struct build *build, struct facts *facts));

#endif
