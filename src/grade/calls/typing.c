#include "grade/calls/typing.h"

#include <string.h>

#include "base/escape.h"

void put_typed_game(struct buffer *out, const struct take *take)
{
    if (take->plan->opening)
        put_format(out, "%s\n", take->plan->opening);
    for (size_t i = 0; i < take->script->count; i++) {
        put_typed_move(out, &(struct occasion){take->plan, take->script, take->events, i}, false);
        put_char(out, '\n');
    }
}

/* Past so many more marks, or at the end. */
static const char *skip_lines(const char *text, const char *end, int count)
{
    for (; count > 0 && text < end; count--) {
        const char *mark = memchr(text + 1, TYPED_MARK, (size_t)(end - text - 1));
        text = mark ? mark : end;
    }
    return text;
}

/* A line editor echoes the line, which is no reply to it. Moves `typed` on to the next line. */
static size_t echo_length(const char *text, const char *end, const char **typed)
{
    size_t length = strcspn(*typed, "\n");
    bool is_echoed = (size_t)(end - text) >= length + 2 && memcmp(text, *typed, length) == 0 &&
                     memcmp(text + length, "\r\n", 2) == 0;
    *typed += length + ((*typed)[length] != '\0');
    return is_echoed ? length + 2 : 0;
}

static void put_step(struct buffer *out, const char *text, const char *end, const char **typed)
{
    struct buffer printed = {0};
    for (const char *at = text; at < end; at++) {
        if (at > text)
            put_char(&printed, (char)(*at == TYPED_MARK ? '\n' : *at));
        if (*at == TYPED_MARK)
            at += echo_length(at + 1, end, typed);
    }
    put_text(out, "{\"returned\":null,\"printed\":");
    put_json_bytes(out, buffer_text(&printed), printed.length);
    put_char(out, '}');
    buffer_free(&printed);
}

/* Whatever it does once the game is over is no fault. */
bool put_console_steps(struct buffer *out, const struct take *take, const struct run_result *run)
{
    const char *end = run->output.data + run->output.length;
    const char *text =
        run->output.length > 0 ? memchr(run->output.data, TYPED_MARK, run->output.length) : NULL;
    size_t count = 0;
    struct buffer game = {0};
    put_typed_game(&game, take);
    const char *typed = buffer_text(&game);
    if (text && take->plan->opening) {
        text = skip_lines(text, end, 1);
        typed = strchr(typed, '\n') + 1;
    }
    put_char(out, '[');
    for (; text && text < end; count++) {
        const char *next = skip_lines(text, end, *take->plan->separator == '\n' ? 2 : 1);
        put_text(out, count > 0 ? "," : "");
        put_step(out, text, next, &typed);
        text = next;
    }
    put_char(out, ']');
    buffer_free(&game);
    bool is_over =
        count > 0 && count == take->script->count && take->events[count - 1].status != STATUS_OPEN;
    return run_succeeded(run) || run->usage.ending == ENDED_WAITING || is_over;
}
