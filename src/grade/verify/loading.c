/* What it means for a verdict when a submission does not load, or loads only in part. */
#include "grade/verify/ending.h"

#include "base/text.h"
#include "grade/execute/shown.h"

enum { SLOW_LOAD_MS = 700, MOST_FAILURES_NOTED = 3 };

static void put_passed_over(struct buffer *out, const struct json *raised,
                            const struct build *build)
{
    const char *file = build->files->lone_path ? "" : json_text(raised, "file"),
               *package = json_text(raised, "package");
    bool is_lack = strcmp(json_text(raised, "kind"), "lacks") == 0;
    put_format(out,
               *file ? "%s was passed over, wholly or in part, since "
                     : "A top-level statement was passed over, since ",
               file);
    if (is_lack) {
        put_format(out, *package ? "it needs %s" : "%s",
                   *package ? package : json_text(raised, "text"));
    } else {
        put_text(out, "it ");
        put_raise(out, raised, false);
    }
    put_char(out, '.');
}

void note_loading(struct strvec *notes, const struct facts *facts, const struct build *build)
{
    const struct json *raised;
    for (size_t i = 0, noted = 0;
         noted < MOST_FAILURES_NOTED && (raised = facts_passed_over(facts, i)); i++) {
        if (!is_among(json_text(raised, "kind"), " own runtime lacks syntax "))
            continue;
        struct buffer note = {0};
        put_passed_over(&note, raised, build);
        if (strvec_contains(notes, buffer_text(&note))) {
            buffer_free(&note);
            continue;
        }
        notes_take(notes, buffer_text(&note));
        noted++;
    }
    int64_t load_ms = facts->run.usage.cpu_ms;
    if (facts->stage == DRIVER_LOADED && load_ms > SLOW_LOAD_MS && run_succeeded(&facts->run))
        notes_take(notes, text_format("Loading it takes %.1f s of processor time.",
                                      (double)load_ms / 1000));
}

static bool refuse_unloadable(const struct json *raised, const struct build *build,
                              struct refusal *refusal)
{
    const char *line = json_text(raised, "line"),
               *file = build->files->lone_path ? "" : json_text(raised, "file");
    if (strcmp(json_text(raised, "kind"), "lacks") == 0) {
        explain_raise(&refusal->reason, build, raised);
        return refuse_with(refusal, VERDICT_NG, "", "");
    }
    refuse_with(refusal, VERDICT_CE, "does not parse: ", json_text(raised, "text"));
    if (is_digit(*line)) {
        refuse_with(refusal, VERDICT_CE, " (", file);
        put_format(&refusal->reason, "%sline %.*s)", *file ? ", " : "",
                   (int)strspn(line, "0123456789"), line);
    }
    return false;
}

bool check_loading(struct facts *facts, const struct build *build, struct refusal *refusal)
{
    if (facts->stage != DRIVER_SILENT && !facts->unloadable.values)
        return true;
    put_bytes(&refusal->detail, facts->run.log.data, facts->run.log.length);
    if (facts->stage != DRIVER_SILENT)
        return refuse_unloadable(json_member(facts->unloadable.values, "unloadable"), build,
                                 refusal);
    const char *said =
        buffer_text(&refusal->detail) + strspn(buffer_text(&refusal->detail), " \r\n");
    refuse_toolchain(refusal, "the language's runtime does not start: ", said);
    if (!*said)
        explain_ending(&refusal->reason, build, &facts->run);
    return false;
}

bool check_partial_loading(struct facts *facts, const struct build *build, struct refusal *refusal)
{
    const struct json *raised;
    for (size_t i = 0; (raised = facts_passed_over(facts, i)); i++)
        if (is_unloadable(raised))
            return refuse_unloadable(raised, build, refusal);
    if (facts->stage != DRIVER_READY || build->settings->as_program)
        return true;
    not_graded(refusal, "no entry: while it was being loaded, it ");
    explain_ending(&refusal->reason, build, &facts->run);
    return false;
}
