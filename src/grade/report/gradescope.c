/* Gradescope's results.json for one submission, which its author will read. */
#include "grade/report/text.h"

enum { FULL_MARKS = 100 };

/* Gradescope takes no results without a score. */
#define NO_SCORE "This was not graded in full, so its score is not final: tell your instructor.\n\n"

struct tests {
    struct buffer json;
    struct buffer output; /* of the next one */
    double score;
};

static void add_test(struct tests *tests, const char *game, const char *name, bool has_passed,
                     double marks)
{
    struct buffer *out = &tests->json;
    put_format(out,
               "%s{\"name\":\"%s: %s\",\"status\":\"%s\",\"score\":%g,\"max_score\":%g,\"output\":",
               out->length > 0 ? "," : "", game, name, has_passed ? "passed" : "failed",
               has_passed ? marks : 0, marks);
    put_json(out, buffer_text(&tests->output));
    put_char(out, '}');
    buffer_free(&tests->output);
    tests->score += has_passed ? marks : 0;
}

/* Each part of the question has an equal share of the marks, and so has each of its groups. */
static void add_groups(struct tests *tests, const struct report_context *context,
                       const struct grade *grade)
{
    for (size_t i = 0; grade->was_run && i < grade->group_count; i++) {
        const struct group_result *result = &grade->groups[i];
        if (result->total == 0)
            continue;
        put_format(&tests->output, "%s, %zu of %zu cases passed\n", verdict_name(result->verdict),
                   result->passed, result->total);
        if (group_failed(result))
            put_failure(&tests->output, context, grade, result);
        add_test(tests, grade_game(grade), result->group->name, result->verdict == VERDICT_AC,
                 FULL_MARKS / (double)(context->part_count * grade->scored_count));
    }
}

static void add_requirements(struct tests *tests, const struct report_context *context)
{
    FOR_EACH (const struct item, item, context->card) {
        put_format(&tests->output, "%s: %s\n", item_status_name(item->status), item->evidence.data);
        add_test(tests, grade_game(context->grades[item->part]), item->requirement.id,
                 item->status == MET, FULL_MARKS / (double)context->card->count);
    }
}

static void put_results(struct buffer *out, const struct report_context *context)
{
    const struct scorecard *card = context->card;
    bool is_graded = !card || scorecard_count(card, NOT_CHECKED) == 0;
    for (size_t part = 0; !card && part < context->part_count; part++)
        is_graded &= context->grades[part]->verdict != VERDICT_NG;
    struct buffer summary = {0};
    struct tests tests = {0};
    put_text(&summary, is_graded ? "" : NO_SCORE);
    put_sandbox_warning(&summary, context);
    if (card) {
        put_grades(&summary, &scorecard_text, context);
        add_requirements(&tests, context);
    }
    for (size_t part = 0; !card && part < context->part_count; part++) {
        put_summary(&summary, context, context->grades[part]);
        add_groups(&tests, context, context->grades[part]);
    }
    put_format(out, "{\"score\":%g,\"output\":", tests.score);
    put_json(out, buffer_text(&summary));
    put_format(out,
               ",\"output_format\":\"text\",\"test_output_format\":\"text\","
               "\"extra_data\":{\"graded\":%s},\"tests\":[%s]}\n",
               is_graded ? "true" : "false", buffer_text(&tests.json));
    buffer_free(&summary);
    buffer_free(&tests.json);
}

const struct report_form gradescope_report = {.put_whole = put_results, .is_for_candidate = true};
