/* The forms in which grades are written. */
#ifndef GRADE_REPORT_REPORT_H
#define GRADE_REPORT_REPORT_H

#include "grade/grade.h"

struct report_context {
    const struct settings *settings;
    const struct exam *exams; /* one for each part of the question; all have the same groups */
    size_t part_count;
    bool has_sandbox;
    const char *options;       /* those that a command must repeat to get the same verdict */
    const char *suite_options; /* and those that it needs to meet the same cases; or NULL */
    size_t name_width;         /* of the longest submission name, as shown */
    size_t line_width;         /* of the terminal, or 0 */
};

/* How many grades have each verdict, and under SKIP how many were never finished. */
struct totals {
    size_t of[VERDICT_SKIP + 1];
};

/* Only `put` is needed. */
struct report_form {
    void (*begin)(struct buffer *out, const struct report_context *context);
    void (*put)(struct buffer *out, const struct report_context *context,
                const struct grade *grade);
    void (*end)(struct buffer *out, const struct totals *totals);
};

extern const struct report_form text_report, table_report, json_report, csv_report;

static inline double grade_score(const struct grade *grade)
{
    return (double)grade->passed_count / (double)grade->scored_count;
}

static inline const char *grade_game(const struct grade *grade)
{
    return grade->exam->selection.name->name;
}

#endif
