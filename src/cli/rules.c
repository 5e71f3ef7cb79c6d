#include "cli/command.h"
#include "languages/registry.h"
#include "output/canonical.h"
#include "output/starter.h"
#include "suite/suite.h"

enum { STARTER = FIRST_LONG_OPTION };

static const struct option_spec options[] = {
    {STARTER, "starter", "EXTENSION", "print a file to start from instead, in that language"},
    {0},
};

static bool apply_option(struct invocation *call, void *starter, int id, const char *value)
{
    (void)id;
    struct buffer choices = {0};
    for (const struct language *const *language = languages; *language; language++) {
        put_text(&choices, language > languages ? "|" : "");
        put_language_key(&choices, *language);
    }
    int index;
    bool is_known = parse_choice(call, "--starter", value, buffer_text(&choices), &index);
    *(const struct language **)starter = languages[index];
    buffer_free(&choices);
    return is_known;
}

static void put_game_list(struct buffer *out)
{
    for (const struct game_name *entry = game_names; entry->name; entry++) {
        const struct game *game = entry->setup.game;
        bool is_alias = strcmp(entry->name, game->name) != 0;
        put_format(out, "%-22s",
                   entry->has_params ? entry->name : header_form(game, entry->name).text);
        if (entry->has_params) {
            put_text(out, "short for ");
            put_header(out, &entry->setup);
        } else {
            put_format(out, "%s%s", is_alias ? "short for " : "",
                       is_alias ? game->name : game->summary);
        }
        put_char(out, '\n');
    }
}

static void put_statement(struct buffer *out, const struct selection *selection)
{
    put_text(out, selection->setup.game->statement);
    put_text(out, "\n## Grading\n\n");
    if (selection->given > 0) {
        put_text(out, "Every graded game has the header `");
        put_header(out, &selection->setup);
        put_text(out, "`.\n\n");
    }
    put_text(out,
             "The score is the share of these groups in which every case passes. Unless you\n"
             "are told otherwise, a game may take 2 seconds of processor time and 256 MiB of\n"
             "memory. A file that has a `solution` is graded by that, whatever else it has.\n\n");
    struct suite suite;
    suite_build(&suite, selection, DEFAULT_SEED, SWEEP_PROGRAM, NULL);
    for (size_t i = 0; i < suite.count; i++)
        put_format(out, "- `%s`: %s\n", suite.groups[i].name, suite.groups[i].tests);
    suite_free(&suite);
}

static int run(struct invocation *call)
{
    const struct language *starter = NULL;
    struct selection selection;
    if (!parse_options(call, &starter, apply_option))
        return call->status;
    if (call->operand_count > 1 || (call->operand_count == 0 && starter))
        usage_error(call, "name one game");
    else if (call->operand_count == 0)
        put_game_list(call->out);
    else if (!parse_game_name(call, call->operands[0], &selection))
        return call->status;
    else if (!starter)
        put_statement(call->out, &selection);
    else
        put_starter(call->out, selection.setup.game,
                    selection.name->has_params ? selection.name->name : selection.setup.game->name,
                    starter);
    return call->status;
}

const struct command rules_command = {
    .name = "rules",
    .summary = "list the games, or print a statement to hand to a candidate",
    .usage = "gridjudge rules [GAME [--starter EXTENSION]]",
    .details = "Lists the games and their headers, or prints the statement of GAME in Markdown.\n",
    .options = options,
    .run = run,
};
