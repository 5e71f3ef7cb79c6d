/* One submission, from its name to its grade. */
#ifndef GRADE_ASSESS_H
#define GRADE_ASSESS_H

#include "grade/grader.h"

/* `grade` has its name and command, and is otherwise zero. */
void assess(const struct grader *grader, struct grade *grade);
void grade_free(struct grade *grade);

#endif
