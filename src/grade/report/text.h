/* The report for people on one submission, in the pieces that other forms quote. */
#ifndef GRADE_REPORT_TEXT_H
#define GRADE_REPORT_TEXT_H

#include "grade/report/report.h"

/* The verdict, each group's, and the notes. */
void put_summary(struct buffer *out, const struct report_context *context,
                 const struct grade *grade);

/* The end of that: the interface and the notes, less those of `earlier`, which may be NULL. */
void put_findings(struct buffer *out, const struct report_context *context,
                  const struct grade *grade, const struct grade *earlier);

/* The game that a group failed on, what went wrong, and how to repeat it. */
void put_failure(struct buffer *out, const struct report_context *context,
                 const struct grade *grade, const struct group_result *result);

/* The same for the grade's shortest failure, under a heading. False if it has none. */
bool put_shortest_failure(struct buffer *out, const struct report_context *context,
                          const struct grade *grade);

#endif
