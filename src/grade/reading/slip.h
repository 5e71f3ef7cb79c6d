/* A game's ruling under a reading, explained in the solution's own terms. */
#ifndef GRADE_READING_SLIP_H
#define GRADE_READING_SLIP_H

#include "grade/grade.h"
#include "grade/reading/claims.h"

/*
 * Fills an empty ruling. When the game failed because a call raised, it returns that raise, and
 * leaves the verdict and the reason to the caller.
 */
const struct json *rule_on_claims(struct ruling *ruling, const struct reading *reading,
                                  const struct recording *recording, bool color);

#endif
