#include "cli/command.h"
#include "languages/registry.h"
#include "output/canonical.h"
#include "output/starter.h"
#include "suite/suite.h"

enum { OPEN = FIRST_LONG_OPTION, STARTER };

static const struct option_spec options[] = {
    {OPEN, "open", NULL, "the question as it is asked, with the interface left open"},
    {STARTER, "starter", "EXTENSION", "print a file to start from instead, in that language"},
    {0},
};

static bool parse_starter(struct invocation *call, const struct language **starter)
{
    struct buffer choices = {0};
    for (const struct language *const *language = languages; *language; language++) {
        put_text(&choices, language > languages ? "|" : "");
        put_language_key(&choices, *language);
    }
    int index = -1;
    bool is_known =
        parse_choice(call, "--starter", call->given[STARTER], buffer_text(&choices), &index);
    *starter = index < 0 ? NULL : languages[index];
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
    const char *const *parts = selection->name->parts;
    if (!parts[0])
        put_text(out, selection->setup.game->statement);
    for (size_t i = 0; parts[0] && i < COUNT_OF(selection->name->parts); i++)
        put_format(out, "%s# Part %zu: %s", i > 0 ? "\n" : "", i + 1,
                   registry_find(parts[i])->setup.game->statement + strlen("# "));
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

/* The sample test plays the statement's first example. */
static void put_open_starter(struct buffer *out, struct selection selection, const char *name,
                             const struct language *language)
{
    struct suite suite;
    if (selection.setup.game->by_hand)
        selection.setup.game = selection.setup.game->by_hand;
    suite_build(&suite, &selection, DEFAULT_SEED, SWEEP_PROGRAM,
                &(struct strvec){.items = (char *[]){GROUP_EXAMPLES, NULL}, .count = 1});
    suite_keep_played_moves(&suite);
    put_class_starter(out, suite.groups[0].cases.items, name, language);
    suite_free(&suite);
}

static void put_rules(struct buffer *out, const struct selection *selection, bool is_open,
                      const struct language *starter)
{
    const struct game *game = selection->setup.game;
    const struct game_name *name = selection->name;
    if (is_open && starter)
        put_open_starter(out, *selection, name->name, starter);
    else if (is_open)
        put_text(out, game->question->text);
    else if (starter)
        put_function_starter(out, game, name->has_params ? name->name : game->name, starter);
    else
        put_statement(out, selection);
}

static int run(struct invocation *call)
{
    const struct language *starter;
    struct selection selection;
    if (!parse_options(call, NULL, NULL) || !parse_starter(call, &starter))
        return call->status;
    if (call->operand_count == 0 && !call->given[OPEN] && !starter)
        put_game_list(call->out);
    else if (call->operand_count != 1)
        usage_error(call, "name one game");
    else if (parse_game_name(call, call->operands[0], &selection))
        put_rules(call->out, &selection, call->given[OPEN], starter);
    return call->status;
}

const struct command rules_command = {
    .name = "rules",
    .summary = "list the games, or print a statement to hand to a candidate",
    .usage = "gridjudge rules [GAME [--open] [--starter EXTENSION]]",
    .details = "Lists the games and their headers, or prints the statement of GAME in Markdown.\n",
    .options = options,
    .run = run,
};
