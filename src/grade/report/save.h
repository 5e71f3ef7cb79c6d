/* What is kept of a grade in files. A fault's message is about the outdir's folder. */
#ifndef GRADE_REPORT_SAVE_H
#define GRADE_REPORT_SAVE_H

#include "base/outdir.h"
#include "grade/report/report.h"

/*
 * Keeps each reported case as NAME-GROUP.in, .out and .found. Unless `number` is 0 it goes in
 * front, since submissions from different folders often share a name.
 */
bool save_failures(const struct grade *grade, const struct candidate *candidate,
                   const struct outdir *outdir, size_t number, struct fault *fault);

/* Keeps the text report on a candidate's grades as STEM.txt, fit to be sent to them. */
bool save_feedback(struct grade *const *grades, const struct report_context *context,
                   const struct outdir *outdir, struct fault *fault);

#endif
