/* What loading a submission showed, besides what it defines. */
#ifndef GRADE_ENTRY_LOADING_H
#define GRADE_ENTRY_LOADING_H

#include "grade/calls/perform.h"
#include "grade/grade.h"

/* Adds notes to `grade`. False when that settles it, or the host has given up. */
bool load_and_describe(struct performer *performer, struct description *description,
                       struct grade *grade);

/* With no entry in sight, trouble in loading is the likely cause. False when it settles the grade.
 */
bool refuse_for_loading(struct description *description, const struct build *build,
                        struct grade *grade);

#endif
