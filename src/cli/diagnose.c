#include "cli/diagnose.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "base/escape.h"
#include "base/io.h"

static void write_line(const char *message)
{
    struct buffer line = {0};
    put_text(&line, "gridjudge: ");
    put_visible(&line, message);
    put_char(&line, '\n');
    (void)write_fully(STDERR_FILENO, line.data, line.length); /* nowhere left to report it */
    buffer_free(&line);
}

void complain(const char *format, ...)
{
    char message[8192];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    write_line(message);
}

void put_fault(struct buffer *out, const char *file, const struct fault *fault)
{
    put_text(out, file);
    if (fault->place.line > 0)
        put_format(out, ":%" PRIu64 ":%" PRIu64, fault->place.line, fault->place.column);
    put_format(out, ": %s", fault->message);
}

enum exit_code report_fault(const char *file, const struct fault *fault)
{
    struct buffer message = {0};
    put_fault(&message, file, fault);
    write_line(buffer_text(&message));
    buffer_free(&message);
    return fault->code;
}

void note_skipped_title(const char *file, struct place *title)
{
    if (title->line > 0)
        report_fault(file,
                     &(struct fault){CODE_OK, *title,
                                     "note: skipped as a title; start it with '#' to say so"});
    *title = NOWHERE;
}
