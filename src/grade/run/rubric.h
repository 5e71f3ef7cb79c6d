/* Runs the groups of the suite against a submission. */
#ifndef GRADE_RUN_RUBRIC_H
#define GRADE_RUN_RUBRIC_H

#include "grade/run/batch.h"

/*
 * Fills in the result of each group of `grade`, with its failure reduced. Takes over the failure of
 * `examples`, which have been run.
 */
void rubric_run(const struct build *build, const struct entry *entry, struct tally *examples,
                struct grade *grade);

#endif
