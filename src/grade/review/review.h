/* Judges the requirements of a question, from a grade and a few measurements. */
#ifndef GRADE_REVIEW_REVIEW_H
#define GRADE_REVIEW_REVIEW_H

#include "grade/assess.h"

/* Takes out of the suite the rule that the question does not ask for, if there is one. */
void review_narrow_exam(struct exam *exam);

/* Gives the first grade a scorecard. */
follow_up review;

/* For a toolchain that works: "; tests: A, B". */
void put_frameworks(struct buffer *out, const struct toolchain *toolchain);

#endif
