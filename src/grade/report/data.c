/* The reports for scripts and spreadsheets. */
#include <inttypes.h>

#include "base/escape.h"
#include "base/version.h"
#include "grade/report/reason.h"
#include "grade/report/report.h"
#include "output/canonical.h"

enum { LONGEST_USEFUL_TEXT = 8 << 10 };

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
    put_bytes(&text, result->failure.found.data, result->failure.found.length);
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

static void put_list_member(struct buffer *out, const char *key, const struct strvec *list)
{
    put_format(out, ",\"%s\":[", key);
    for (size_t i = 0; i < list->count; i++) {
        put_text(out, i > 0 ? "," : "");
        put_json(out, list->items[i]);
    }
    put_char(out, ']');
}

static void put_json_grade(struct buffer *out, const struct report_context *context,
                           const struct grade *grade)
{
    put_text(out, "{\"submission\":");
    put_json(out, grade->name);
    put_format(out, ",\"game\":\"%s\",\"version\":\"" GRIDJUDGE_VERSION "\",\"shape\":",
               grade_game(grade));
    put_json(out, grade->shape);
    put_text(out, ",\"entry\":");
    put_json(out, grade->entry);
    put_text(out, ",\"language\":");
    put_json(out, grade->language);
    put_text(out, ",\"reading\":");
    put_json(out, grade->reading);
    put_text(out, ",\"interface\":");
    put_json_bytes(out, grade->interface.length > 0 ? grade->interface.data : NULL,
                   grade->interface.length);
    put_list_member(out, "notes", &grade->notes);
    struct strvec unchecked = grade_unchecked(grade);
    put_list_member(out, "unchecked", &unchecked);
    strvec_free(&unchecked);
    put_format(out, ",\"verdict\":\"%s\",\"score\":", verdict_name(grade->verdict));
    put_score(out, grade, "null");
    put_text(out, ",\"reason\":");
    put_json_bytes(out, grade->reason.length > 0 ? grade->reason.data : NULL, grade->reason.length);
    uint64_t seed = context->settings->seed; /* as text too, since readers round past 2^53 */
    put_format(out, ",\"seed\":%" PRIu64 ",\"seed_text\":\"%" PRIu64 "\",\"sandbox\":%s", seed,
               seed, context->has_sandbox ? "true" : "false");
    put_json_groups(out, grade);
    put_text(out, "}\n");
}

static void put_csv_heading(struct buffer *out, const struct report_context *context)
{
    const struct exam *exam = context->exams;
    put_text(out, "submission,verdict,score,reason");
    for (size_t i = 0; i < exam->suite.count; i++)
        if (exam->is_chosen[i])
            put_format(out, ",%s", exam->suite.groups[i].name);
    put_text(out, context->part_count > 1 ? ",entry,notes,game" : ",entry,notes");
    put_text(out, ",cases_passed,cases_total,unchecked\n");
}

/* They are empty, as the score is, for a submission that could not be graded at all. */
static void put_case_counts(struct buffer *out, const struct grade *grade)
{
    size_t passed = 0, total = 0;
    for (size_t i = 0; i < grade->group_count; i++) {
        passed += grade->groups[i].passed;
        total += grade->groups[i].total;
    }
    if (grade->verdict == VERDICT_NG && !grade->was_run)
        put_text(out, ",,");
    else
        put_format(out, ",%zu,%zu", passed, total);
}

static void put_csv_grade(struct buffer *out, const struct report_context *context,
                          const struct grade *grade)
{
    struct buffer reason = {0}, notes = {0}, unchecked = {0};
    put_bytes(&reason, grade->reason.data, grade->reason.length);
    put_csv(out, grade->name);
    put_format(out, ",%s,", verdict_name(grade->verdict));
    put_score(out, grade, "");
    put_char(out, ',');
    put_csv(out, buffer_text(&reason));
    for (size_t i = 0; i < grade->group_count; i++)
        put_format(out, ",%s", verdict_name(grade->groups[i].verdict));
    put_char(out, ',');
    put_csv(out, grade->entry ? grade->entry : "");
    put_char(out, ',');
    put_joined(&notes, &grade->notes, " ");
    if (!context->has_sandbox)
        put_format(&notes, "%s" NO_SANDBOX_NOTE, notes.length > 0 ? " " : "");
    put_csv(out, buffer_text(&notes));
    if (context->part_count > 1)
        put_format(out, ",%s", grade_game(grade));
    put_case_counts(out, grade);
    put_char(out, ',');
    put_unchecked(&unchecked, "", grade);
    put_csv(out, buffer_text(&unchecked));
    put_char(out, '\n');
    buffer_free(&unchecked);
    buffer_free(&reason);
    buffer_free(&notes);
}

const struct report_form json_report = {.put = put_json_grade};
const struct report_form csv_report = {.begin = put_csv_heading, .put = put_csv_grade};
