/* What a report says of an interface: the entry, the lines themselves, and what they leave out. */
#ifndef GRADE_OUTLINE_H
#define GRADE_OUTLINE_H

#include "grade/execute/facts.h"
#include "grade/grade.h"

void outline_interface(struct grade *grade, const struct interface *interface,
                       const struct facts *facts, const struct build *build);

#endif
