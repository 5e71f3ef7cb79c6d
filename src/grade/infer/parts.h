/* In a question of two parts, which entry answers which. */
#ifndef GRADE_INFER_PARTS_H
#define GRADE_INFER_PARTS_H

#include "grade/infer/entry.h"

/* Returns `first`, which is the best entry of all, unless it has a rival for the prober's part. */
struct finding find_entry_for_part(struct prober *prober, struct finding first);

#endif
