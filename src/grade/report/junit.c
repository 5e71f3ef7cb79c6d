/* JUnit XML, for CI systems: a suite for each grade, and a case for each group. */
#include <stdlib.h>

#include "base/escape.h"
#include "grade/report/reason.h"
#include "grade/report/terminal.h"
#include "grade/report/text.h"

enum outcome { PASSED, FAILURE, ERROR, SKIPPED, OUTCOME_COUNT };

/* The cases are written first, since their counts go before them. */
struct cases {
    struct buffer xml;
    char *class_name;
    size_t counts[OUTCOME_COUNT];
};

struct test_case {
    const char *name;
    enum verdict verdict;
    int64_t cpu_ms;
    struct buffer message, details;
};

/* What could not be judged is an error, which is no fault of the candidate's. */
static enum outcome outcome_of(enum verdict verdict)
{
    return verdict == VERDICT_AC     ? PASSED
           : verdict == VERDICT_NG   ? ERROR
           : verdict == VERDICT_SKIP ? SKIPPED
                                     : FAILURE;
}

/* Some readers keep one case of a name, and some split a class's name at its dots. */
static char *class_name(const struct report_context *context, const struct grade *grade)
{
    char *name = text_format("%s.%s", grade_game(grade), context->candidate->stem);
    for (char *c = name + strlen(grade_game(grade)) + 1; *c; c++)
        *c = (char)(*c == '.' ? ' ' : *c); /* which no stem holds */
    return name;
}

/* Text that is meant to be safe already is made so again, since a parser forgives nothing. */
static void put_lines(struct buffer *out, const struct buffer *text)
{
    struct buffer visible = {0};
    put_visible_lines(&visible, text->data, text->length, 0);
    put_xml(out, buffer_text(&visible));
    buffer_free(&visible);
}

/* Frees what `test` holds. */
static void add_case(struct cases *cases, struct test_case *test)
{
    static const char *const elements[] = {
        [FAILURE] = "failure", [ERROR] = "error", [SKIPPED] = "skipped"};
    struct buffer *out = &cases->xml;
    enum outcome outcome = outcome_of(test->verdict);
    cases->counts[outcome]++;
    put_text(out, "    <testcase");
    put_xml_attribute(out, "classname", cases->class_name);
    put_xml_attribute(out, "name", test->name);
    put_format(out, " time=\"%.3f\"%s>\n", (double)test->cpu_ms / 1000,
               outcome == PASSED ? "/" : "");
    if (outcome != PASSED) {
        put_format(out, "      <%s type=\"%s\"", elements[outcome], verdict_name(test->verdict));
        put_xml_attribute(out, "message", buffer_text(&test->message));
        put_char(out, '>');
        put_lines(out, &test->details);
        put_format(out, "</%s>\n    </testcase>\n", elements[outcome]);
    }
    buffer_free(&test->message);
    buffer_free(&test->details);
}

static void add_group(struct cases *cases, const struct report_context *context,
                      const struct grade *grade, const struct group_result *result)
{
    struct test_case test = {result->group->name,
                             result->total > 0 ? result->verdict : VERDICT_SKIP,
                             .cpu_ms = result->cpu_ms};
    if (test.verdict == VERDICT_SKIP)
        put_text(&test.message, result->total > 0 ? "not run" : "its cases do not suit this form");
    else if (test.verdict != VERDICT_AC)
        put_failure_reason(&test.message, grade, result);
    if (group_failed(result))
        put_failure(&test.details, context, grade, result);
    add_case(cases, &test);
}

static void add_cases(struct cases *cases, const struct report_context *context,
                      const struct grade *grade)
{
    for (size_t i = 0; grade->was_run && i < grade->group_count; i++)
        add_group(cases, context, grade, &grade->groups[i]);
    if (grade->verdict != VERDICT_AC && cases->counts[FAILURE] + cases->counts[ERROR] == 0) {
        struct test_case test = {"submission", grade->verdict, .cpu_ms = 0};
        put_bytes(&test.message, grade->reason.data, grade->reason.length);
        put_summary(&test.details, context, grade);
        add_case(cases, &test);
    }
    struct test_case unchecked = {"unchecked", VERDICT_SKIP, .cpu_ms = 0};
    if (put_unchecked(&unchecked.message, "not checked: ", grade))
        add_case(cases, &unchecked);
}

/* Frees what `cases` holds. */
static void put_suite(struct buffer *out, const char *name, struct cases *cases,
                      const struct buffer *summary)
{
    const size_t *counts = cases->counts;
    put_text(out, "  <testsuite");
    put_xml_attribute(out, "name", name);
    put_format(out, " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\">\n",
               counts[PASSED] + counts[FAILURE] + counts[ERROR] + counts[SKIPPED], counts[FAILURE],
               counts[ERROR], counts[SKIPPED]);
    put_text(out, buffer_text(&cases->xml));
    put_text(out, "    <system-out>");
    put_lines(out, summary);
    put_text(out, "</system-out>\n  </testsuite>\n");
    buffer_free(&cases->xml);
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
    struct cases cases = {.class_name = class_name(context, grade)};
    struct buffer summary = {0};
    char *name = text_format("%s: %s", grade_game(grade), grade->name);
    add_cases(&cases, context, grade);
    put_sandbox_warning(&summary, context);
    put_summary(&summary, context, grade);
    put_suite(out, name, &cases, &summary);
    buffer_free(&summary);
    free(name);
}

static void put_review(struct buffer *out, const struct report_context *context,
                       struct grade *const *grades)
{
    struct cases cases = {.class_name = class_name(context, grades[0])};
    struct buffer summary = {0};
    ITEM_FOR_EACH (item, grades[0]->scorecard) {
        struct test_case test = {item->requirement.id, item_verdict(item), .cpu_ms = 0};
        put_format(&test.message, "%s: %s", item_status_name(item->status), item->evidence.data);
        put_text(&test.details, item->requirement.asks);
        add_case(&cases, &test);
    }
    put_sandbox_warning(&summary, context);
    put_grades(&summary, &scorecard_text, context, grades);
    put_suite(out, grades[0]->name, &cases, &summary);
    buffer_free(&summary);
}

/* An interrupted round must not read as one that passed. */
static void put_end(struct buffer *out, const struct totals *totals)
{
    if (totals->of[VERDICT_SKIP] > 0) {
        struct cases cases = {.class_name = text_format("gridjudge")};
        struct test_case test = {"interrupted", VERDICT_NG, .cpu_ms = 0};
        put_format(&test.message, "%zu not finished", totals->of[VERDICT_SKIP]);
        add_case(&cases, &test);
        put_suite(out, "gridjudge", &cases, &(struct buffer){0});
    }
    put_text(out, "</testsuites>\n");
}

const struct report_form junit_report = {.begin = put_start, .put = put_grade, .end = put_end};
const struct report_form scorecard_junit = {
    .begin = put_start, .put_parts = put_review, .end = put_end};
