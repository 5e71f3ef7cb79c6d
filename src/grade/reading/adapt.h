/* The suite is written for the statement. This holds a reading only to what the open question asks.
 */
#ifndef GRADE_READING_ADAPT_H
#define GRADE_READING_ADAPT_H

#include "grade/calls/playthrough.h"
#include "grade/reading/reading.h"
#include "suite/suite.h"

/*
 * Drops the attempts that are not to be tried. With `plays_on`, a game with a bad attempt is played
 * to its end, since that may be the only way to see what the attempt did. False, with nothing to
 * free, when the game cannot be put to this reading.
 */
bool adapt_game(struct playthrough *game, const struct reading *reading,
                const struct script *script, bool plays_on);

/* False for a group that is about nothing but attempts that are not tried. */
bool group_suits(const struct suite_group *group, const struct reading *reading);

/* Does the game end in a draw that must be told, and that nothing tells? */
bool leaves_draw_untold(const struct reading *reading, const struct script *script);

#endif
