#include "suite/suite.h"

#include <assert.h>

#include "base/memory.h"
#include "games/casebook.h"
#include "judge/load.h"
#include "output/answers.h"
#include "suite/generate.h"

enum { PROGRAM_SWEEP = 36, FUNCTION_SWEEP = 2000, LONGEST_SWEEP_GAME = 80 };

void suite_add(struct suite *suite, const char *name, const char *tests, struct script_list cases)
{
    assert(suite->count < MAX_GROUPS);
    if (cases.count > 0)
        suite->groups[suite->count++] = (struct suite_group){name, tests, cases, cases.count};
}

/* The statement is the one source of the examples: each is a fenced block marked "input". */
static struct script_list read_examples(const struct selection *selection)
{
    static const char opening[] = "```input\n";
    struct script_list cases = {0};
    struct replay *replay = replay_create((struct replay_options){0});
    for (const char *block = selection->setup.game->statement; (block = strstr(block, opening));) {
        block += strlen(opening);
        struct stream stream = stream_from_memory(block, strcspn(block, "`"));
        struct script script = {0};
        struct fault unfair;
        replay_open(replay, &stream);
        bool is_read = replay_next_game(replay) == READ_OK && load_script(replay, &script, &unfair);
        if (!is_read && replay_fault(replay)->code == CODE_TROUBLE)
            memory_exhausted();
        assert(is_read && "a statement's example is a legal game");
        if (selection_covers(selection, &script.setup))
            script_list_add(&cases, &script);
        script_free(&script);
    }
    replay_destroy(replay);
    return cases;
}

static void add_random_game(struct casebook *book, const struct selection *selection)
{
    struct rng *rng = &book->draft.rng;
    struct draft *draft = casebook_begin(book, draw_setup(selection, rng).params);
    enum play_style style = rng_one_in(rng, 3) ? PLAY_UNIFORM : PLAY_VARIED;
    int length = rng_one_in(rng, 5) ? rng_below(rng, 12) : LONGEST_SWEEP_GAME;
    draft_play_randomly(draft, (uint64_t)length, style);
    casebook_keep(book);
}

static void add_sweep(struct suite *suite, const struct selection *selection, uint64_t seed,
                      enum sweep_depth depth)
{
    const struct game *game = selection->setup.game;
    struct casebook book;
    casebook_open(&book, &selection->setup, selection->given > 0, seed);
    bool is_short = depth == SWEEP_PROGRAM || game->every_position;
    while (book.cases.count < (is_short ? PROGRAM_SWEEP : FUNCTION_SWEEP))
        add_random_game(&book, selection);
    if (depth >= SWEEP_FUNCTION && game->every_position)
        game->every_position(&book);
    if (depth == SWEEP_THOROUGH && game->every_game)
        game->every_game(&book);
    suite_add(suite, GROUP_SWEEP, "seeded random games", casebook_close(&book));
    if (depth != SWEEP_THOROUGH)
        suite->groups[suite->count - 1].program_count = PROGRAM_SWEEP;
}

bool group_is_wanted(const struct strvec *wanted, const char *name)
{
    return !wanted || wanted->count == 0 || strvec_contains(wanted, name);
}

void suite_build(struct suite *suite, const struct selection *selection, uint64_t seed,
                 enum sweep_depth depth, const struct strvec *wanted)
{
    suite->count = 0;
    suite_add(suite, GROUP_EXAMPLES, "the statement's examples", read_examples(selection));
    const struct group *groups = selection->setup.game->groups;
    for (const struct group *group = groups; group->name; group++) {
        /* `large` stays last: it is slowest, and says least about what is wrong. */
        if (!group[1].name && group_is_wanted(wanted, GROUP_SWEEP))
            add_sweep(suite, selection, seed, depth);
        if (!group_is_wanted(wanted, group->name))
            continue;
        struct casebook book;
        casebook_open(&book, &selection->setup, selection->given > 0, (uint64_t)(group - groups));
        book.direction = group->direction;
        group->build(&book);
        suite_add(suite, group->name, group->tests, casebook_close(&book));
    }
}

void suite_free(struct suite *suite)
{
    while (suite->count > 0)
        script_list_free(&suite->groups[--suite->count].cases);
}

/* Returns whether any move was dropped. */
static bool keep_played_moves(struct draft *draft, struct script *script)
{
    size_t kept = 0, count = script->count;
    draft_start(draft, &script->setup);
    for (size_t i = 0; i < count; i++) {
        struct event event;
        if (match_apply(&draft->match, &script->moves[i], 1, &event) == 0)
            memory_exhausted();
        if (!event_is_futile(&event))
            script->moves[kept++] = script->moves[i];
    }
    script->count = kept;
    return kept < count;
}

void suite_keep_played_moves(struct suite *suite)
{
    struct draft draft = {0};
    size_t kept = 0;
    for (size_t g = 0; g < suite->count; g++) {
        struct suite_group *group = &suite->groups[g];
        size_t changed = 0;
        for (size_t i = 0; i < group->cases.count; i++)
            changed += keep_played_moves(&draft, &group->cases.items[i]);
        if (changed < group->cases.count || strcmp(group->name, GROUP_CUSTOM) == 0)
            suite->groups[kept++] = *group;
        else
            script_list_free(&group->cases);
    }
    suite->count = kept;
    draft_free(&draft);
}

void put_expected(struct buffer *out, const struct script *script)
{
    const struct game *game = script->setup.game;
    struct match match = {0};
    struct event event;
    if (!match_start(&match, &script->setup, false))
        memory_exhausted();
    for (size_t i = 0; i < script->count; i++) {
        if (match_apply(&match, &script->moves[i], 1, &event) == 0)
            memory_exhausted();
        put_answers(out, game, &event, 1);
    }
    while (match_finish(&match, &event))
        put_answers(out, game, &event, 1);
    put_final_answer(out, game, match.status);
    match_free(&match);
}
