/* Standard error: every message is one line, with unprintable bytes escaped. */
#ifndef CLI_DIAGNOSE_H
#define CLI_DIAGNOSE_H

#include "base/buffer.h"
#include "input/reader.h"

/* "gridjudge: MESSAGE". */
PRINTF_LIKE(1) void complain(const char *format, ...);

/* "gridjudge: FILE:LINE:COLUMN: MESSAGE". Returns the fault's code. */
enum exit_code report_fault(const char *file, const struct fault *fault);

/* Tells a reader's notes, and clears them. */
void report_notes(const char *file, struct place notes[NOTE_COUNT]);

/* "FILE:LINE:COLUMN: MESSAGE", unescaped. */
void put_fault(struct buffer *out, const char *file, const struct fault *fault);

#endif
