/* The reports for scripts and spreadsheets. */
#include <inttypes.h>

#include "base/escape.h"
#include "base/version.h"
#include "grade/reason.h"
#include "grade/report.h"
#include "output/canonical.h"

enum { LONGEST_USEFUL_TEXT = 8 << 10 };

static bool put_list_as_lines(struct buffer *out, const struct buffer *found)
{
    struct stream stream = stream_from_memory(found->data, found->length);
    struct answer_reader reader;
    struct answer answer = {0};
    enum answer_result result;
    answer_reader_open(&reader, &stream, false);
    while ((result = answer_reader_next(&reader, (struct answer_due){true, true}, &answer)) ==
               ANSWER_FOUND &&
           !answer.is_cut) {
        put_bytes(out, answer.text, answer.length);
        put_char(out, '\n');
    }
    return result == ANSWER_MISSING;
}

void put_found_answers(struct buffer *out, const struct grade *grade, const struct failure *failure)
{
    const struct buffer *found = &failure->outcome.found;
    size_t start = out->length;
    if (grade->shape != SHAPE_PROGRAM && put_list_as_lines(out, found))
        return;
    out->length = start;
    put_bytes(out, found->data, found->length);
}

/* Empties `text`. */
static void put_text_member(struct buffer *out, const char *key, struct buffer *text)
{
    put_format(out, ",\"%s\":", key);
    put_json_bytes(out, text->length <= LONGEST_USEFUL_TEXT ? buffer_text(text) : NULL,
                   text->length);
    text->length = 0;
}

static void put_json_failure(struct buffer *out, const struct grade *grade,
                             const struct group_result *result)
{
    struct buffer text = {0};
    put_format(out, "{\"group\":\"%s\",\"verdict\":\"%s\"", result->group->name,
               verdict_name(result->verdict));
    put_script(&text, &result->failure.script);
    put_text_member(out, "input", &text);
    put_expected(&text, &result->failure.script);
    put_text_member(out, "expected", &text);
    put_found_answers(&text, grade, &result->failure);
    put_text_member(out, "found", &text);
    put_failure_reason(&text, grade, result);
    put_text_member(out, "reason", &text);
    put_char(out, '}');
    buffer_free(&text);
}

static void put_json_groups(struct buffer *out, const struct grade *grade)
{
    put_text(out, ",\"groups\":[");
    for (size_t i = 0; i < grade->group_count; i++) {
        const struct group_result *result = &grade->groups[i];
        put_format(out,
                   "%s{\"name\":\"%s\",\"verdict\":\"%s\",\"passed\":%zu,\"total\":%zu,"
                   "\"cpu_ms\":%" PRId64 ",\"memory_kib\":%" PRId64 "}",
                   i > 0 ? "," : "", result->group->name, verdict_name(result->verdict),
                   result->passed, result->total, result->cpu_ms, result->memory_kib);
    }
    put_text(out, "],\"failures\":[");
    for (size_t i = 0, written = 0; i < grade->group_count; i++) {
        if (group_failed(&grade->groups[i])) {
            put_text(out, written++ > 0 ? "," : "");
            put_json_failure(out, grade, &grade->groups[i]);
        }
    }
    put_char(out, ']');
}

static void put_score(struct buffer *out, const struct grade *grade, const char *for_none)
{
    if (grade->verdict == VERDICT_NG)
        put_text(out, for_none);
    else
        put_format(out, "%g", grade_score(grade));
}

static void put_json_grade(struct buffer *out, const struct report_context *context,
                           const struct grade *grade)
{
    put_text(out, "{\"submission\":");
    put_json(out, grade->name);
    put_format(out, ",\"game\":\"%s\",\"version\":\"" GRIDJUDGE_VERSION "\",\"shape\":",
               context->game_name);
    put_json(out, shape_name(grade->shape));
    put_text(out, ",\"entry\":");
    put_json(out, grade->entry);
    put_format(out, ",\"verdict\":\"%s\",\"score\":", verdict_name(grade->verdict));
    put_score(out, grade, "null");
    put_text(out, ",\"reason\":");
    put_json_bytes(out, grade->reason.data, grade->reason.length);
    put_format(out, ",\"seed\":%" PRIu64 ",\"sandbox\":%s", context->grader->seed,
               context->grader->bubblewrap ? "true" : "false");
    put_json_groups(out, grade);
    put_text(out, "}\n");
}

static void put_csv_heading(struct buffer *out, const struct report_context *context)
{
    const struct grader *grader = context->grader;
    put_text(out, "submission,verdict,score,reason");
    for (size_t i = 0; i < grader->suite.count; i++)
        if (grader->is_chosen[i])
            put_format(out, ",%s", grader->suite.groups[i].name);
    put_char(out, '\n');
}

static void put_csv_grade(struct buffer *out, const struct report_context *context,
                          const struct grade *grade)
{
    (void)context;
    struct buffer reason = {0};
    put_bytes(&reason, grade->reason.data, grade->reason.length);
    put_csv(out, grade->name);
    put_format(out, ",%s,", verdict_name(grade->verdict));
    put_score(out, grade, "");
    put_char(out, ',');
    put_csv(out, buffer_text(&reason));
    for (size_t i = 0; i < grade->group_count; i++)
        put_format(out, ",%s", verdict_name(grade->groups[i].verdict));
    put_char(out, '\n');
    buffer_free(&reason);
}

const struct report_form json_report = {NULL, put_json_grade};
const struct report_form csv_report = {put_csv_heading, put_csv_grade};
