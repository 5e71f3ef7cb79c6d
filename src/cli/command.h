/* A command and its options. One table drives parsing and --help, so they cannot disagree. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "base/buffer.h"
#include "base/fault.h"
#include "input/reader.h"

/* An option's id is its letter, or a number from here up. */
enum { FIRST_LONG_OPTION = 256, MOST_OPTIONS = 32 };

struct option_spec {
    int id;
    const char *name;
    const char *argument; /* NULL for a switch */
    const char *help;
};

struct invocation;

struct command {
    const char *name, *summary;
    const char *usage, *details;
    const struct option_spec *options; /* ended by a NULL name; --help and --version are implied */
    int (*run)(struct invocation *call); /* returns the exit status */
};

struct invocation {
    const struct command *command;
    const char *perhaps_meant; /* a command that the first word may be a slip for, or NULL */
    struct buffer *out;        /* standard output */
    int argc;
    char **argv; /* argv[0] is the command's name */

    /* Filled by parse_options(). By id, an option has its last value, "" for a switch, or NULL. */
    const char *given[FIRST_LONG_OPTION + MOST_OPTIONS];
    char **operands; /* ended by NULL */
    int operand_count;
    int after_dashes; /* how many of them followed "--" */
    int status;       /* to exit with when it returns false */
};

extern const struct command play_command, check_command, validate_command, gen_command,
    grade_command, review_command, rules_command;

/*
 * Also hands each option to `apply`, unless that is NULL, which reports its own errors. False when
 * the command should stop: after a usage error, --help or --version.
 */
bool parse_options(struct invocation *call, void *settings,
                   bool (*apply)(struct invocation *, void *settings, int id, const char *value));

/* Reports it, sets the status, and returns false. */
PRINTF_LIKE(2) bool usage_error(struct invocation *call, const char *format, ...);

/* These read an option's value or an operand, or make a usage error. NULL changes nothing. */
bool parse_count(struct invocation *call, const char *option, const char *text, uint64_t min,
                 uint64_t max, uint64_t *count);
bool parse_choice(struct invocation *call, const char *option, const char *text,
                  const char *choices, int *index); /* `choices` is "a|b|c" */
bool parse_game(struct invocation *call, const char *text, struct selection *selection);

/* As parse_game(), with all the numbers or none. */
bool parse_preset(struct invocation *call, const char *text, struct selection *selection);

/* As parse_game(), with no numbers but those that the name stands for. */
bool parse_game_name(struct invocation *call, const char *text, struct selection *selection);

/* The options that say how games are written, for each command that reads them. */
#define EACH_LINE_OPTION(id) \
    { \
        id, "each-line", NULL, "each line of the input is a game" \
    }
#define ONE_BASED_OPTION(id) \
    { \
        id, "one-based", NULL, "rows and columns count from 1 on input" \
    }

/* Reads -g into `preset` and `options`, which has the other two, or makes a usage error. */
bool parse_input_options(struct invocation *call, struct input_options *options,
                         struct selection *preset);

/* The operands, or "-" when there are none; ended by NULL. */
char *const *input_paths(const struct invocation *call);

/* The exit statuses of a validator in an ICPC problem package. */
enum { ICPC_ACCEPTED = 42, ICPC_REJECTED = 43 };

#define COLOR_CHOICES "auto|always|never"
enum color_choice { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER };
bool wants_color(int choice);

#endif
