#include "cli/diagnose.h"

#include <inttypes.h>
#include <unistd.h>

#include "base/escape.h"
#include "base/io.h"

void complain(const char *format, ...)
{
    struct buffer message = {0}, line = {0};
    va_list arguments;
    va_start(arguments, format);
    put_vformat(&message, format, arguments);
    va_end(arguments);
    put_text(&line, "gridjudge: ");
    put_visible(&line, buffer_text(&message));
    put_char(&line, '\n');
    (void)write_fully(STDERR_FILENO, line.data, line.length); /* nowhere left to report it */
    buffer_free(&message);
    buffer_free(&line);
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
    complain("%s", buffer_text(&message));
    buffer_free(&message);
    return fault->code;
}

void report_notes(const char *file, struct place notes[NOTE_COUNT])
{
    static const char *const texts[NOTE_COUNT] = {
        [NOTE_TITLE] = "skipped as a title; start it with '#' to say so",
        [NOTE_FROM_ONE] = "this is off the board, and its game has no 0; if rows and columns "
                          "count from 1, use --one-based",
        [NOTE_JOINED_LINES] = "this line and the next are read as one game; if each is a game, "
                              "use --each-line",
        [NOTE_RETURNING_ID] = "this id came earlier, and starts another game here; a game's rows "
                              "must stand together"};
    static bool is_told[NOTE_COUNT]; /* advice on an option is given once a run */
    for (enum note note = 0; note < NOTE_COUNT; note++) {
        struct fault fault;
        if (!notes[note].line)
            continue;
        if (!is_told[note]) {
            fault_set(&fault, CODE_OK, notes[note], "note: %s", texts[note]);
            report_fault(file, &fault);
        }
        is_told[note] = note != NOTE_TITLE;
        notes[note] = NOWHERE;
    }
}
