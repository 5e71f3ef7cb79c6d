/* Fixes a reading before the suite runs, and says what it covers. */
#ifndef GRADE_ENTRY_SETTLE_H
#define GRADE_ENTRY_SETTLE_H

#include "grade/entry/search.h"
#include "grade/grade.h"

/* Gives `grade` the reading's sentence, and a note for each thing that will go unchecked. */
void finding_settle(struct finding *finding, struct lab *lab, const struct settings *settings,
                    struct grade *grade);

#endif
