/* The verdict on an automated player that has its own chance. */
#ifndef GRADE_VERIFY_PLAYER_H
#define GRADE_VERIFY_PLAYER_H

#include "grade/grade.h"
#include "grade/interface/interface.h"
#include "grade/submission/build.h"

/*
 * Fills in an empty result, but for its group. `exam` is of the game that has cells for moves.
 * False with a refusal, or when the host has given up.
 */
bool verify_player(struct group_result *result, const struct build *build,
                   const struct interface *interface, const struct exam *exam,
                   struct refusal *refusal);

#endif
