/* Plays a second game at a console that offers one, to see that the first left nothing behind. */
#ifndef GRADE_INFER_REMATCH_H
#define GRADE_INFER_REMATCH_H

#include "grade/infer/reading.h"

/* Adds an `unread` line if a second game does not begin, or is not played as well as the first. */
void check_rematch(struct prober *prober, struct reading *reading);

#endif
