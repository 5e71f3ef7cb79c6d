/* How a solution takes attempts that it must refuse, where that changes how they are put to it. */
#ifndef GRADE_INFER_REFUSALS_H
#define GRADE_INFER_REFUSALS_H

#include "grade/infer/reading.h"

/* Adds any `valid` or `skip` lines to a class's reading. Returns whether its move has a check. */
bool read_refusals(struct prober *prober, struct reading *reading);

/* Adds any `retry` and `pause` lines to a console's. */
void read_console_refusals(struct prober *prober, struct reading *reading);

#endif
