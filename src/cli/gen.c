#include <inttypes.h>
#include <time.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/diagnose.h"
#include "games/casebook.h"
#include "games/grid.h"
#include "output/canonical.h"
#include "suite/folder.h"
#include "suite/generate.h"

enum { SEED = FIRST_LONG_OPTION, COUNT, MOVES, OUTCOME, ALL, SUITE };

#define OUTCOME_CHOICES "open|1|2|draw" /* in the order of enum status */

static const struct option_spec options[] = {
    {SEED, "seed", "S", "the same seed gives the same games"},
    {COUNT, "count", "N", "games to write (1)"},
    {MOVES, "moves", "M", "stop a game at M moves (the statement's limit)"},
    {OUTCOME, "outcome", OUTCOME_CHOICES, "build games that end this way"},
    {ALL, "all", NULL, "every complete game, where there are few enough"},
    {SUITE, "suite", "DIR", "write the cases that grade gives a program"},
    {0},
};

struct settings {
    struct recipe recipe;
    uint64_t seed, count;
    bool has_seed, has_count, has_move_limit, all;
    const char *suite_folder;
};

static bool apply_option(struct invocation *call, void *context, int id, const char *value)
{
    struct settings *settings = context;
    int outcome;
    switch (id) {
    case SEED:
        settings->has_seed = true;
        return parse_count(call, "--seed", value, 0, UINT64_MAX, &settings->seed);
    case COUNT:
        settings->has_count = true;
        return parse_count(call, "--count", value, 0, UINT64_MAX, &settings->count);
    case MOVES:
        settings->has_move_limit = true;
        return parse_count(call, "--moves", value, 0, INT64_MAX, &settings->recipe.move_limit);
    case OUTCOME:
        settings->recipe.has_outcome =
            parse_choice(call, "--outcome", value, OUTCOME_CHOICES, &outcome);
        settings->recipe.outcome = (enum status)outcome;
        return settings->recipe.has_outcome;
    case ALL:
        return settings->all = true;
    default:
        settings->suite_folder = value;
        return true;
    }
}

static bool read_operands(struct invocation *call, struct selection *selection)
{
    if (call->operand_count == 0)
        return usage_error(call, "name a game; 'gridjudge rules' lists them");
    struct buffer header = {0};
    for (char **word = call->operands; *word; word++)
        put_format(&header, "%s ", *word);
    bool parsed = parse_game(call, buffer_text(&header), selection);
    buffer_free(&header);
    return parsed;
}

static bool check_combination(struct invocation *call, const struct settings *settings)
{
    const struct selection *selection = &settings->recipe.selection;
    bool shapes_games =
        settings->has_count || settings->has_move_limit || settings->recipe.has_outcome;
    if (settings->all + (settings->suite_folder != NULL) + shapes_games > 1)
        return usage_error(call, "--all and --suite go with none of --count, --moves, --outcome "
                                 "and each other");
    if (settings->all && !selection->setup.game->every_game)
        return usage_error(call, "%s has too many games for --all", selection->setup.game->name);
    if (settings->suite_folder && selection->given > 0 && !selection->name->has_params)
        return usage_error(call, "a suite chooses its own numbers; give the game's name alone");
    return true;
}

/* On so large a board only a game that is built to end short of a draw stops in time. */
static bool check_length(struct invocation *call, const struct recipe *recipe)
{
    uint64_t limit = recipe->selection.setup.game->judged_move_limit;
    struct size size = board_size(&recipe->selection.setup);
    uint64_t longest = LESSER(recipe->move_limit, (uint64_t)size.rows * (uint64_t)size.cols);
    return limit == 0 || longest <= limit ||
           (recipe->has_outcome && recipe->outcome != STATUS_DRAW) ||
           usage_error(call, "the judge accepts at most %" PRIu64 " moves a game; lower --moves",
                       limit);
}

static uint64_t fresh_seed(void)
{
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_REALTIME, &now); /* the process id alone would do */
    struct rng rng = {(uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec};
    uint64_t seed = (rng_next(&rng) ^ (uint64_t)getpid()) % 1000000000000;
    complain("seed %" PRIu64, seed);
    return seed;
}

static enum exit_code write_random_games(struct buffer *out, struct settings *settings)
{
    struct recipe *recipe = &settings->recipe;
    if (!settings->has_move_limit)
        recipe->move_limit = recipe->selection.setup.game->fair_move_limit;
    struct draft draft = {.rng = {settings->has_seed ? settings->seed : fresh_seed()}};
    bool is_built = true;
    for (uint64_t i = 0; i < settings->count && is_built && !out->error; i++)
        is_built = generate_game(out, &draft, recipe);
    draft_free(&draft);
    if (!is_built)
        complain("cannot build that outcome with these numbers and this many moves");
    return is_built ? CODE_OK : CODE_BAD_INPUT;
}

static enum exit_code write_every_game(struct buffer *out, const struct setup *setup)
{
    struct casebook book;
    casebook_open(&book, setup, true, 0);
    setup->game->every_game(&book);
    struct script_list games = casebook_close(&book);
    for (size_t i = 0; i < games.count; i++)
        put_script(out, &games.items[i]);
    script_list_free(&games);
    return CODE_OK;
}

static enum exit_code write_suite(const struct settings *settings)
{
    struct suite suite;
    struct fault fault;
    suite_build(&suite, &settings->recipe.selection, settings->seed, SWEEP_PROGRAM, NULL);
    bool written = suite_write(&suite, &(struct outdir){settings->suite_folder, complain}, &fault);
    suite_free(&suite);
    return written ? CODE_OK : report_fault(settings->suite_folder, &fault);
}

static int run(struct invocation *call)
{
    struct settings settings = {.seed = DEFAULT_SEED, .count = 1};
    if (!parse_options(call, &settings, apply_option) ||
        !read_operands(call, &settings.recipe.selection) || !check_combination(call, &settings) ||
        !check_length(call, &settings.recipe))
        return call->status;
    if (settings.suite_folder)
        return (int)write_suite(&settings);
    if (settings.all)
        return (int)write_every_game(call->out, &settings.recipe.selection.setup);
    return (int)write_random_games(call->out, &settings);
}

const struct command gen_command = {
    .name = "gen",
    .summary = "write legal games, or the grading suite",
    .usage = "gridjudge gen GAME [NUMBERS] [OPTION...]",
    .details = "Writes random legal games in canonical form. Numbers left out are drawn, small.\n",
    .options = options,
    .run = run,
};
