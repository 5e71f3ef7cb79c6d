/* The ruling on a game that was never answered: its process ended, or a call raised. */
#ifndef GRADE_RUN_ENDING_H
#define GRADE_RUN_ENDING_H

#include "base/json.h"
#include "grade/grade.h"
#include "grade/submission/build.h"

/* These fill an empty ruling. */
void rule_on_ending(struct ruling *ruling, const struct build *build, struct run_result *run);
void rule_on_raise(struct ruling *ruling, const struct build *build, const struct json *raised);

#endif
