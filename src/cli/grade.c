#include <errno.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/escape.h"
#include "base/io.h"
#include "cli/diagnose.h"
#include "cli/exams.h"
#include "grade/review/review.h"
#include "grade/session.h"
#include "languages/registry.h"
#include "os/paths.h"
#include "os/speed.h"

/* "To repeat it" carries an option according to its place here. */
enum {
    /* These bear on a verdict. */
    TIME = FIRST_LONG_OPTION,
    MEMORY,
    BUDGET,
    ENTRY,
    PROGRAM,
    OUTCOME_ONLY,
    STRICT,
    SANDBOX,
    ALLOW,
    /* These choose our cases. */
    SEED,
    THOROUGH,
    /* These give the user's cases. */
    GAME,
    EACH_LINE,
    ONE_BASED,
    CASES,
    /* The rest are not carried as they were typed. */
    INTERFACE,
    LANGUAGE,
    ROUND,
    CANDIDATE,
    GROUP,
    JOBS,
    SAVE,
    FEEDBACK,
    REPORT,
    COLOR,
    PRINT_INTERFACE,
    DOCTOR,
    ID_LIMIT
};

enum { LARGEST_INPUT = 32 << 20 };

#define SANDBOX_CHOICES "auto|on|off"
enum { SANDBOX_AUTO, SANDBOX_ON, SANDBOX_OFF };

#define REPORT_CHOICES "text|json|csv|junit|gradescope"
enum { REPORT_TEXT, REPORT_JSON, REPORT_CSV, REPORT_JUNIT, REPORT_GRADESCOPE };

/* In the order of their ids. */
static const struct option_spec options[] = {
    {TIME, "time", "SECONDS", "processor time a game (2; more for Node, or a slow machine)"},
    {MEMORY, "memory", "MIB", "resident memory (256)"},
    {BUDGET, "budget", "SECONDS", "time for all of a submission's games (grows with the suite)"},
    {ENTRY, "entry", "NAME", "call this function, class or method"},
    {PROGRAM, "program", NULL, "run the file as a program"},
    {OUTCOME_ONLY, "outcome-only", NULL, "compare only who won and when, in any wording"},
    {STRICT, "strict", NULL, "take only answers in the statement's form"},
    {SANDBOX, "sandbox", SANDBOX_CHOICES, "off runs submissions with your rights (auto)"},
    {ALLOW, "allow", "PATH", "let submissions read this file or folder; may be repeated"},
    {SEED, "seed", "S", "for the group sweep (1)"},
    {THOROUGH, "thorough", NULL, "add every game to sweep, where there are few enough"},
    {GAME, "game", "'GAME NUMBERS'", "the header of --cases that have none"},
    EACH_LINE_OPTION(EACH_LINE),
    ONE_BASED_OPTION(ONE_BASED),
    {CASES, "cases", "PATH", "add a group custom, from a file or a folder"},
    {INTERFACE, "interface", "FILE",
     "how to build, move and read the solution, in place of a guess"},
    {LANGUAGE, "language", "EXT", "the language of each file, whatever its name, and of -"},
    {ROUND, "round", "PATH", "a folder or a zip in which each child is a candidate"},
    {CANDIDATE, "candidate", "NAME", "only this one of the round; may be repeated"},
    {GROUP, "group", "NAME", "only this group; may be repeated"},
    {JOBS, "jobs", "N", "runs at once (the number of cores)"},
    {SAVE, "save", "DIR", "keep each reported case as files"},
    {FEEDBACK, "feedback", "DIR", "write a report for each candidate, fit to send"},
    {REPORT, "report", REPORT_CHOICES, "the form of the report (text)"},
    {COLOR, "color", COLOR_CHOICES, "colour in the text report"},
    {PRINT_INTERFACE, "print-interface", NULL,
     "write the interface that was found, and run no suite"},
    {DOCTOR, "doctor", NULL, "test the sandbox and each language's tools, and grade nothing"},
    {0},
};

struct order {
    const char *given[ID_LIMIT]; /* each option's last value, "" for a switch, or NULL */
    uint64_t jobs, memory_mib;
    int sandbox, report, color;
    struct selection case_header;

