/* A violation in words, with the calls that led to it. */
#ifndef GRADE_VERIFY_EXPLAIN_H
#define GRADE_VERIFY_EXPLAIN_H

#include "grade/grade.h"
#include "grade/verify/claims.h"

/* Fills an empty ruling. */
void rule_on_violation(struct ruling *ruling, const struct build *build,
                       const struct violation *violation, const struct recording *recording);

#endif
