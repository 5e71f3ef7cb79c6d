#include <stdlib.h>
#include <unistd.h>

#include "base/escape.h"
#include "cli/command.h"
#include "cli/custom_cases.h"
#include "cli/diagnose.h"
#include "grade/session.h"
#include "os/paths.h"

enum {
    /* These bear on a verdict. */
    TIME = FIRST_LONG_OPTION,
    MEMORY,
    ENTRY,
    PROGRAM,
    OUTCOME_ONLY,
    SANDBOX,
    /* These choose the cases. */
    SEED,
    THOROUGH,
    CASES,
    /* The rest. */
    GROUP,
    JOBS,
    SAVE,
    REPORT,
    COLOR,
};

enum { WIDEST_NAME_COLUMN = 48 };

#define REPORT_CHOICES "text|json|csv"

/* In the order of their ids. */
static const struct option_spec options[] = {
    {TIME, "time", "SECONDS", "processor time a game (2)"},
    {MEMORY, "memory", "MIB", "resident memory (256)"},
    {ENTRY, "entry", "NAME", "call this function or class"},
    {PROGRAM, "program", NULL, "run the file as a program"},
    {OUTCOME_ONLY, "outcome-only", NULL, "compare only who won and when, in any wording"},
    {SANDBOX, "sandbox", SANDBOX_CHOICES, "run submissions in bubblewrap (auto)"},
    {SEED, "seed", "S", "for the group sweep (1)"},
    {THOROUGH, "thorough", NULL, "add every game to sweep, where there are few enough"},
    {CASES, "cases", "PATH", "add a group custom, from a file or a folder"},
    {GROUP, "group", "NAME", "only this group; may be repeated"},
    {JOBS, "jobs", "N", "runs at once (the number of cores)"},
    {SAVE, "save", "DIR", "keep each reported case as files"},
    {REPORT, "report", REPORT_CHOICES, "the form of the report (text)"},
    {COLOR, "color", COLOR_CHOICES, "colour in the text report"},
    {0},
};

struct settings {
    struct grader grader;
    struct session_plan plan;
    struct words groups, case_paths, command_name;
    struct buffer verdict_options, suite_options;
    int sandbox, report, color;
    bool thorough;
};

static bool parse_seconds(struct invocation *call, const char *text, int64_t *ms)
{
    char *end;
    double seconds = strtod(text, &end);
    if (*end || !(seconds >= 0.01 && seconds <= 3600))
        return usage_error(call, "--time takes seconds, from 0.01 to 3600, not '%s'", text);
    *ms = (int64_t)(seconds * 1000 + 0.5); /* NOLINT(bugprone-incorrect-roundings): positive */
    return true;
}

static void remember_for_repeating(struct settings *settings, int id, const char *value)
{
    if (id > CASES)
        return;
    struct buffer *out = id < SEED ? &settings->verdict_options : &settings->suite_options;
    put_format(out, " --%s%s", options[id - TIME].name, value ? " " : "");
    if (value)
        put_shell_word(out, value);
}

static bool apply_number(struct invocation *call, struct grader *grader, int id, const char *value)
{
    if (id == TIME)
        return parse_seconds(call, value, &grader->cpu_ms);
    if (id == SEED)
        return parse_count(call, "--seed", value, 0, UINT64_MAX, &grader->seed);
    uint64_t number;
    if (id == JOBS ? !parse_count(call, "--jobs", value, 1, MOST_JOBS, &number)
                   : !parse_count(call, "--memory", value, 16, 1 << 20, &number))
        return false;
    if (id == JOBS)
        grader->jobs = (int)number;
    else
        grader->memory_mib = (int64_t)number;
    return true;
}

static bool apply_option(struct invocation *call, void *context, int id, const char *value)
{
    struct settings *settings = context;
    remember_for_repeating(settings, id, value);
    switch (id) {
    case ENTRY:
        return (settings->grader.entry_name = value) != NULL;
    case SAVE:
        return (settings->plan.save_folder = value) != NULL;
    case PROGRAM:
        return settings->grader.as_program = true;
    case OUTCOME_ONLY:
        return settings->grader.outcome_only = true;
    case THOROUGH:
        return settings->thorough = true;
    case CASES:
    case GROUP:
        words_add(id == CASES ? &settings->case_paths : &settings->groups, value);
        return true;
    case SANDBOX:
        return parse_choice(call, "--sandbox", value, SANDBOX_CHOICES, &settings->sandbox);
    case REPORT:
        return parse_choice(call, "--report", value, REPORT_CHOICES, &settings->report);
    case COLOR:
        return parse_choice(call, "--color", value, COLOR_CHOICES, &settings->color);
    default:
        return apply_number(call, &settings->grader, id, value);
    }
}

static bool take_command(struct invocation *call, struct settings *settings)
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
    words_take(&settings->command_name, buffer_text(&name));
    settings->plan.command = command;
    settings->plan.names = settings->command_name.items;
    settings->plan.count = 1;
    return true;
}

