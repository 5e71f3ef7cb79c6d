#include "grade/verify/ending.h"

#include <inttypes.h>
#include <signal.h>

#include "base/escape.h"
#include "base/text.h"
#include "grade/execute/shown.h"
#include "grade/submission/lack.h"

enum { LONGEST_QUOTED = 160, MOST_NAMES_LISTED = 30 };

static void put_signal(struct buffer *out, int number)
{
    static const char *const names[] = {
        [SIGSEGV] = "SIGSEGV", [SIGABRT] = "SIGABRT", [SIGFPE] = "SIGFPE",   [SIGBUS] = "SIGBUS",
        [SIGILL] = "SIGILL",   [SIGKILL] = "SIGKILL", [SIGTERM] = "SIGTERM", [SIGTRAP] = "SIGTRAP"};
    put_format(out, "was killed by signal %d", number);
    if ((size_t)number < COUNT_OF(names) && names[number])
        put_format(out, " (%s)", names[number]);
}

/* Some runtimes end a trace with the error, and others put it at the start of an earlier line. */
void put_last_error(struct buffer *out, const char *log)
{
    const char *last = NULL;
    for (const char *line = log; *line; line += *line == '\n') {
        const char *end = line + strcspn(line, "\n");
        const char *error = strstr(line, "rror"), *exception = strstr(line, "Exception");
        if (*line > ' ' && ((error && error < end) || (exception && exception < end)))
            last = line;
        line = end;
    }
    if (!last)
        return;
    put_text(out, ": ");
    put_visible_bytes(out, last, LESSER(strcspn(last, "\n"), LONGEST_QUOTED));
}

static bool shows_any(struct buffer *log, const char *const *signs)
{
    for (; *signs; signs++)
        if (strstr(buffer_text(log), *signs))
            return true;
    return false;
}

static enum ending true_ending(const struct language *language, struct run_result *run)
{
    struct usage usage = run->usage;
    if (usage.ending == ENDED_BY_SIGNAL && usage.code == SIGXFSZ)
        return OVER_FILES;
    if (usage.ending <= ENDED_BY_SIGNAL && language &&
        shows_any(&run->log, language->out_of_memory_signs))
        return OVER_MEMORY;
    return usage.ending;
}

static enum verdict describe_ending(struct buffer *reason, const struct build *build,
                                    enum ending ending, int code)
{
    const struct settings *settings = build->settings;
    switch (ending) {
    case OVER_CPU_TIME:
        put_format(reason, "took more than %g s of processor time",
                   (double)build_time_limit(build) / 1000);
        return VERDICT_TLE;
    case OVER_TOTAL_TIME:
        put_budget_overrun(reason, settings);
        return VERDICT_TLE;
    case OVER_IDLE_TIME:
        put_text(reason, "ran out of time while asleep or waiting");
        return VERDICT_TLE;
    case OVER_MEMORY:
        put_format(reason, "ran out of memory (the limit is %" PRId64 " MiB)",
                   settings->memory_mib);
        return VERDICT_MLE;
    case OVER_OUTPUT:
        put_text(reason, "wrote far more than the answers need");
        return VERDICT_OLE;
    case OVER_FILES:
        put_format(reason, "wrote more than %d MiB of files", SCRATCH_BYTES >> 20);
        return VERDICT_OLE;
    case OVER_PROCESSES:
        put_format(reason, "started more than %d processes or %d threads", MOST_PROCESSES,
                   MOST_THREADS);
        break;
    case ENDED_UNWATCHED:
        put_text(reason, "killed or stopped the process that was watching it");
        break;
    case ENDED_UNSTARTED:
        put_format(reason, "cannot be started: %s", strerror(code));
        break;
    case ENDED_BY_SIGNAL:
        put_signal(reason, code);
        break;
    case ENDED_WAITING:
    case ENDED_BY_EXIT:
        put_format(reason, code ? "exited with status %d" : "exited before it had answered", code);
        break;
    }
    return VERDICT_RE;
}

enum verdict explain_ending(struct buffer *reason, const struct build *build,
                            struct run_result *run)
{
    const struct language *language = build->language;
    enum ending ending = true_ending(language, run);
    enum verdict verdict = VERDICT_NG;
    const char *said =
        ending == ENDED_UNSTARTED ? strerror(run->usage.code) : buffer_text(&run->log);
    if (ending > ENDED_UNSTARTED || !put_lack_in_sandbox(reason, &build->bench.site, said)) {
        if (ending == ENDED_BY_EXIT && language && shows_any(&run->log, language->lack_signs))
            put_text(reason, "it needs something that is not installed");
        else
            verdict = describe_ending(reason, build, ending, run->usage.code);
    }
    if (ending == ENDED_BY_EXIT)
        put_last_error(reason, buffer_text(&run->log));
    return verdict;
}

static void put_absence(struct buffer *out, const struct json *raised)
{
    const struct json *names = json_member(raised, "names");
    size_t count = 0;
    put_format(out, "it has no `%.*s`", LONGEST_QUOTED, json_text(raised, "name"));
    if (json_is(names, JSON_ARRAY))
        JSON_FOR_EACH (name, names)
            if (count++ < MOST_NAMES_LISTED)
                put_format(out, "%s%.*s", count > 1 ? ", " : "; it has ", LONGEST_QUOTED,
                           name->text);
    put_text(out, count > MOST_NAMES_LISTED ? ", ..." : "");
}

static enum verdict describe_raise(struct buffer *text, const struct build *build,
                                   const struct json *raised)
{
    const char *kind = json_text(raised, "kind"), *package = json_text(raised, "package");
    if (strcmp(kind, "memory") == 0)
        return describe_ending(text, build, OVER_MEMORY, 0);
    if (strcmp(kind, "absent") == 0) {
        put_absence(text, raised);
    } else if (put_lack_in_sandbox(text, &build->bench.site, json_text(raised, "text"))) {
        return VERDICT_NG;
    } else if (*package) {
        put_lack(text, build->files, package);
    } else if (is_among(kind, " lacks misfit ")) {
        put_format(text, "%.*s", 2 * LONGEST_QUOTED, json_text(raised, "text"));
    } else {
        put_raise(text, raised, !build->files->lone_path);
        return VERDICT_RE;
    }
    return VERDICT_NG;
}

enum verdict explain_raise(struct buffer *reason, const struct build *build,
                           const struct json *raised)
{
    struct buffer text = {0};
    enum verdict verdict = describe_raise(&text, build, raised);
    put_visible_bytes(reason, text.data, text.length);
    buffer_free(&text);
    return verdict;
}

void put_line_place(struct buffer *out, const struct interface *interface,
                    const struct directive *line)
{
    if (line && interface->file) {
        put_visible(out, interface->file);
        put_format(out, ":%d: ", line->number);
    } else if (line) {
        put_format(out, "`%s %s`: ", line->head, line->rest);
    }
}

void rule_on_raise(struct ruling *ruling, const struct build *build,
                   const struct interface *interface, const struct directive *line,
                   const struct json *raised)
{
    if (is_among(json_text(raised, "kind"), " absent misfit "))
        put_line_place(&ruling->reason, interface, line);
    ruling->verdict = explain_raise(&ruling->reason, build, raised);
}
