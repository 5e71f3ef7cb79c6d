/* The forms in which grades are written. */
#ifndef GRADE_REPORT_REPORT_H
#define GRADE_REPORT_REPORT_H

#include "grade/grade.h"

struct report_context {
    const struct settings *settings;
    const struct exam *exam;
    bool has_sandbox;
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
    return (double)grade->passed_count / (double)grade->scored_count;
}

#endif
