/* Takes out of a report what is of no use to its reader. */
#ifndef GRADE_REPORT_PLAIN_H
#define GRADE_REPORT_PLAIN_H

#include "grade/report/report.h"

/* Drops a terminal's colours and screen controls from what the grade quotes of a solution. */
void grade_make_plain(struct grade *grade);

/*
 * In a report for the candidate, takes our own colours out of what was written since `start`, and
 * cuts each path in it down to its last part.
 */
void edit_for_candidate(struct buffer *out, size_t start, const struct report_context *context);

#endif
