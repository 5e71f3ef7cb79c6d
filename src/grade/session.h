/* Grades a list of submissions side by side, and writes their reports in the order given. */
#ifndef GRADE_SESSION_H
#define GRADE_SESSION_H

#include "grade/assess.h"
#include "grade/report/report.h"
#include "grade/submission/roster.h"

#define SANDBOX_CHOICES "auto|on|off"
enum sandbox_choice { SANDBOX_AUTO, SANDBOX_ON, SANDBOX_OFF };

struct session_plan {
    struct roster_request candidates;

    follow_up *follow_up; /* or NULL */
    enum sandbox_choice sandbox;
    const char *save_folder, *feedback_folder; /* or NULL */
    const struct report_form *form;
    struct report_context context; /* less what depends on the sandbox and the candidates */
    struct buffer *out;
    bool shows_progress;
    void (*complain)(const char *format, ...);
};

/* Dies of a signal that comes, once all is cleared away. */
enum exit_code session_run(const struct session_plan *plan);

#endif
