#include "grade/report/reason.h"

#include "output/canonical.h"

enum { MOST_MOVES_ON_A_LINE = 40 };

bool fits_on_a_line(const struct script *script)
{
    return script->count <= MOST_MOVES_ON_A_LINE;
}

void put_failing_game(struct buffer *out, const struct script *script)
{
    if (fits_on_a_line(script)) {
        put_script_line(out, script);
        return;
    }
    put_header(out, &script->setup);
    put_format(out, " with %zu moves", script->count);
}

static bool fails_only_when_large(const struct grade *grade, const struct group_result *result)
{
    return strcmp(result->group->name, GROUP_LARGE) == 0 && grade->passed_count > 0 &&
           grade->passed_count + 1 == grade->scored_count;
}

void put_failure_reason(struct buffer *out, const struct grade *grade,
                        const struct group_result *result)
{
    const struct ruling *ruling = &result->failure;
    if (result->failure.needs_other_games)
        put_text(out, "state kept between games: this one passes alone, but after others, ");
    put_bytes(out, ruling->reason.data, ruling->reason.length);
    if (fails_only_when_large(grade, result))
        put_text(out, "; its answers were right on small boards and short games");
}

void put_brief_reason(struct buffer *out, const struct grade *grade,
                      const struct group_result *result)
{
    const struct buffer *summary = &result->failure.difference.summary;
    if (summary->length > 0 && !result->failure.needs_other_games)
        put_bytes(out, summary->data, summary->length);
    else
        put_failure_reason(out, grade, result);
}
