#include "grade/calls/typing.h"

#include <string.h>

#include "base/escape.h"

void put_typed_game(struct buffer *out, const struct take *take)
{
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

static void put_step(struct buffer *out, const char *text, const char *end)
{
    struct buffer printed = {0};
    for (text++; text < end; text++)
        put_char(&printed, (char)(*text == TYPED_MARK ? '\n' : *text));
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
    put_char(out, '[');
    for (; text && text < end; count++) {
        const char *next = skip_lines(text, end, *take->plan->separator == '\n' ? 2 : 1);
        put_text(out, count > 0 ? "," : "");
        put_step(out, text, next);
        text = next;
    }
    put_char(out, ']');
    bool is_over =
        count > 0 && count == take->script->count && take->events[count - 1].status != STATUS_OPEN;
    return run_succeeded(run) || run->usage.ending == ENDED_WAITING || is_over;
}
