#include <errno.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/io.h"
#include "cli/command.h"
#include "cli/diagnose.h"
#include "cli/exams.h"
#include "grade/assess.h"
#include "grade/doctor.h"
#include "grade/report/repeat.h"
#include "grade/review/review.h"
#include "grade/session.h"
#include "languages/registry.h"
#include "os/paths.h"
#include "os/pool.h"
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
    /* This bears on a verdict by what its file holds. */
    INTERFACE,
    /* These say what is graded, and each candidate has its own words for them. */
    LANGUAGE,
    ROUND,
    CANDIDATE,
    /* The rest. */
    GROUP,
    JOBS,
    SAVE,
    FEEDBACK,
    REPORT,
    COLOR,
    PRINT_INTERFACE,
    DOCTOR,
};

enum { LARGEST_INPUT = 32 << 20 };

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
    struct settings settings;
    struct syllabus syllabus;
    struct exams exams;
    struct session_plan plan;
    struct repeat_options repeat;
    int sandbox, report, color;
    bool wants_doctor;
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

static void remember_for_repeating(struct order *order, int id, const char *value)
{
    const char *name = options[id - TIME].name;
    if (id == CASES)
        repeat_add_cases(&order->repeat, name, value);
    else if (id < CASES)
        repeat_add(&order->repeat,
                   id < SEED   ? FOR_VERDICT
                   : id < GAME ? FOR_SUITE
                               : FOR_CUSTOM,
                   name, value);
}