    struct settings settings;
    struct exams exams;
    struct session_plan plan;
    struct repeat_options repeat;
};

static bool parse_seconds(struct invocation *call, int id, const char *text, int64_t *ms)
{
    char *end;
    double seconds = strtod(text, &end);
    int most = id == TIME ? 3600 : 1000000;
    if (*end || !(seconds >= 0.01 && seconds <= most))
        return usage_error(call, "--%s takes seconds, from 0.01 to %d, not '%s'",
                           options[id - TIME].name, most, text);
    *ms = (int64_t)(seconds * 1000 + 0.5); /* NOLINT(bugprone-incorrect-roundings): positive */
    return true;
}

static bool parse_language(struct invocation *call, const char *text, const struct language **found)
{
    *found = language_named(text);
    struct buffer keys = {0};
    for (const struct language *const *language = languages; *language; language++) {
        put_text(&keys, language > languages ? "|" : "");
        put_language_key(&keys, *language);
    }
    if (!*found)
        usage_error(call, "--language takes %s, not '%s'", buffer_text(&keys), text);
    buffer_free(&keys);
    return *found != NULL;
}

static bool allow_path(struct invocation *call, struct settings *settings, const char *path)
{
    char *whole = access(path, F_OK) == 0 ? path_absolute(path) : NULL;
    if (!whole)
        return usage_error(call, "--allow %s: %s", path, strerror(errno));
    strvec_take(&settings->allowed, whole);
    return true;
}

static void remember_for_repeating(struct repeat_options *repeat, int id, const char *value)
{
    struct buffer *words = id < SEED   ? &repeat->for_verdict
                           : id < GAME ? &repeat->for_suite
                                       : &repeat->for_custom;
    put_format(words, " --%s%s", options[id - TIME].name, value ? " " : "");
    if (value)
        put_shell_word(words, value);
}

static bool parse_value(struct invocation *call, struct order *order, int id, const char *value)
{
    switch (id) {
    case TIME:
        return parse_seconds(call, id, value, &order->settings.cpu_ms);
    case BUDGET:
        return parse_seconds(call, id, value, &order->settings.budget_ms);
    case MEMORY:
        return parse_count(call, "--memory", value, 16, 1 << 20, &order->memory_mib);
    case JOBS:
        return parse_count(call, "--jobs", value, 1, MOST_JOBS, &order->jobs);
    case SEED:
        return parse_count(call, "--seed", value, 0, UINT64_MAX, &order->settings.seed);
    case SANDBOX:
        return parse_choice(call, "--sandbox", value, SANDBOX_CHOICES, &order->sandbox);
    case REPORT:
        return parse_choice(call, "--report", value, REPORT_CHOICES, &order->report);
    case COLOR:
        return parse_choice(call, "--color", value, COLOR_CHOICES, &order->color);
    case GAME:
        return parse_preset(call, value, &order->case_header);
    case LANGUAGE:
        return parse_language(call, value, &order->plan.candidates.language);
    case ALLOW:
        return allow_path(call, &order->settings, value);
    default:
        return true;
    }
}

static bool apply_option(struct invocation *call, void *context, int id, const char *value)
{
    struct order *order = context;
    if (id == ROUND && order->given[id])
        return usage_error(call, "give one --round at a time");
    order->given[id] = value ? value : "";
    if (id <= CASES)
        remember_for_repeating(&order->repeat, id, value);
    if (id == CASES || id == GROUP)
        strvec_add(id == CASES ? &order->exams.case_paths : &order->exams.groups, value);
    if (id == CANDIDATE)
        strvec_add(&order->plan.candidates.chosen, value);
    return parse_value(call, order, id, order->given[id]);
}

