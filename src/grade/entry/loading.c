#include "grade/entry/loading.h"

#include "base/text.h"
#include "grade/calls/shown.h"
#include "grade/run/ending.h"

enum { SLOW_LOAD_MS = 700, MOST_FAILURES_NOTED = 3 };

static const struct json *passed_over(const struct facts *facts, size_t index)
{
    return json_member(facts_find(facts, "passed over", index), "raised");
}

static void note_failures(const struct facts *facts, struct grade *grade)
{
    const struct json *raised;
    for (size_t i = 0, noted = 0; noted < MOST_FAILURES_NOTED && (raised = passed_over(facts, i));
         i++) {
        if (!is_among(json_text(raised, "kind"), " own runtime lacks syntax "))
            continue;
        struct buffer note = {0};
        put_text(&note, "A top-level statement was passed over, since it ");
        put_raise(&note, raised);
        put_char(&note, '.');
        grade_note(grade, buffer_text(&note));
        noted++;
    }
}

static bool settle_for_raise(const struct json *raised, const struct build *build,
                             struct grade *grade)
{
    struct ruling ruling = {0};
    rule_on_raise(&ruling, build, raised);
    grade_settle(grade, VERDICT_NG, buffer_text(&ruling.reason), "");
    ruling_free(&ruling);
    return false;
}

static bool settle_unloadable(const struct json *raised, const struct build *build,
                              struct grade *grade)
{
    const char *line = json_text(raised, "line");
    if (strcmp(json_text(raised, "kind"), "lacks") == 0)
        return settle_for_raise(raised, build, grade);
    grade_settle(grade, VERDICT_CE, "does not parse: ", json_text(raised, "text"));
    if (is_digit(*line))
        put_format(&grade->reason, " (line %.*s)", (int)strspn(line, "0123456789"), line);
    return false;
}

static bool blame_driver(struct description *description, const struct build *build,
                         struct grade *grade)
{
    struct ruling ruling = {0};
    rule_on_ending(&ruling, build, &description->run);
    const char *said = buffer_text(&grade->detail) + strspn(buffer_text(&grade->detail), " \r\n");
    grade_blame_toolchain(grade, "the language's runtime does not start: ",
                          *said ? said : buffer_text(&ruling.reason));
    ruling_free(&ruling);
    return false;
}

bool load_and_describe(struct performer *performer, struct description *description,
                       struct grade *grade)
{
    const struct build *build = performer->build;
    if (!describe(performer, &exam_examples(grade->exam)->items->setup, description))
        return false;
    if (description->stage != DRIVER_LOADED)
        put_without_folder(&grade->detail, build, &description->run.log);
    if (description->stage == DRIVER_SILENT)
        return blame_driver(description, build, grade);
    if (description->unloadable.values)
        return settle_unloadable(json_member(description->unloadable.values, "unloadable"), build,
                                 grade);
    grade->detail.length = 0;
    note_failures(&description->facts, grade);
    int64_t load_ms = description->run.usage.cpu_ms;
    if (description->stage == DRIVER_LOADED && load_ms > SLOW_LOAD_MS &&
        run_succeeded(&description->run))
        grade_note(grade, text_format("Loading it takes %.1f s of processor time.",
                                      (double)load_ms / 1000));
    return true;
}

bool refuse_for_loading(struct description *description, const struct build *build,
                        struct grade *grade)
{
    const struct json *raised;
    for (size_t i = 0; (raised = passed_over(&description->facts, i)); i++)
        if (is_among(json_text(raised, "kind"), " lacks syntax "))
            return settle_unloadable(raised, build, grade);
    if (description->stage != DRIVER_READY || build->settings->as_program)
        return true;
    struct ruling ruling = {0};
    rule_on_ending(&ruling, build, &description->run);
    grade_settle(grade, VERDICT_NG, "no entry: while it was being loaded, it ",
                 buffer_text(&ruling.reason));
    ruling_free(&ruling);
    return false;
}
