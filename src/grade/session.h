/* Grades a list of submissions side by side, and writes their reports in the order given. */
#ifndef GRADE_SESSION_H
#define GRADE_SESSION_H

#include "grade/report/report.h"

#define SANDBOX_CHOICES "auto|on|off"
enum sandbox_choice { SANDBOX_AUTO, SANDBOX_ON, SANDBOX_OFF };

struct session_plan {
    char *const *names; /* of files and folders; or one, for `command` */
    size_t count;
    char *const *command; /* or NULL */
    enum sandbox_choice sandbox;
    const char *save_folder, *feedback_folder; /* or NULL */
    const struct report_form *form;
    struct report_context context;
    struct buffer *out;
    bool shows_progress;
    void (*complain)(const char *format, ...);
};

/* Dies of a signal that comes, once all is cleared away. */
enum exit_code session_run(const struct session_plan *plan);

#endif
