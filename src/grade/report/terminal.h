/* What the reports for people share. */
#ifndef GRADE_REPORT_TERMINAL_H
#define GRADE_REPORT_TERMINAL_H

#include "grade/report/report.h"

enum { GAP = 2 }; /* between columns */

/* Padded to `width`, and in the verdict's colour if colour is wanted. */
void put_colored(struct buffer *out, const struct settings *settings, const char *text,
                 enum verdict verdict, size_t width);

/* A table's first cell, and the gap after it. */
void put_name_cell(struct buffer *out, const struct report_context *context, const char *name);

void put_sandbox_warning(struct buffer *out, const struct report_context *context);

/* At most `width` characters of a text that is safe already. Returns how many it wrote. */
size_t put_clipped(struct buffer *out, const char *text, size_t width);

#endif
