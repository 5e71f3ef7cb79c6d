/* JUnit XML, for CI systems: a suite for each grade, and a case for each group. */
#include <stdlib.h>

#include "grade/report/text.h"

enum outcome { PASSED, FAILURE, ERROR, SKIPPED, OUTCOME_COUNT };

/* The cases are written first, since their counts go before them. */
struct cases {
    char *class_name;
    struct buffer xml, summary;
    struct buffer message, details; /* of the next one */
    size_t counts[OUTCOME_COUNT];
};

/* Some readers keep one case of a name, and some split a class's name at its dots. */
static struct cases cases_of(const struct report_context *context, const struct grade *grade)
{
    struct cases cases = {.class_name =
                              text_format("%s.%s", grade_game(grade), context->candidate->stem)};
    for (char *dot = strchr(cases.class_name, '.'); (dot = strchr(dot + 1, '.'));)
        *dot = ' '; /* which no stem holds */
    put_sandbox_warning(&cases.summary, context);
    return cases;
}

/* Text that is meant to be safe already is made so again, since a parser forgives nothing. */
static void put_lines(struct buffer *out, const struct buffer *text)
{
    struct buffer visible = {0};
    put_visible_lines(&visible, text->data, text->length, 0);
    put_xml(out, buffer_text(&visible));
    buffer_free(&visible);
}

/* What could not be judged is an error, which is no fault of the candidate's. */
static void add_case(struct cases *cases, const char *name, enum verdict verdict, int64_t cpu_ms)
{
    static const char *const elements[] = {
        [FAILURE] = "failure", [ERROR] = "error", [SKIPPED] = "skipped"};
    struct buffer *out = &cases->xml;
    enum outcome outcome = verdict == VERDICT_AC     ? PASSED
                           : verdict == VERDICT_NG   ? ERROR
                           : verdict == VERDICT_SKIP ? SKIPPED
                                                     : FAILURE;
    cases->counts[outcome]++;
    put_text(out, "    <testcase");
    put_xml_attribute(out, "classname", cases->class_name);
    put_xml_attribute(out, "name", name);
    put_format(out, " time=\"%.3f\"%s>\n", (double)cpu_ms / 1000, outcome == PASSED ? "/" : "");
    if (outcome != PASSED) {
        put_format(out, "      <%s type=\"%s\"", elements[outcome], verdict_name(verdict));
        put_xml_attribute(out, "message", buffer_text(&cases->message));
        put_char(out, '>');
        put_lines(out, &cases->details);
        put_format(out, "</%s>\n    </testcase>\n", elements[outcome]);
    }
    buffer_free(&cases->message);
    buffer_free(&cases->details);
}

static void add_group(struct cases *cases, const struct report_context *context,
                      const struct grade *grade, const struct group_result *result)
{
    enum verdict verdict = result->total > 0 ? result->verdict : VERDICT_SKIP;
    if (verdict == VERDICT_SKIP)
        put_text(&cases->message,
                 result->total > 0 ? "not run" : "its cases do not suit this form");
    else if (verdict != VERDICT_AC)
        put_failure_reason(&cases->message, grade, result);
    if (group_failed(result))
        put_failure(&cases->details, context, grade, result);
    add_case(cases, result->group->name, verdict, result->cpu_ms);
}

/* Frees what `cases` holds. */
static void put_suite(struct buffer *out, const char *name, struct cases *cases)
{
    const size_t *counts = cases->counts;
    put_text(out, "  <testsuite");
    put_xml_attribute(out, "name", name);
    put_format(out, " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\">\n",
               counts[PASSED] + counts[FAILURE] + counts[ERROR] + counts[SKIPPED], counts[FAILURE],
               counts[ERROR], counts[SKIPPED]);
    put_format(out, "%s    <system-out>", buffer_text(&cases->xml));
    put_lines(out, &cases->summary);
    put_text(out, "</system-out>\n  </testsuite>\n");
    buffer_free(&cases->xml);
    buffer_free(&cases->summary);
    free(cases->class_name);
}

static void put_start(struct buffer *out, const struct report_context *context)
{
    (void)context;
    put_text(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"gridjudge\">\n");
}

static void put_grade(struct buffer *out, const struct report_context *context,
                      const struct grade *grade)
{
    struct cases cases = cases_of(context, grade);
    for (size_t i = 0; grade->was_run && i < grade->group_count; i++)
        add_group(&cases, context, grade, &grade->groups[i]);
    if (grade->verdict != VERDICT_AC && cases.counts[FAILURE] + cases.counts[ERROR] == 0) {
        put_text(&cases.message, grade->reason.data);
        put_summary(&cases.details, context, grade);
        add_case(&cases, "submission", grade->verdict, 0);
    }
    if (put_unchecked(&cases.message, "not checked: ", grade))
        add_case(&cases, "unchecked", VERDICT_SKIP, 0);
    put_summary(&cases.summary, context, grade);
    char *name = text_format("%s: %s", grade_game(grade), context->candidate->name);
    put_suite(out, name, &cases);
    free(name);
}

static void put_review(struct buffer *out, const struct report_context *context)
{
    struct cases cases = cases_of(context, context->grades[0]);
    FOR_EACH (const struct item, item, context->card) {
        put_format(&cases.message, "%s: %s", item_status_name(item->status), item->evidence.data);
        put_text(&cases.details, item->requirement.asks);
        add_case(&cases, item->requirement.id, item_verdict(item), 0);
    }
    put_grades(&cases.summary, &scorecard_text, context);
    put_suite(out, context->candidate->name, &cases);
}

/* An interrupted round must not read as one that passed. */
static void put_end(struct buffer *out, const struct totals *totals)
{
    if (totals->of[VERDICT_SKIP] > 0) {
        struct cases cases = {.class_name = text_format("gridjudge")};
        put_format(&cases.message, "%zu not finished", totals->of[VERDICT_SKIP]);
        add_case(&cases, "interrupted", VERDICT_NG, 0);
        put_suite(out, "gridjudge", &cases);
    }
    put_text(out, "</testsuites>\n");
}

const struct report_form junit_report = {.begin = put_start, .put = put_grade, .end = put_end};
const struct report_form scorecard_junit = {
    .begin = put_start, .put_whole = put_review, .end = put_end};
