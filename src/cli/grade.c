#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/escape.h"
#include "cli/command.h"
#include "cli/diagnose.h"
#include "cli/exams.h"
#include "grade/doctor.h"
#include "grade/session.h"
#include "os/paths.h"
#include "os/pool.h"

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
    /* These choose the cases. */
    SEED,
    THOROUGH,
    GAME,
    EACH_LINE,
    ONE_BASED,
    CASES,
    /* The rest. */
    GROUP,
    JOBS,
    SAVE,
    FEEDBACK,
    REPORT,
    COLOR,
    DOCTOR,
};

enum { WIDEST_NAME_COLUMN = 48 };

#define REPORT_CHOICES "text|json|csv"

/* In the order of their ids. */
static const struct option_spec options[] = {
    {TIME, "time", "SECONDS", "processor time a game (2)"},
    {MEMORY, "memory", "MIB", "resident memory (256)"},
    {BUDGET, "budget", "SECONDS", "time for all of a submission's games (grows with the suite)"},
    {ENTRY, "entry", "NAME", "call this function or class"},
    {PROGRAM, "program", NULL, "run the file as a program"},
    {OUTCOME_ONLY, "outcome-only", NULL, "compare only who won and when, in any wording"},
    {STRICT, "strict", NULL, "take only answers in the statement's form"},
    {SANDBOX, "sandbox", SANDBOX_CHOICES, "run submissions in bubblewrap (auto)"},
    {SEED, "seed", "S", "for the group sweep (1)"},
    {THOROUGH, "thorough", NULL, "add every game to sweep, where there are few enough"},
    {GAME, "game", "'GAME NUMBERS'", "the header of --cases that have none"},
    EACH_LINE_OPTION(EACH_LINE),
    ONE_BASED_OPTION(ONE_BASED),
    {CASES, "cases", "PATH", "add a group custom, from a file or a folder"},
    {GROUP, "group", "NAME", "only this group; may be repeated"},
    {JOBS, "jobs", "N", "runs at once (the number of cores)"},
    {SAVE, "save", "DIR", "keep each reported case as files"},
    {FEEDBACK, "feedback", "DIR", "write a report for each candidate, fit to send"},
    {REPORT, "report", REPORT_CHOICES, "the form of the report (text)"},
    {COLOR, "color", COLOR_CHOICES, "colour in the text report"},
    {DOCTOR, "doctor", NULL, "test the sandbox and each language's tools, and grade nothing"},
    {0},
};

struct order {
    struct settings settings;
    struct syllabus syllabus;
    struct exams exams;
    struct session_plan plan;
    struct strvec command_name;
    struct buffer verdict_options, suite_options;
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
    if (id > CASES)
        return;
    struct buffer *out = id < SEED ? &order->verdict_options : &order->suite_options;
    put_format(out, " --%s%s", options[id - TIME].name, value ? " " : "");
    if (value)
        put_shell_word(out, value);
}

static bool apply_number(struct invocation *call, struct order *order, int id, const char *value)
{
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

static bool apply_option(struct invocation *call, void *context, int id, const char *value)
{
    struct order *order = context;
    remember_for_repeating(order, id, value);
    switch (id) {
    case ENTRY:
        return (order->settings.entry_name = value) != NULL;
    case SAVE:
        return (order->plan.save_folder = value) != NULL;
    case FEEDBACK:
        return (order->plan.feedback_folder = value) != NULL;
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
    case REPORT:
        return parse_choice(call, "--report", value, REPORT_CHOICES, &order->report);
    case COLOR:
        return parse_choice(call, "--color", value, COLOR_CHOICES, &order->color);
    default:
        return apply_number(call, order, id, value);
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
    struct buffer name = {0};
    for (char *const *word = command; *word; word++)
        put_format(&name, "%s%s", word > command ? " " : "", *word);
    strvec_take(&order->command_name, buffer_text(&name));
    order->plan.command = command;
    order->plan.names = order->command_name.items;
    order->plan.count = 1;
    return true;
}

static bool read_operands(struct invocation *call, struct order *order)
{
    if (call->operand_count < 2)
        return usage_error(call, "name a game, and a submission or -- COMMAND");
    if (!parse_game_name(call, call->operands[0], &order->syllabus.selection))
        return false;
    if (order->settings.entry_name && order->settings.as_program)
        return usage_error(call, "choose one of --entry and --program");
    if (order->settings.strict && order->settings.outcome_only)
        return usage_error(call, "choose one of --strict and --outcome-only");
    order->plan.names = call->operands + 1;
    order->plan.count = (size_t)call->operand_count - 1;
    return call->after_dashes == 0 || take_command(call, order);
}

static size_t name_column_width(const struct session_plan *plan)
{
    size_t widest = strlen("submission");
    for (size_t i = 0; i < plan->count; i++) {
        size_t width = visible_width(plan->names[i]);
        if (width > widest && width <= WIDEST_NAME_COLUMN)
            widest = width;
    }
    return widest;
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
    const struct report_form *forms[] = {plan->count > 1 ? &table_report : &text_report,
                                         &json_report, &csv_report};
    plan->form = forms[order->report];
    plan->context = (struct report_context){.settings = &order->settings,
                                            .exams = order->exams.of_part,
                                            .part_count = order->exams.count,
                                            .options = buffer_text(&order->verdict_options),
                                            .suite_options = buffer_text(&order->suite_options),
                                            .name_width = name_column_width(plan),
                                            .line_width = terminal_width()};
    plan->sandbox = (enum sandbox_choice)order->sandbox;
    plan->out = call->out;
    plan->shows_progress = isatty(STDERR_FILENO);
    plan->complain = complain;
    order->settings.color = order->report == 0 && wants_color(order->color);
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
                                       .cpu_ms = 2000,
                                       .memory_mib = 256,
                                       .jobs = LESSER(cores, MOST_JOBS)}};
    bool is_parsed = parse_options(call, &order, apply_option);
    if (is_parsed && order.wants_doctor) {
        see_doctor(call, &order.settings);
    } else if (is_parsed && read_operands(call, &order) &&
               exams_set(&order.exams, call, &order.syllabus, &order.settings)) {
        complete_plan(call, &order);
        call->status = (int)session_run(&order.plan);
    }
    exams_free(&order.exams);
    strvec_free(&order.syllabus.groups);
    strvec_free(&order.syllabus.case_paths);
    strvec_free(&order.command_name);
    buffer_free(&order.verdict_options);
    buffer_free(&order.suite_options);
    return call->status;
}

const struct command grade_command = {
    .name = "grade",
    .summary = "run candidates' code and report",
    .usage = "gridjudge grade GAME [OPTION...] SUBMISSION...\n"
             "       gridjudge grade GAME [OPTION...] -- COMMAND [ARG...]\n"
             "       gridjudge grade --doctor",
    .details = "Grades functions, classes and programs as they were written, and shows the\n"
               "shortest game that each gets wrong. A SUBMISSION is a file or a folder.\n",
    .options = options,
    .run = run,
};
