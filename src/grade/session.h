/* The two uses of a host. Each opens and closes it, and so dies of a signal that comes. */
#ifndef GRADE_SESSION_H
#define GRADE_SESSION_H

#include "grade/report/report.h"
#include "grade/submission/roster.h"

struct session_plan {
    struct roster_request candidates;
    const char *save_folder, *feedback_folder; /* or NULL */
    const struct report_form *form;
    struct report_context context; /* less what depends on the candidates */
};

/* Grades submissions side by side, and writes their reports in the order given. */
enum exit_code session_run(struct buffer *out, struct host *host, const struct session_plan *plan);

/* Tells whether this machine can grade, in a line for the sandbox and one for each language. */
enum exit_code doctor_run(struct buffer *out, struct host *host);

#endif
