/* One submission, from its name to its grade. */
#ifndef GRADE_ASSESS_H
#define GRADE_ASSESS_H

#include "grade/grader.h"

/* `grade` has its name and command, and is otherwise zero. */
void assess(const struct grader *grader, struct grade *grade);
void grade_free(struct grade *grade);

/* The reason for a failure, with what its circumstances add. One line. */
void put_failure_reason(struct buffer *out, const struct grade *grade,
                        const struct group_result *result);

/* A failing game on one line, or its header and length when it is too long for that. */
void put_failing_game(struct buffer *out, const struct script *script);
bool fits_on_a_line(const struct script *script);

#endif
