#include "cli/exams.h"

#include <errno.h>

#include "base/io.h"
#include "cli/custom_cases.h"
#include "cli/diagnose.h"
#include "grade/submission/extract.h"

/* A case that is too large for one part's statement is left to the other. */
static struct script_list share_of(const struct script_list *custom, const struct selection *part)
{
    struct script_list share = {0};
    for (size_t i = 0; i < custom->count; i++) {
        struct script script = custom->items[i];
        if (script.setup.game != part->setup.game &&
            script.setup.params[0] > part->setup.game->params[0].fair.max)
            continue;
        script.setup.game = part->setup.game;
        script_list_add(&share, &script);
    }
    return share;
}

static void build_suite(struct exam *exam, const struct exams *exams,
                        const struct script_list *custom, const struct settings *settings)
{
    suite_build(&exam->suite, &exam->selection, settings->seed,
                exams->thorough ? SWEEP_THOROUGH : SWEEP_FUNCTION, &exams->groups);
    suite_add(&exam->suite, GROUP_CUSTOM, "your own cases", share_of(custom, &exam->selection));
    if (settings->outcome_only)
        suite_keep_played_moves(&exam->suite);
    for (size_t i = 0; i < exam->suite.count; i++)
        exam->is_chosen[i] = group_is_wanted(&exams->groups, exam->suite.groups[i].name);
}

static bool refuse_group(struct invocation *call, const struct selection *selection,
                         const struct settings *settings, const char *name)
{
    struct exam whole = {.selection = *selection};
    struct buffer names = {0};
    build_suite(&whole, &(struct exams){0}, &(struct script_list){0}, settings);
    for (size_t i = 0; i < whole.suite.count; i++)
        put_format(&names, " %s", whole.suite.groups[i].name);
    usage_error(call, "no group '%s'; there are:%s, and with --cases, " GROUP_CUSTOM, name,
                buffer_text(&names));
    suite_free(&whole.suite);
    buffer_free(&names);
    return false;
}

static bool has_group(const struct suite *suite, const char *name)
{
    for (size_t i = 0; i < suite->count; i++)
        if (strcmp(suite->groups[i].name, name) == 0)
            return true;
    return false;
}

static bool check_groups(struct invocation *call, const struct exams *exams,
                         const struct settings *settings)
{
    const struct exam *first = exams->of_part, *last = first + exams->count - 1;
    if (first->suite.count != last->suite.count)
        return usage_error(call, "every case is too large for %s; grade %s alone",
                           first->selection.name->name, last->selection.name->name);
    for (size_t i = 0; i < exams->groups.count; i++)
        if (!has_group(&first->suite, exams->groups.items[i]))
            return refuse_group(call, &first->selection, settings, exams->groups.items[i]);
    return true;
}

/* The file is read once, since it may be a pipe, and parsed for each part. */
static bool read_interfaces(struct exams *exams, struct invocation *call, bool is_strict)
{
    const char *path = exams->interface_path;
    struct buffer *text = &exams->interface_text;
    struct fault fault = {0};
    int error = file_read(path, text, 2 * (size_t)LARGEST_INTERFACE);
    if (error != EFBIG && (error || (error = decode_text(text))))
        fault_set(&fault, CODE_BAD_INPUT, (struct place){0}, "cannot read it: %s", strerror(error));
    for (size_t i = 0; i < exams->count && !fault.code; i++) {
        struct interface *interface = exams->of_part[i].interface = &exams->interfaces[i];
        *interface =
            (struct interface){exams->of_part[i].selection.setup.game, path, .lines = NULL};
        if (interface_parse(interface, text->data, error ? SIZE_MAX : text->length, &fault) &&
            interface_check(interface, &fault) && is_strict &&
            !interface_find(interface, LINE_ANSWERS))
            fault_set(&fault, CODE_BAD_INPUT, (struct place){1, 1},
                      "--strict needs an `answers` line");
    }
    if (fault.code)
        call->status = (int)report_fault(path, &fault);
    return !fault.code;
}

bool exams_set(struct exams *exams, struct invocation *call, const struct settings *settings)
{
    const struct game_name *name = exams->selection.name;
    struct script_list custom = {0};
    for (size_t i = 0; i < exams->case_paths.count && call->status == CODE_OK; i++)
        call->status = (int)load_custom_cases(exams->case_paths.items[i], &exams->selection,
                                              exams->case_options, &custom);
    exams->count = name->parts[0] ? MOST_PARTS : 1;
    for (size_t i = 0; i < exams->count; i++) {
        struct exam *exam = &exams->of_part[i];
        exam->selection = exams->selection;
        exam->selection.name = name->parts[0] ? registry_find(name->parts[i]) : name;
        exam->selection.setup.game = exam->selection.name->setup.game;
        build_suite(exam, exams, &custom, settings);
    }
    script_list_free(&custom);
    return call->status == CODE_OK && check_groups(call, exams, settings) &&
           (!exams->interface_path || read_interfaces(exams, call, settings->strict));
}

void exams_free(struct exams *exams)
{
    strvec_free(&exams->groups);
    strvec_free(&exams->case_paths);
    buffer_free(&exams->interface_text);
    for (size_t i = 0; i < exams->count; i++) {
        suite_free(&exams->of_part[i].suite);
        interface_free(&exams->interfaces[i]);
    }
}
