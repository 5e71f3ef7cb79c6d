/* The small pieces that the forms share. */
#include "base/text.h"
#include "grade/report/text.h"

#define ELLIPSIS "..."

void put_colored(struct buffer *out, const struct report_context *context, const char *text,
                 enum verdict verdict, size_t width)
{
    const char *color = verdict == VERDICT_AC ? "32" : verdict >= VERDICT_NG ? "33" : "1;31";
    if (context->settings->color && !context->is_for_candidate)
        put_format(out, "\033[%sm%-*s\033[m", color, (int)width, text);
    else
        put_format(out, "%-*s", (int)width, text);
}

bool put_unchecked(struct buffer *out, const char *lead, const struct grade *grade)
{
    put_text(out, grade->unchecked.count > 0 ? lead : "");
    put_joined(out, &grade->unchecked, ", ");
    return grade->unchecked.count > 0;
}

void put_score(struct buffer *out, const struct grade *grade, const char *for_none)
{
    if (grade->verdict == VERDICT_NG)
        put_text(out, for_none);
    else
        put_format(out, "%g",
                   (double)grade->passed_count / (double)GREATER(grade->scored_count, 1));
}

void put_sandbox_warning(struct buffer *out, const struct report_context *context)
{
    if (!context->settings->has_sandbox)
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