static bool read_options(struct invocation *call, struct order *order)
{
    if (!parse_options(call, order, apply_option))
        return false;
    const char *const *given = order->given;
    struct settings *settings = &order->settings;
    settings->jobs = (int)order->jobs;
    settings->memory_mib = (int64_t)order->memory_mib;
    settings->has_default_time = !given[TIME];
    settings->entry_name = given[ENTRY];
    settings->as_program = given[PROGRAM];
    settings->outcome_only = given[OUTCOME_ONLY];
    settings->strict = given[STRICT];
    settings->prints_interface = given[PRINT_INTERFACE];
    settings->has_sandbox = order->sandbox != SANDBOX_OFF;
    settings->color = order->report == REPORT_TEXT && wants_color(order->color);
    order->exams.case_options =
        (struct input_options){.preset = given[GAME] ? &order->case_header : NULL,
                               .each_line = given[EACH_LINE],
                               .one_based = given[ONE_BASED]};
    order->exams.interface_path = given[INTERFACE];
    order->exams.thorough = given[THOROUGH];
    order->plan.candidates.round = given[ROUND];
    order->plan.save_folder = given[SAVE];
    order->plan.feedback_folder = given[FEEDBACK];
    return true;
}

static bool take_command(struct invocation *call, struct order *order)
{
    char *const *command = call->operands + 1;
    if (call->after_dashes != call->operand_count - 1)
        return usage_error(call, "give files, or one COMMAND after --, but not both");
    char *program = program_find(command[0]);
    if (!program)
        return usage_error(call, "no such command: %s", command[0]);
    free(program);
    order->plan.candidates.command = command;
    return !order->plan.candidates.language || usage_error(call, "a COMMAND takes no --language");
}

/* Now, while an interrupt can still end the wait for it. */
static bool take_standard_input(struct invocation *call, struct order *order)
{
    struct roster_request *candidates = &order->plan.candidates;
    int dashes = 0;
    for (char *const *path = candidates->paths; *path; path++)
        dashes += strcmp(*path, "-") == 0;
    if (dashes == 0)
        return true;
    if (dashes > 1 || strvec_contains(&order->exams.case_paths, "-"))
        return usage_error(call, "standard input can be read only once");
    if (!candidates->language)
        return usage_error(call, "give --language, to say what is on standard input");
    int error = read_to_end(STDIN_FILENO, &candidates->input, LARGEST_INPUT);
    if (error) {
        complain("cannot read standard input: %s", strerror(error));
        call->status = CODE_BAD_INPUT;
    }
    return !error;
}

static bool has_several(const struct roster_request *candidates)
{
    return candidates->round ? candidates->chosen.count != 1
                             : !candidates->command && candidates->paths[1];
}

static bool read_operands(struct invocation *call, struct order *order)
{
    struct roster_request *candidates = &order->plan.candidates;
    if (call->operand_count < (candidates->round ? 1 : 2))
        return usage_error(call, "name a game, and a submission, --round PATH or -- COMMAND");
    if (!parse_game_name(call, call->operands[0], &order->exams.selection))
        return false;
    if (!!order->given[ENTRY] + !!order->given[PROGRAM] + !!order->given[INTERFACE] > 1)
        return usage_error(call, "choose one of --entry, --program and --interface");
    if (order->settings.strict && order->settings.outcome_only)
        return usage_error(call, "choose one of --strict and --outcome-only");
    if (candidates->round && call->operand_count > 1)
        return usage_error(call, "give --round or submissions, but not both");
    if (!candidates->round && candidates->chosen.count > 0)
        return usage_error(call, "--candidate needs --round");
    candidates->paths = call->operands + 1;
    if (call->after_dashes > 0 && !take_command(call, order))
        return false;
    if (order->report == REPORT_GRADESCOPE && has_several(candidates))
        return usage_error(call, "--report gradescope is for one submission");
    if (order->settings.prints_interface &&
        (has_several(candidates) || order->report != REPORT_TEXT))
        return usage_error(call, "--print-interface is for one submission, and takes no --report");
    return candidates->command || take_standard_input(call, order);
}

/* 0 when nobody is known to be looking. */
static size_t terminal_width(void)
{
    const char *columns = getenv("COLUMNS");
    long wanted = columns ? strtol(columns, NULL, 10) : 0;
    struct winsize size = {0};
    return wanted > 0                                     ? (size_t)wanted
           : ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col
                                                          : 0;
}

