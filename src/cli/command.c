#include "cli/command.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "base/version.h"
#include "cli/diagnose.h"

enum { OPERAND = 1, HELP_COLUMN = 28 };

static const struct option_spec common_options[] = {
    {'h', "help", NULL, "show this help"},
    {'V', "version", NULL, "show the version"},
    {0},
};

bool usage_error(struct invocation *call, const char *format, ...)
{
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    complain("%s", message);
    complain("try 'gridjudge %s --help'", call->command->name);
    call->status = CODE_BAD_INPUT;
    return false;
}

static void put_option_help(struct buffer *out, const struct option_spec *option)
{
    for (; option->name; option++) {
        char *synopsis =
            text_format("--%s %s", option->name, option->argument ? option->argument : "");
        if (option->id < FIRST_LONG_OPTION)
            put_format(out, "  -%c, ", option->id);
        else
            put_text(out, "      ");
        put_format(out, "%-*s %s\n", HELP_COLUMN - 3, synopsis, option->help);
        free(synopsis);
    }
}

static void put_help(struct buffer *out, const struct command *command)
{
    put_format(out, "Usage: %s\n\n%s\nOptions:\n", command->usage, command->details);
    put_option_help(out, command->options);
    put_option_help(out, common_options);
}

struct getopt_tables {
    struct option longs[MOST_OPTIONS];
    char shorts[2 * MOST_OPTIONS];
    size_t count;
};

static void add_options(struct getopt_tables *tables, const struct option_spec *option)
{
    for (; option->name; option++) {
        tables->longs[tables->count++] =
            (struct option){option->name, option->argument != NULL, NULL, option->id};
        if (option->id < FIRST_LONG_OPTION) {
            char *end = strchr(tables->shorts, '\0');
            end[0] = (char)option->id;
            end[1] = option->argument ? ':' : '\0';
        }
    }
}

static bool refuse_option(struct invocation *call, int id, const char *word)
{
    if (id == ':')
        return usage_error(call, "option '%s' needs a value", word);
    if (starts_with(word, "--"))
        return usage_error(call, "unknown option '%s'", word);
    return usage_error(call, "unknown option '-%c'", optopt);
}

/* An abbreviation that works today would stop working when an option is added. */
static bool is_abbreviated(const struct getopt_tables *tables, int index, const char *word)
{
    return index >= 0 && !starts_with(word + strlen("--"), tables->longs[index].name);
}

bool parse_options(struct invocation *call, void *settings,
                   bool (*apply)(struct invocation *, void *settings, int id, const char *value))
{
    /* The '-' returns operands in order, even under POSIXLY_CORRECT; the ':' silences getopt. */
    struct getopt_tables tables = {.shorts = "-:"};
    add_options(&tables, call->command->options);
    add_options(&tables, common_options);
    call->operands = call->argv; /* overwritten only where getopt is done with it */
    for (;;) {
        const char *word = call->argv[optind];
        int index = -1;
        int id = getopt_long(call->argc, call->argv, tables.shorts, tables.longs, &index);
        if (id == -1)
            break;
        if (id == '?' || id == ':' || is_abbreviated(&tables, index, word))
            return refuse_option(call, id, word);
        if (id == 'h')
            put_help(call->out, call->command);
        if (id == 'V')
            put_text(call->out, "gridjudge " GRIDJUDGE_VERSION "\n");
        if (id == 'h' || id == 'V')
            return false;
        call->given[id] = optarg ? optarg : "";
        if (id == OPERAND)
            call->operands[call->operand_count++] = optarg;
        else if (apply && !apply(call, settings, id, optarg))
            return false;
    }
    call->after_dashes = call->argc - optind;
    while (optind < call->argc)
        call->operands[call->operand_count++] = call->argv[optind++];
    call->operands[call->operand_count] = NULL;
    return true;
}

bool parse_count(struct invocation *call, const char *option, const char *text, uint64_t min,
                 uint64_t max, uint64_t *count)
{
    if (!text)
        return true;
    char *end;
    errno = 0;
    *count = strtoull(text, &end, 10);
    return (is_digit(*text) && !*end && !errno && *count >= min && *count <= max) ||
           usage_error(call, "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                       option, min, max, text);
}

bool parse_choice(struct invocation *call, const char *option, const char *text,
                  const char *choices, int *index)
{
    if (!text)
        return true;
    *index = 0;
    for (const char *choice = choices; *choice; ++*index) {
        size_t length = strcspn(choice, "|");
        if (strlen(text) == length && memcmp(text, choice, length) == 0)
            return true;
        choice += length + (choice[length] == '|');
    }
    return usage_error(call, "%s takes %s, not '%s'", option, choices, text);
}

bool parse_game(struct invocation *call, const char *text, struct selection *selection)
{
    struct fault fault;
    return !text || selection_parse(text, selection, &fault) ||
           usage_error(call, "%s", fault.message);
}

bool parse_preset(struct invocation *call, const char *text, struct selection *selection)
{
    if (!parse_game(call, text, selection))
        return false;
    const struct game *game = selection->setup.game;
    return !text || selection->given == 0 || selection->given == game->param_count ||
           usage_error(call, "%s has %d numbers; give them all, or none", game->name,
                       game->param_count);
}

bool parse_game_name(struct invocation *call, const char *text, struct selection *selection)
{
    return parse_game(call, text, selection) &&
           (selection->given == 0 || selection->name->has_params ||
            usage_error(call, "give the game's name alone, without numbers"));
}

bool parse_input_options(struct invocation *call, struct input_options *options,
                         struct selection *preset)
{
    options->preset = call->given['g'] ? preset : NULL;
    if (options->each_line && !options->preset)
        return usage_error(call, "--each-line needs -g, to say which game each line is");
    return parse_preset(call, call->given['g'], preset);
}

char *const *input_paths(const struct invocation *call)
{
    static char *const standard_input[] = {"-", NULL};
    return call->operand_count > 0 ? call->operands : standard_input;
}

bool wants_color(int choice)
{
    if (choice != COLOR_AUTO)
        return choice == COLOR_ALWAYS;
    const char *no_color = getenv("NO_COLOR"), *term = getenv("TERM");
    return !(no_color && *no_color) && !(term && strcmp(term, "dumb") == 0) &&
           isatty(STDOUT_FILENO);
}
