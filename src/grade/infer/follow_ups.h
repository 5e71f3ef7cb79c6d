/* Some designs leave it to the caller to pass the turn, or to have the result worked out. */
#ifndef GRADE_INFER_FOLLOW_UPS_H
#define GRADE_INFER_FOLLOW_UPS_H

#include "grade/infer/reading.h"

/* As read_draft(), with any `then` lines that make the reading fit better. */
struct reading read_with_follow_ups(struct prober *prober, struct draft_lines draft);

#endif
