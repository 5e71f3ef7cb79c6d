#include "grade/report/terminal.h"

#include "base/escape.h"
#include "base/text.h"

#define ELLIPSIS "..."

void put_colored(struct buffer *out, const struct settings *settings, const char *text,
                 enum verdict verdict, size_t width)
{
    const char *color = verdict == VERDICT_AC ? "32" : verdict >= VERDICT_NG ? "33" : "1;31";
    if (settings->color)
        put_format(out, "\033[%sm%-*s\033[m", color, (int)width, text);
    else
        put_format(out, "%-*s", (int)width, text);
}

void put_name_cell(struct buffer *out, const struct report_context *context, const char *name)
{
    put_visible(out, name);
    put_spaces(out, GAP + context->name_width - LESSER(visible_width(name), context->name_width));
}

void put_sandbox_warning(struct buffer *out, const struct report_context *context)
{
    if (!context->has_sandbox)
        put_text(out, NO_SANDBOX_NOTE "\n");
}

size_t put_clipped(struct buffer *out, const char *text, size_t width)
{
    size_t count = 0, kept = 0;
    for (size_t i = 0; text[i]; i++)
        if (!utf8_continues(text[i]) && count++ + strlen(ELLIPSIS) <= width)
            kept = i;
    put_bytes(out, text, count > width ? kept : strlen(text));
    put_text(out, count > width ? ELLIPSIS : "");
    return LESSER(count, width);
}
