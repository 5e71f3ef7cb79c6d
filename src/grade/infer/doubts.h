/* Signs that games went wrong because the solution plays otherwise than we did, and by no fault. */
#ifndef GRADE_INFER_DOUBTS_H
#define GRADE_INFER_DOUBTS_H

#include "grade/infer/results.h"
#include "grade/infer/values.h"

/* What was seen, or NULL. */
const char *find_doubt(const struct terms *terms, const struct evidence *evidence,
                       const struct results *results);

#endif
