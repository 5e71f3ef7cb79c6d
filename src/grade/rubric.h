/* Runs the groups of the suite against a submission. */
#ifndef GRADE_RUBRIC_H
#define GRADE_RUBRIC_H

#include "grade/trial.h"

/*
 * Fills in the result of each group of `grade`, with its failure reduced. Takes over `examples`,
 * the trial that chose the entry.
 */
void rubric_run(const struct submission *submission, struct grade *grade, struct trial *examples);

#endif
