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

static bool read_recipe(struct invocation *call, struct recipe *recipe)
{
    int outcome = STATUS_OPEN;
    bool parsed =
        parse_count(call, "--moves", call->given[MOVES], 0, INT64_MAX, &recipe->move_limit) &&
        parse_choice(call, "--outcome", call->given[OUTCOME], OUTCOME_CHOICES, &outcome);
    recipe->has_outcome = call->given[OUTCOME];
    recipe->outcome = (enum status)outcome;
    return parsed;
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

static bool check_combination(struct invocation *call, const struct selection *selection)
{
    bool all = call->given[ALL], suite = call->given[SUITE];
    bool shapes_games = call->given[COUNT] || call->given[MOVES] || call->given[OUTCOME];
    if (all + suite + shapes_games > 1)
        return usage_error(call, "--all and --suite go with none of --count, --moves, --outcome "
                                 "and each other");
    if (all && !selection->setup.game->every_game)
        return usage_error(call, "%s has too many games for --all", selection->setup.game->name);
    if (suite && selection->given > 0 && !selection->name->has_params)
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

static enum exit_code write_random_games(struct buffer *out, const struct recipe *recipe,
                                         uint64_t seed, uint64_t count)
{
    struct draft draft = {.rng = {seed}};
    bool is_built = true;
    for (uint64_t i = 0; i < count && is_built && !out->error; i++)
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

static enum exit_code write_suite(const char *folder, const struct selection *selection,
                                  uint64_t seed)
{
    struct suite suite;
    struct fault fault;
    suite_build(&suite, selection, seed, SWEEP_PROGRAM, NULL);
    bool written = suite_write(&suite, &(struct outdir){folder, complain}, &fault);
    suite_free(&suite);
    return written ? CODE_OK : report_fault(folder, &fault);
}

static int run(struct invocation *call)
{
    struct recipe recipe = {0};
    uint64_t seed = DEFAULT_SEED, count = 1;
    if (!parse_options(call, NULL, NULL) ||
        !parse_count(call, "--seed", call->given[SEED], 0, UINT64_MAX, &seed) ||
        !parse_count(call, "--count", call->given[COUNT], 0, UINT64_MAX, &count) ||
        !read_recipe(call, &recipe) || !read_operands(call, &recipe.selection) ||
        !check_combination(call, &recipe.selection) || !check_length(call, &recipe))
        return call->status;
    if (call->given[SUITE])
        return (int)write_suite(call->given[SUITE], &recipe.selection, seed);
    if (call->given[ALL])
        return (int)write_every_game(call->out, &recipe.selection.setup);
    if (!call->given[MOVES])
        recipe.move_limit = recipe.selection.setup.game->fair_move_limit;
    return (int)write_random_games(call->out, &recipe, call->given[SEED] ? seed : fresh_seed(),
                                   count);
}

const struct command gen_command = {
    .name = "gen",
    .summary = "write legal games, or the grading suite",
    .usage = "gridjudge gen GAME [NUMBERS] [OPTION...]",
    .details = "Writes random legal games in canonical form. Numbers left out are drawn, small.\n",
    .options = options,
    .run = run,
};