static bool apply_number(struct invocation *call, struct order *order, int id, const char *value)
{
    order->settings.has_default_time &= id != TIME;
    if (id == TIME || id == BUDGET)
        return parse_seconds(call, id, value,
                             id == TIME ? &order->settings.cpu_ms : &order->settings.budget_ms);
    if (id == SEED)
        return parse_count(call, "--seed", value, 0, UINT64_MAX, &order->settings.seed);
    uint64_t number;
    if (id == JOBS ? !parse_count(call, "--jobs", value, 1, MOST_JOBS, &number)
                   : !parse_count(call, "--memory", value, 16, 1 << 20, &number))
        return false;
    if (id == JOBS)
        order->settings.jobs = (int)number;
    else
        order->settings.memory_mib = (int64_t)number;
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

/* The options that say what is graded, and where the results go. */
static bool apply_to_plan(struct invocation *call, struct order *order, int id, const char *value)
{
    struct roster_request *candidates = &order->plan.candidates;
    switch (id) {
    case LANGUAGE:
        return parse_language(call, value, &candidates->language);
    case ROUND:
        return candidates->round ? usage_error(call, "give one --round at a time")
                                 : (candidates->round = value) != NULL;
    case CANDIDATE:
        strvec_add(&candidates->chosen, value);
        return true;
    case SAVE:
        return (order->plan.save_folder = value) != NULL;
    case FEEDBACK:
        return (order->plan.feedback_folder = value) != NULL;
    case REPORT:
        return parse_choice(call, "--report", value, REPORT_CHOICES, &order->report);
    case COLOR:
        return parse_choice(call, "--color", value, COLOR_CHOICES, &order->color);
    default:
        return apply_number(call, order, id, value);
    }
}

static bool allow_path(struct invocation *call, struct settings *settings, const char *path)
{
    char *whole = access(path, F_OK) == 0 ? path_absolute(path) : NULL;
    if (!whole)
        return usage_error(call, "--allow %s: %s", path, strerror(errno));
    strvec_take(&settings->allowed, whole);
    return true;
}

static bool apply_option(struct invocation *call, void *context, int id, const char *value)
{
    struct order *order = context;
    remember_for_repeating(order, id, value);
    switch (id) {
    case INTERFACE:
        return (order->syllabus.interface_path = value) != NULL;
    case PRINT_INTERFACE:
        return order->settings.prints_interface = true;
    case ENTRY:
        return (order->settings.entry_name = value) != NULL;
    case PROGRAM:
        return order->settings.as_program = true;
    case OUTCOME_ONLY:
        return order->settings.outcome_only = true;
    case STRICT:
        return order->settings.strict = true;
    case THOROUGH:
        return order->syllabus.thorough = true;
    case DOCTOR:
        return order->wants_doctor = true;
    case GAME:
        order->syllabus.case_options.preset = &order->syllabus.case_header;
        return parse_preset(call, value, &order->syllabus.case_header);
    case EACH_LINE:
        return order->syllabus.case_options.each_line = true;
    case ONE_BASED:
        return order->syllabus.case_options.one_based = true;
    case CASES:
    case GROUP:
        strvec_add(id == CASES ? &order->syllabus.case_paths : &order->syllabus.groups, value);
        return true;
    case SANDBOX:
        return parse_choice(call, "--sandbox", value, SANDBOX_CHOICES, &order->sandbox);
    case ALLOW:
        return allow_path(call, &order->settings, value);
    default:
        return apply_to_plan(call, order, id, value);
    }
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
    if (dashes > 1 || strvec_contains(&order->syllabus.case_paths, "-"))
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
    if (!parse_game_name(call, call->operands[0], &order->syllabus.selection))
        return false;
    if (!!order->settings.entry_name + order->settings.as_program +
            !!order->syllabus.interface_path >
        1)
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

static void complete_plan(struct invocation *call, struct order *order)
{
    struct session_plan *plan = &order->plan;
    bool is_table = has_several(&plan->candidates);
    bool reviews = call->command == &review_command && !order->settings.prints_interface;
    const struct report_form *forms[][REPORT_GRADESCOPE + 1] = {
        {is_table ? &table_report : &text_report, &json_report, &csv_report, &junit_report,
         &gradescope_report},
        {is_table ? &scorecard_table : &scorecard_text, &scorecard_json, &scorecard_csv,
         &scorecard_junit, &gradescope_report}};
    plan->form =
        order->settings.prints_interface ? &interface_report : forms[reviews][order->report];
    plan->follow_up = reviews ? review : NULL;
    for (size_t i = 0; reviews && i < order->exams.count; i++)
        review_narrow_exam(&order->exams.of_part[i]);
    plan->context = (struct report_context){.settings = &order->settings,
                                            .exams = order->exams.of_part,
                                            .part_count = order->exams.count,
                                            .options = &order->repeat,
                                            .line_width = terminal_width()};
    plan->sandbox = (enum sandbox_choice)order->sandbox;
    plan->out = call->out;
    plan->shows_progress = isatty(STDERR_FILENO);
    plan->complain = complain;
    order->settings.color = order->report == REPORT_TEXT && wants_color(order->color);
}

static void see_doctor(struct invocation *call, const struct settings *settings)
{
    struct fault fault = {0};
    if (call->operand_count > 0)
        usage_error(call, "--doctor takes no game or submission");
    else
        call->status = (int)doctor_run(call->out, settings, &fault);
    if (fault.code)
        complain("%s", fault.message);
}

static int run(struct invocation *call)
{
    int cores = core_count();
    struct order order = {.settings = {.seed = DEFAULT_SEED,
                                       .cpu_ms = (int64_t)2000 * machine_slowness(),
                                       .has_default_time = true,
                                       .memory_mib = 256,
                                       .jobs = LESSER(cores, MOST_JOBS)},
                          .repeat.command = grade_command.name};
    bool is_parsed = parse_options(call, &order, apply_option);
    if (is_parsed && order.wants_doctor) {
        see_doctor(call, &order.settings);
    } else if (is_parsed && read_operands(call, &order) &&
               exams_set(&order.exams, call, &order.syllabus, &order.settings)) {
        if (order.syllabus.interface_path)
            repeat_add_file(&order.repeat, "interface", order.syllabus.interface_path,
                            buffer_text(&order.exams.interface_text));
        complete_plan(call, &order);
        call->status = (int)session_run(&order.plan);
    }
    exams_free(&order.exams);
    strvec_free(&order.syllabus.groups);
    strvec_free(&order.syllabus.case_paths);
    strvec_free(&order.settings.allowed);
    strvec_free(&order.plan.candidates.chosen);
    buffer_free(&order.plan.candidates.input);
    repeat_options_free(&order.repeat);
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
