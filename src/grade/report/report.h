/* The forms in which grades are written. */
#ifndef GRADE_REPORT_REPORT_H
#define GRADE_REPORT_REPORT_H

#include "grade/candidate.h"
#include "grade/grade.h"

#define NO_SANDBOX_NOTE "Graded without a sandbox."

struct repeat_options;

struct report_context {
    const struct settings *settings;
    const struct exam *exams; /* one for each part of the question; all have the same groups */
    size_t part_count;
    bool has_sandbox;
    const struct repeat_options *options;
    const struct candidate *candidate; /* NULL in `begin` */
    bool is_for_candidate;             /* who is to see no seed, and no path of this machine */
    size_t name_width;                 /* of the longest submission name, as shown */
    size_t line_width;                 /* of the terminal, or 0 */
};

/* How many grades have each verdict, and under SKIP how many were never finished. */
struct totals {
    size_t of[VERDICT_SKIP + 1];
};

/* Any may be NULL. `put` is for one part of the question, and `put_parts` for all at once. */
struct report_form {
    void (*begin)(struct buffer *out, const struct report_context *context);
    void (*put)(struct buffer *out, const struct report_context *context,
                const struct grade *grade);
    void (*put_parts)(struct buffer *out, const struct report_context *context,
                      struct grade *const *grades);
    void (*end)(struct buffer *out, const struct totals *totals);
};

extern const struct report_form text_report, table_report, json_report, csv_report, junit_report,
    gradescope_report, interface_report;

/* For grades with a scorecard. Gradescope's form serves those too. */
extern const struct report_form scorecard_text, scorecard_table, scorecard_json, scorecard_csv,
    scorecard_junit;

/* Writes a candidate's grades, one for each part. */
static inline void put_grades(struct buffer *out, const struct report_form *form,
                              const struct report_context *context, struct grade *const *grades)
{
    for (size_t i = 0; form->put && i < context->part_count; i++)
        form->put(out, context, grades[i]);
    if (form->put_parts)
        form->put_parts(out, context, grades);
}

static inline double grade_score(const struct grade *grade)
{
    return grade->passed_count == 0 ? 0 : (double)grade->passed_count / (double)grade->scored_count;
}

/* The verdict that a requirement is shown as. */
static inline enum verdict item_verdict(const struct item *item)
{
    return item->status == MET ? VERDICT_AC : item->status == NOT_MET ? VERDICT_WA : VERDICT_NG;
}

static inline const char *grade_game(const struct grade *grade)
{
    return grade->exam->selection.name->name;
}

#endif
