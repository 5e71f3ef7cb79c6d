/* What the two reports for people share. */
#ifndef GRADE_REPORT_TERMINAL_H
#define GRADE_REPORT_TERMINAL_H

#include "grade/report/report.h"

/* Padded to `width`, and coloured if that is wanted. */
void put_verdict(struct buffer *out, const struct settings *settings, enum verdict verdict,
                 int width);

void put_sandbox_warning(struct buffer *out, const struct report_context *context);

/* At most `width` characters of a text that is safe already. Returns how many it wrote. */
size_t put_clipped(struct buffer *out, const char *text, size_t width);

#endif
