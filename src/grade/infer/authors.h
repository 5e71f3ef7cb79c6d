/* Sees whether a folder holds the solutions of several people, who must not share one verdict. */
#ifndef GRADE_INFER_AUTHORS_H
#define GRADE_INFER_AUTHORS_H

#include "grade/infer/entry.h"

/* A sentence that names the other files that may be meant, or NULL if `entry` stands alone. */
const char *find_other_solutions(struct prober *prober, const struct finding *entry);

#endif
