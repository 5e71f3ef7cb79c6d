/* Gradescope's results.json for one submission, which its author will read. */
#include <stdlib.h>

#include "base/escape.h"
#include "grade/report/plain.h"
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

/* Returns the marks that it gets. */
static double put_test(struct buffer *out, const char *game, const char *name, bool has_passed,
                       double marks, struct buffer *text)
{
    put_format(out, "%s{\"name\":\"%s: %s\",\"status\":\"%s\",\"score\":%g,\"max_score\":%g,",
               out->length > 0 ? "," : "", game, name, has_passed ? "passed" : "failed",
               has_passed ? marks : 0, marks);
    put_text(out, "\"output\":");
    put_json(out, buffer_text(text));
    put_char(out, '}');
    buffer_free(text);
    return has_passed ? marks : 0;
}

static double put_groups(struct buffer *out, const struct report_context *context,
                         const struct grade *grade)
{
    double score = 0;
    for (size_t i = 0; grade->was_run && i < grade->group_count; i++) {
        const struct group_result *result = &grade->groups[i];
        struct buffer text = {0};
        if (result->total == 0)
            continue;
        put_format(&text, "%s, %zu of %zu cases passed\n", verdict_name(result->verdict),
                   result->passed, result->total);
        if (group_failed(result))
            put_failure(&text, context, grade, result);
        score += put_test(out, grade_game(grade), result->group->name,
                          result->verdict == VERDICT_AC, group_marks(context, grade), &text);
    }
    return score;
}

static double put_requirements(struct buffer *out, const struct report_context *context,
                               struct grade *const *grades)
{
    const struct scorecard *card = grades[0]->scorecard;
    double score = 0;
    ITEM_FOR_EACH (item, card) {
        struct buffer text = {0};
        put_format(&text, "%s: %s\n", item_status_name(item->status), item->evidence.data);
        edit_for_candidate(&text, 0, context);
        score += put_test(out, grade_game(grades[item->part]), item->requirement.id,
                          item->status == MET, FULL_MARKS / (double)card->count, &text);
    }
    return score;
}

static void put_results(struct buffer *out, const struct report_context *shared,
                        struct grade *const *grades)
{
    struct report_context context = *shared;
    context.is_for_candidate = true;
    const struct scorecard *card = grades[0]->scorecard;
    struct buffer summary = {0}, tests = {0};
    double score = card ? put_requirements(&tests, &context, grades) : 0;
    bool is_graded = !card || scorecard_count(card, NOT_CHECKED) == 0;
    put_sandbox_warning(&summary, &context);
    if (card)
        put_grades(&summary, &scorecard_text, &context, grades);
    for (size_t part = 0; !card && part < context.part_count; part++) {
        is_graded &= grades[part]->verdict != VERDICT_NG;
        put_summary(&summary, &context, grades[part]);
        score += put_groups(&tests, &context, grades[part]);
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
