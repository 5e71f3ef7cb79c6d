/* The command table. */
#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/command.h"
#include "cli/diagnose.h"
#include "os/keeper.h"

static const struct command *const commands[] = {
    &play_command,  &check_command,  &validate_command, &gen_command,
    &grade_command, &review_command, &rules_command,
};

static const struct command *find_command(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(name, commands[i]->name) == 0)
            return commands[i];
    return NULL;
}

static const char *nearest_command(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (typo_distance(word, commands[i]->name) > 0)
            return commands[i]->name;
    return NULL;
}

static void put_overview(struct buffer *out)
{
    put_text(out, "gridjudge judges grid games, and grades solutions to them.\n\nCommands:\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        put_format(out, "  %-10s%s\n", commands[i]->name, commands[i]->summary);
    put_text(out, "\nGames:");
    for (const struct game_name *entry = game_names; entry->name; entry++)
        put_format(out, " %s", entry->name);
    put_text(out, "\n\nExit status: 0 nothing wrong, 1 what was judged is at fault, 2 bad usage or "
                  "input,\n3 the judge could not do its job. See also 'gridjudge COMMAND --help' "
                  "and 'man gridjudge'.\n\n");
}

static int close_output(struct buffer *out, int status)
{
    int error = buffer_flush(out) ? 0 : out->error;
    buffer_free(out);
    if (error == EPIPE) { /* as quiet as if the caller had not set SIGPIPE aside */
        (void)signal(SIGPIPE, SIG_DFL);
        (void)raise(SIGPIPE);
    } else if (error) {
        complain("write error: %s", strerror(error));
    }
    return error ? CODE_TROUBLE : status;
}

int main(int argc, char **argv)
{
    const char *first = argc > 1 ? argv[1] : "";
    if (strcmp(first, KEEPER_OPTION) == 0)
        keeper_serve(argc - 2, argv + 2);
    struct buffer out = buffer_draining_to(STDOUT_FILENO);
    const struct command *named = find_command(first);
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0)
        put_overview(&out);
    struct invocation call = {.command = named ? named : &play_command,
                              .perhaps_meant = named ? NULL : nearest_command(first),
                              .out = &out,
                              .argc = named ? argc - 1 : argc,
                              .argv = named ? argv + 1 : argv};
    return close_output(&out, call.command->run(&call));
}
