/* The forms in which grades are written. */
#ifndef GRADE_REPORT_REPORT_H
#define GRADE_REPORT_REPORT_H

#include "base/outdir.h"
#include "grade/candidate.h"
#include "grade/grade.h"

/* The user's options, for the command that shows a failure again. */
struct repeat_options {
    /* As shell words: those that bear on a verdict, choose our cases, and give the user's. */
    struct buffer for_verdict, for_suite, for_custom;
    const struct strvec *case_paths;
    const char *interface_path, *interface_text; /* or NULL */
};

struct report_context {
    const struct settings *settings;
    const struct exam *exams; /* one for each part of the question; all have the same groups */
    size_t part_count;
    const struct repeat_options *options;
    size_t name_width; /* of the longest submission name, as shown */
    size_t line_width; /* of the terminal, or 0 */

    /* In `begin` there is no candidate, and the card is blank. */
    const struct candidate *candidate;
    struct grade *const *grades;  /* one for each part */
    const struct scorecard *card; /* NULL unless it is a review */
    bool is_for_candidate;        /* who is to see no colour, seed, or path of this machine */
};

/* How many grades have each verdict, and under SKIP how many were never finished. */
struct totals {
    size_t of[VERDICT_SKIP + 1];
};

/* Any may be NULL. `put` is for one part of the question, and `put_whole` for all at once. */
struct report_form {
    void (*begin)(struct buffer *out, const struct report_context *context);
    void (*put)(struct buffer *out, const struct report_context *context,
                const struct grade *grade);
    void (*put_whole)(struct buffer *out, const struct report_context *context);
    void (*end)(struct buffer *out, const struct totals *totals);
    bool is_for_candidate;
};

extern const struct report_form text_report, table_report, json_report, csv_report, junit_report,
    gradescope_report, interface_report;

/* For a review. Gradescope's form serves that too. */
extern const struct report_form scorecard_text, scorecard_table, scorecard_json, scorecard_csv,
    scorecard_junit;

/*
 * Readies a finished grade for any form: lists all that was not checked, and drops a terminal's
 * colours and controls from what it quotes. Its reason and its evidence are then strings.
 */
void grade_tidy(struct grade *grade);

/* Makes all later reports fit for the candidate, by cutting each path in the grades to its name. */
void address_candidate(struct report_context *context);

void put_grades(struct buffer *out, const struct report_form *form,
                const struct report_context *context);

/*
 * Keeps each reported case as NAME-GROUP.in, .out and .found. Unless `number` is 0 it goes in
 * front, since submissions from different folders often share a name. A fault's message, here and
 * below, is about the folder.
 */
bool save_failures(const struct grade *grade, const struct candidate *candidate,
                   const struct outdir *outdir, size_t number, struct fault *fault);

/* Addresses the candidate, and keeps the text report as STEM.txt. */
bool save_feedback(struct report_context *context, const struct outdir *outdir,
                   struct fault *fault);

#endif
