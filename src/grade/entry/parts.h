/* A question in two parts is often answered in one file, with an entry for each. */
#ifndef GRADE_ENTRY_PARTS_H
#define GRADE_ENTRY_PARTS_H

#include "grade/entry/choose.h"

/* As entry_choose(). But where two entries fit such a question, takes the one for this part. */
bool entry_choose_for_part(struct choice *choice, const struct build *build, struct grade *grade);

#endif
