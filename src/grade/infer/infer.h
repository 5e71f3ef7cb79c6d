/* Proposes an interface for a submission. All of the grader's guessing is behind this call. */
#ifndef GRADE_INFER_INFER_H
#define GRADE_INFER_INFER_H

#include "grade/execute/facts.h"
#include "grade/settings.h"

/*
 * Fills in an empty interface. False with a refusal, or when the host has given up: `draft` then
 * gets what was found, with each missing line as a comment.
 */
bool infer(struct interface *interface, const struct build *build, struct facts *facts,
           const struct exam *exam, struct refusal *refusal, struct buffer *draft);

/* players.c */

/*
 * Fills in an empty interface, whose `game` is set, or returns false. `exam` is of the game that
 * has cells for moves, and `class` is NULL or an interface for that.
 */
bool infer_player(struct interface *interface, const struct build *build, const struct facts *facts,
                  const struct exam *exam, const struct interface *class);

/* Does its code seem to draw random numbers? */
bool uses_chance(const struct build *build);

#endif
