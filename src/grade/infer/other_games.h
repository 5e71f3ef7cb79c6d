/* Plays the other games that a console offers: with the other mark, and after the first. */
#ifndef GRADE_INFER_OTHER_GAMES_H
#define GRADE_INFER_OTHER_GAMES_H

#include "grade/infer/reading.h"

/* Adds an `unread` line if one of them does not begin, or is not played as well as the first. */
void check_other_games(struct prober *prober, struct reading *reading);

#endif
