/* The ways to call a submission that its game's statement describes. */
#ifndef GRADE_ENTRY_STATEMENT_H
#define GRADE_ENTRY_STATEMENT_H

#include "grade/entry/fit.h"

/* How plainly a routine is offered as the answer, and not as a helper that happens to fit. */
enum standing { MERELY_FITS, TAKES_THE_MOVES, IS_A_NAMED_CLASS, IS_THE_SOLUTION };

enum standing plan_standing(const struct plan *plan);

/* The highest standing first, and among equals the last defined. */
struct plans statement_plans(const struct facts *facts, const struct selection *selection);

/* "takes 3 parameters; ...", for a routine that is in no plan. */
void put_misfit(struct buffer *out, const struct routine *routine,
                const struct selection *selection);

#endif