static bool read_operands(struct invocation *call, struct settings *settings)
{
    struct grader *grader = &settings->grader;
    if (call->operand_count < 2)
        return usage_error(call, "name a game, and a submission or -- COMMAND");
    if (!parse_game_name(call, call->operands[0], &grader->selection))
        return false;
    const struct game_name *name = grader->selection.name;
    if (name->ambiguity)
        return usage_error(call, "%s is two problems with different limits; grade %s", name->name,
                           name->ambiguity);
    if (grader->entry_name && grader->as_program)
        return usage_error(call, "choose one of --entry and --program");
    settings->plan.names = call->operands + 1;
    settings->plan.count = (size_t)call->operand_count - 1;
    return call->after_dashes == 0 || take_command(call, settings);
}

static bool build_suite(struct invocation *call, struct settings *settings)
{
    struct grader *grader = &settings->grader;
    struct script_list custom = {0};
    for (size_t i = 0; i < settings->case_paths.count && call->status == CODE_OK; i++)
        call->status =
            (int)load_custom_cases(settings->case_paths.items[i], &grader->selection, &custom);
    suite_build(&grader->suite, &grader->selection, grader->seed,
                settings->thorough ? SWEEP_THOROUGH : SWEEP_FUNCTION, &settings->groups);
    suite_add(&grader->suite, GROUP_CUSTOM, "your own cases", custom);
    if (grader->outcome_only)
        suite_keep_played_moves(&grader->suite);
    return call->status == CODE_OK;
}

static bool refuse_group(struct invocation *call, const struct grader *grader, const char *name)
{
    struct suite whole;
    struct buffer names = {0};
    suite_build(&whole, &grader->selection, grader->seed, SWEEP_PROGRAM, NULL);
    if (grader->outcome_only)
        suite_keep_played_moves(&whole);
    for (size_t i = 0; i < whole.count; i++)
        put_format(&names, " %s", whole.groups[i].name);
    usage_error(call, "no group '%s'; there are:%s, and with --cases, " GROUP_CUSTOM, name,
                buffer_text(&names));
    suite_free(&whole);
    buffer_free(&names);
    return false;
}

static bool choose_groups(struct invocation *call, struct settings *settings)
{
    struct grader *grader = &settings->grader;
    const struct suite *suite = &grader->suite;
    for (size_t g = 0; g < suite->count; g++)
        grader->is_chosen[g] = group_is_wanted(&settings->groups, suite->groups[g].name);
    for (size_t i = 0; i < settings->groups.count; i++) {
        size_t g = 0;
        while (g < suite->count && strcmp(suite->groups[g].name, settings->groups.items[i]) != 0)
            g++;
        if (g == suite->count)
            return refuse_group(call, grader, settings->groups.items[i]);
    }
    return true;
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

static void complete_plan(struct invocation *call, struct settings *settings)
{
    struct session_plan *plan = &settings->plan;
    const struct report_form *forms[] = {plan->count > 1 ? &table_report : &text_report,
                                         &json_report, &csv_report};
    plan->form = forms[settings->report];
    plan->context =
        (struct report_context){&settings->grader, settings->grader.selection.name->name,
                                buffer_text(&settings->verdict_options),
                                buffer_text(&settings->suite_options), name_column_width(plan)};
    plan->sandbox = (enum sandbox_choice)settings->sandbox;
    plan->out = call->out;
    plan->shows_progress = isatty(STDERR_FILENO);
    plan->complain = complain;
    settings->grader.color = settings->report == 0 && wants_color(settings->color);
}

static int run(struct invocation *call)
{
    int cores = core_count();
    struct settings settings = {.grader = {.seed = DEFAULT_SEED,
                                           .cpu_ms = 2000,
                                           .memory_mib = 256,
                                           .jobs = LESSER(cores, MOST_JOBS)}};
    if (parse_options(call, &settings, apply_option) && read_operands(call, &settings) &&
        build_suite(call, &settings) && choose_groups(call, &settings)) {
        complete_plan(call, &settings);
        call->status = (int)session_run(&settings.grader, &settings.plan);
    }
    suite_free(&settings.grader.suite);
    words_free(&settings.groups);
    words_free(&settings.case_paths);
    words_free(&settings.command_name);
    buffer_free(&settings.verdict_options);
    buffer_free(&settings.suite_options);
    return call->status;
}

const struct command grade_command = {
    .name = "grade",
    .summary = "run candidates' code and report",
    .usage = "gridjudge grade GAME [OPTION...] SUBMISSION...\n"
             "       gridjudge grade GAME [OPTION...] -- COMMAND [ARG...]",
    .details =
        "Grades functions and classes in Python and JavaScript, and programs in those, C,\n"
        "C++ and Java or any executable, and shows the shortest game that each gets wrong.\n",
    .options = options,
    .run = run,
};