static const struct report_form *form_of(const struct order *order, bool reviews)
{
    bool is_table = has_several(&order->plan.candidates);
    const struct report_form *forms[][2] = {
        [REPORT_TEXT] = {is_table ? &table_report : &text_report,
                         is_table ? &scorecard_table : &scorecard_text},
        [REPORT_JSON] = {&json_report, &scorecard_json},
        [REPORT_CSV] = {&csv_report, &scorecard_csv},
        [REPORT_JUNIT] = {&junit_report, &scorecard_junit},
        [REPORT_GRADESCOPE] = {&gradescope_report, &gradescope_report}};
    return order->settings.prints_interface ? &interface_report : forms[order->report][reviews];
}

static enum exit_code grade(struct invocation *call, struct order *order, struct host *host)
{
    struct exams *exams = &order->exams;
    bool reviews = call->command == &review_command && !order->settings.prints_interface;
    for (size_t i = 0; reviews && i < exams->count; i++)
        review_narrow_exam(&exams->of_part[i]);
    struct scorecard blank = scorecard_of(exams->of_part, reviews ? exams->count : 0);
    order->repeat.case_paths = &exams->case_paths;
    order->repeat.interface_path = exams->interface_path;
    order->repeat.interface_text = buffer_text(&exams->interface_text);
    struct session_plan plan = order->plan;
    plan.form = form_of(order, reviews);
    plan.context = (struct report_context){&order->settings,
                                           exams->of_part,
                                           exams->count,
                                           &order->repeat,
                                           .line_width = terminal_width(),
                                           .card = reviews ? &blank : NULL};
    return session_run(call->out, host, &plan);
}

static void obey(struct invocation *call, struct order *order)
{
    struct host host = {&order->settings, complain, .shows_progress = isatty(STDERR_FILENO)};
    if (order->given[DOCTOR] && call->operand_count > 0)
        usage_error(call, "--doctor takes no game or submission");
    else if (order->given[DOCTOR])
        call->status = (int)doctor_run(call->out, &host);
    else if (read_operands(call, order) && exams_set(&order->exams, call, &order->settings))
        call->status = (int)grade(call, order, &host);
}

static int run(struct invocation *call)
{
    int cores = core_count();
    struct order order = {
        .jobs = (uint64_t)LESSER(cores, MOST_JOBS),
        .memory_mib = 256,
        .settings = {.seed = DEFAULT_SEED, .cpu_ms = (int64_t)2000 * machine_slowness()}};
    if (read_options(call, &order))
        obey(call, &order);
    exams_free(&order.exams);
    strvec_free(&order.settings.allowed);
    strvec_free(&order.plan.candidates.chosen);
    buffer_free(&order.plan.candidates.input);
    buffer_free(&order.repeat.for_verdict);
    buffer_free(&order.repeat.for_suite);
    buffer_free(&order.repeat.for_custom);
    return call->status;
}

const struct command grade_command = {
    .name = "grade",
    .summary = "run candidates' code and report",
    .usage = "gridjudge grade GAME [OPTION...] SUBMISSION...\n"
             "       gridjudge grade GAME [OPTION...] --round PATH\n"
             "       gridjudge grade GAME [OPTION...] -- COMMAND [ARG...]\n"
             "       gridjudge grade --doctor",
    .details = "Grades functions, classes and programs as they were written, and shows the\n"
               "shortest game that each gets wrong. A SUBMISSION is one candidate's file, folder,\n"
               "zip, notebook or Markdown; or - for standard input.\n",
    .options = options,
    .run = run,
};

const struct command review_command = {
    .name = "review",
    .summary = "say which of a question's requirements are met",
    .usage = "gridjudge review GAME [OPTION...] SUBMISSION...\n"
             "       gridjudge review GAME [OPTION...] --round PATH",
    .details =
        "Grades a submission, and runs its own tests. Each requirement of the question that\n"
        "'rules GAME --open' prints is met, not met or not checked. The exit status is 0 only\n"
        "when all are met.\n",
    .options = options,
    .run = run,
};
