/* Gradescope's results.json for one submission, which its author will read. */
#include <stdlib.h>

#include "base/escape.h"
#include "grade/report/terminal.h"
#include "grade/report/text.h"

enum { FULL_MARKS = 100 };

/* Gradescope takes no results without a score. */
#define NO_SCORE "This was not graded in full, so its score is not final: tell your instructor.\n\n"

/* Each part of the question has an equal share of the marks, and so has each of its groups. */
static double group_marks(const struct report_context *context, const struct grade *grade)
{
    return FULL_MARKS / (double)(context->part_count * grade->scored_count);
}

static void put_test(struct buffer *out, const struct report_context *context,
                     const struct grade *grade, const struct group_result *result)
{
    struct buffer text = {0};
    bool has_passed = result->verdict == VERDICT_AC;
    put_format(&text, "%s, %zu of %zu cases passed\n", verdict_name(result->verdict),
               result->passed, result->total);
    if (group_failed(result))
        put_failure(&text, context, grade, result);
    put_format(out, "%s{\"name\":\"%s: %s\",\"status\":\"%s\",\"score\":%g,\"max_score\":%g,",
               out->length > 0 ? "," : "", grade_game(grade), result->group->name,
               has_passed ? "passed" : "failed", has_passed ? group_marks(context, grade) : 0,
               group_marks(context, grade));
    put_text(out, "\"output\":");
    put_json(out, buffer_text(&text));
    put_char(out, '}');
    buffer_free(&text);
}

static void put_results(struct buffer *out, const struct report_context *shared,
                        struct grade *const *grades)
{
    struct report_context context = *shared;
    context.is_for_candidate = true;
    struct buffer summary = {0}, tests = {0};
    double score = 0;
    bool is_graded = true;
    put_sandbox_warning(&summary, &context);
    for (size_t part = 0; part < context.part_count; part++) {
        const struct grade *grade = grades[part];
        score += FULL_MARKS * grade_score(grade) / (double)context.part_count;
        is_graded &= grade->verdict != VERDICT_NG;
        put_summary(&summary, &context, grade);
        for (size_t i = 0; grade->was_run && i < grade->group_count; i++)
            if (grade->groups[i].total > 0)
                put_test(&tests, &context, grade, &grade->groups[i]);
    }
    char *output = text_format("%s%s", is_graded ? "" : NO_SCORE, buffer_text(&summary));
    put_format(out, "{\"score\":%g,\"output\":", score);
    put_json(out, output);
    put_format(out,
               ",\"output_format\":\"text\",\"test_output_format\":\"text\","
               "\"extra_data\":{\"graded\":%s},\"tests\":[%s]}\n",
               is_graded ? "true" : "false", buffer_text(&tests));
    free(output);
    buffer_free(&summary);
    buffer_free(&tests);
}

const struct report_form gradescope_report = {.put_parts = put_results};
