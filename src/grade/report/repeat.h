/* The command that shows a failure again. */
#ifndef GRADE_REPORT_REPEAT_H
#define GRADE_REPORT_REPEAT_H

#include "grade/report/report.h"

/* With its heading. Writes nothing where no command would do it for the report's reader. */
void put_repeat_command(struct buffer *out, const struct report_context *context,
                        const struct grade *grade, const struct group_result *result);

#endif
