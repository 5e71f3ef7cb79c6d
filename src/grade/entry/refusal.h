/* Says why a submission is not graded, and what was tried. Each settles the grade, and returns
 * false. */
#ifndef GRADE_ENTRY_REFUSAL_H
#define GRADE_ENTRY_REFUSAL_H

#include "grade/entry/choose.h"

/* `tried` is the plans in the statement's form. */
bool refuse_for_no_entry(const struct build *build, const struct facts *facts,
                         const struct plans *tried, struct grade *grade);
bool refuse_for_form(const struct build *build, struct choice *choice, const struct plans *tried,
                     struct grade *grade);
bool refuse_unstarted(const struct build *build, int error, struct grade *grade);

#endif
