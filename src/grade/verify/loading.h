/* What it means for a verdict when a submission does not load, or loads only in part. */
#ifndef GRADE_VERIFY_LOADING_H
#define GRADE_VERIFY_LOADING_H

#include "grade/execute/facts.h"

/* False, with a refusal, if the driver did not start or the submission does not parse. */
bool check_loading(struct facts *facts, const struct build *build, struct refusal *refusal);

/* The same, if trouble in loading may be why no entry was found. */
bool check_partial_loading(struct facts *facts, const struct build *build, struct refusal *refusal);

/* Notes that matter when its functions are called. */
void note_loading(struct strvec *notes, const struct facts *facts, const struct build *build);

#endif
