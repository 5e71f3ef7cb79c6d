/* Signs that places which agree with the rules may yet not be telling the result. */
#ifndef GRADE_INFER_RESULT_DOUBTS_H
#define GRADE_INFER_RESULT_DOUBTS_H

#include "grade/infer/results.h"

/* For results.c: adds `unread` lines, once the wins and the draws have been bound. */
void doubt_results(struct results *results);

#endif
