/* Finds an automated player that has its own chance: never a test, nor a scripted game. */
#ifndef GRADE_INFER_PLAYERS_H
#define GRADE_INFER_PLAYERS_H

#include "grade/execute/facts.h"
#include "grade/settings.h"

/*
 * Fills in an empty interface, whose `game` is set, or returns false. `exam` is of the game that
 * has cells for moves, and `class` is NULL or an interface for that.
 */
bool infer_player(struct interface *interface, const struct build *build, const struct facts *facts,
                  const struct exam *exam, const struct interface *class);

/* Does its code seem to draw random numbers? */
bool uses_chance(const struct build *build);

#endif
