/* The forms in which grades are written. */
#ifndef GRADE_REPORT_H
#define GRADE_REPORT_H

#include "grade/grader.h"

struct report_context {
    const struct grader *grader;
    const char *game_name;
    const char *options;       /* those that a command must repeat to get the same verdict */
    const char *suite_options; /* and those that it needs to meet the same cases */
    size_t name_width;         /* of the longest submission name, as shown */
};

struct report_form {
    void (*begin)(struct buffer *out, const struct report_context *context); /* may be NULL */
    void (*put)(struct buffer *out, const struct report_context *context,
                const struct grade *grade);
};

extern const struct report_form text_report, table_report, json_report, csv_report;

static inline double grade_score(const struct grade *grade)
{
    return (double)grade->passed_count / (double)grade->group_count;
}

/* What came back, an answer a line where it was a list. */
void put_found_answers(struct buffer *out, const struct grade *grade,
                       const struct failure *failure);

#endif
