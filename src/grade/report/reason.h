/* A failure in a line of words, as every report gives it. */
#ifndef GRADE_REPORT_REASON_H
#define GRADE_REPORT_REASON_H

#include "grade/grade.h"

/* The reason for a failure, with what its circumstances add. One line. */
void put_failure_reason(struct buffer *out, const struct grade *grade,
                        const struct group_result *result);

/* The same, less what the move did. */
void put_brief_reason(struct buffer *out, const struct grade *grade,
                      const struct group_result *result);

/* A failing game on one line, or its header and length when it is too long for that. */
void put_failing_game(struct buffer *out, const struct script *script);
bool fits_on_a_line(const struct script *script);

#endif
