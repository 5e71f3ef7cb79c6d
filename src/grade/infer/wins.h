/* Which places are held to the wins. For results.c. */
#ifndef GRADE_INFER_WINS_H
#define GRADE_INFER_WINS_H

#include "grade/infer/results.h"

/* The draws have been bound. */
void bind_wins(struct results *results, const struct evidence *evidence);

#endif
