#include "games/grid.h"
#include "judge/load.h"
#include "output/canonical.h"
#include "suite/generate.h"
#include "suite/suite.h"
#include "support.h"

static void expect_fair(struct buffer *text, const char *game, const char *origin)
{
    struct fault fault;
    if (!validate_case(text->data, text->length, NULL, &fault))
        cr_assert_fail("%s, %s: %s", game, origin, fault.message);
    text->length = 0;
}

static void build_suite(struct suite *suite, const char *game, enum sweep_depth depth)
{
    struct selection selection;
    struct fault fault;
    cr_assert(selection_parse(game, &selection, &fault));
    suite_build(suite, &selection, DEFAULT_SEED, depth, NULL);
}

Test(suite, every_case_is_fair_and_a_program_gets_at_most_170)
{
    struct buffer text = {0};
    for (const struct game_name *entry = game_names; entry->name; entry++) {
        if (entry->parts[0])
            continue;
        struct suite suite;
        build_suite(&suite, entry->name, SWEEP_FUNCTION);
        size_t program_total = 0, total = 0;
        for (const struct suite_group *g = suite.groups; g < suite.groups + suite.count; g++) {
            for (size_t i = 0; i < g->cases.count; i++) {
                put_script(&text, &g->cases.items[i]);
                expect_fair(&text, entry->name, g->name);
            }
            program_total += g->program_count;
            total += g->cases.count;
        }
        cr_expect(program_total >= 50 && program_total <= 170, "%s", entry->name);
        cr_expect_geq(total, 2000);
        cr_expect_str_eq(suite.groups[0].name, GROUP_EXAMPLES);
        bool has_large = strcmp(suite.groups[suite.count - 1].name, GROUP_LARGE) == 0;
        cr_expect(has_large || entry->has_params);
        cr_expect_str_eq(suite.groups[suite.count - 1 - has_large].name, GROUP_SWEEP);
        suite_free(&suite);
    }
    buffer_free(&text);
}

Test(suite, nxn_board_cases_leave_time_for_a_scan)
{
    struct suite suite;
    build_suite(&suite, "nxn-board", SWEEP_PROGRAM);
    for (const struct suite_group *g = suite.groups; g < suite.groups + suite.count; g++)
        for (const struct script *s = g->cases.items; s < g->cases.items + g->cases.count; s++)
            cr_expect_lt(s->count * (size_t)s->setup.params[0], 1000000);
    suite_free(&suite);
}

/* Counts the lines of `k` that the winner holds, and leaves the last one's number in `found`. */
static int count_wins(const struct match *match, int k, int *found)
{
    struct size size = board_size(&match->setup);
    int count = 0;
    for (int number = 0; number < size.rows * size.cols * DIRECTION_COUNT; number++) {
        int index = number / DIRECTION_COUNT, held = 0;
        struct line line = {{index / size.cols, index % size.cols},
                            direction_step((enum direction)(number % DIRECTION_COUNT)),
                            k};
        for (int i = 0; i < k; i++) {
            struct cell cell = line_cell(line, i);
            held += on_board(size, cell.row, cell.col) &&
                    match_square(match, cell).owner == status_winner(match->status);
        }
        *found = held == k ? number : *found;
        count += held == k;
    }
    return count;
}

static void note_deciding_line(struct draft *draft, const struct script *script, int k,
                               bool *decides)
{
    int line = 0;
    draft_start(draft, &script->setup);
    for (size_t i = 0; i < script->count; i++)
        draft_play(draft, script->moves[i]);
    if (status_winner(draft_finish(draft)) && count_wins(&draft->match, k, &line) == 1)
        decides[line] = true;
}

Test(suite, every_line_of_a_fixed_or_small_board_decides_a_case_that_a_program_gets)
{
    static const struct {
        const char *game;
        int rows, cols, k, lines;
    } boards[] = {{"tictactoe", 3, 3, 3, 8}, {"tictactoe-random", 3, 3, 3, 8},
                  {"nxn-board", 2, 2, 2, 6}, {"nxn-counters", 3, 3, 3, 8},
                  {"connect4", 6, 7, 4, 69}, {"connect", 6, 7, 4, 69},
                  {"mnk", 6, 7, 4, 69}};
    for (size_t b = 0; b < COUNT_OF(boards); b++) {
        bool decides[6 * 7 * DIRECTION_COUNT] = {false};
        struct draft draft = {.move_limit = NO_LIMIT};
        struct suite suite;
        build_suite(&suite, boards[b].game, SWEEP_PROGRAM);
        for (const struct suite_group *g = suite.groups; g < suite.groups + suite.count; g++) {
            for (size_t i = 0; i < g->program_count && strcmp(g->name, GROUP_SWEEP) != 0; i++) {
                struct size size = board_size(&g->cases.items[i].setup);
                if (size.rows == boards[b].rows && size.cols == boards[b].cols)
                    note_deciding_line(&draft, &g->cases.items[i], boards[b].k, decides);
            }
        }
        int count = 0;
        for (size_t i = 0; i < COUNT_OF(decides); i++)
            count += decides[i];
        cr_expect_eq(count, boards[b].lines, "%s: %d", boards[b].game, count);
        draft_free(&draft);
        suite_free(&suite);
    }
}

static char *next_block(const char **text, const char *opening)
{
    const char *start = strstr(*text, opening);
    if (!start)
        return NULL;
    start += strlen(opening);
    *text = strstr(start, "```");
    return text_format("%.*s", (int)(*text - start), start);
}

Test(statement, the_worked_examples_are_right)
{
    FOR_EACH_GAME (entry) {
        const char *text = entry->setup.game->statement;
        int count = 0;
        for (char *input; (input = next_block(&text, "```input\n")); count++) {
            char *output = next_block(&text, "```output\n");
            cr_assert_not_null(output);
            expect_output(input, &answers_form, output);
            free(input);
            free(output);
        }
        cr_expect_geq(count, 2, "%s", entry->name);
    }
}

/* Builds games with the outcome, and checks them by reading them back. */
static bool builds(const char *header, enum status outcome, uint64_t move_limit)
{
    static const char *const lines[] = {"in progress\n", "player 1 is the winner\n",
                                        "player 2 is the winner\n", "draw\n"};
    struct recipe recipe = {.has_outcome = true, .outcome = outcome};
    struct fault fault;
    cr_assert(selection_parse(header, &recipe.selection, &fault));
    recipe.move_limit = LESSER(move_limit, recipe.selection.setup.game->fair_move_limit);
    struct draft draft = {.rng = {1}};
    struct buffer text = {0};
    bool built = true;
    for (int i = 0; built && i < 5; i++) {
        built = generate_game(&text, &draft, &recipe);
        cr_assert(built || (i == 0 && text.length == 0), "%s failed on a later game", header);
        if (built) {
            cr_expect_leq(draft.match.move_count, move_limit);
            expect_output(buffer_text(&text), &status_form, lines[outcome]);
            expect_fair(&text, header, "built");
        }
    }
    buffer_free(&text);
    draft_free(&draft);
    return built;
}

Test(generate, outcomes_are_built_exactly_where_they_exist)
{
    static const struct {
        const char *header, *possible; /* open, 1, 2, draw */
        uint64_t move_limit;
    } rows[] = {
        {"tictactoe", "o12d", NO_LIMIT},
        {"tictactoe", "o1--", 5},
        {"tictactoe-random", "-12d", NO_LIMIT},
        {"nxn", "o12d", NO_LIMIT},
        {"nxn 1", "o12-", NO_LIMIT},
        {"nxn 2", "o12-", NO_LIMIT},
        {"nxn-board 21", "o12d", NO_LIMIT},
        {"nxn-board 22", "o12d", NO_LIMIT},
        {"nxn 50", "o12-", 50},
        {"nxn 50", "o---", 49},
        {"nxn 5000", "o12-", 10000},
        {"topple 3", "o12-", 4},
        {"topple 3", "o---", 3},
        {"mnk", "o12d", NO_LIMIT},
        {"mnk 1 1", "o1--", NO_LIMIT},
        {"mnk 9 9 2", "o12-", NO_LIMIT},
        {"mnk 1 100 50", "o12d", NO_LIMIT},
        {"mnk 100 99 100", "o12d", NO_LIMIT},
        {"mnk 100 100 5", "o1--", 9},
        {"connect4", "o12d", NO_LIMIT},
        {"connect 100 1 2", "o--d", NO_LIMIT},
        {"connect 99 100 100", "o12d", NO_LIMIT},
        {"topple 9", "o12-", 500},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        for (enum status status = STATUS_OPEN; status <= STATUS_DRAW; status++)
            cr_expect_eq(builds(rows[i].header, status, rows[i].move_limit),
                         rows[i].possible[status] != '-', "%s, outcome %d", rows[i].header, status);
}

/* What the games of a suite have tried, by cell. */
struct coverage {
    bool is_last_free[9];
    bool is_attempted[9][2][2]; /* by its owner, and then by the player to move */
};

static void cover(struct coverage *coverage, const struct script *script)
{
    int owners[9] = {0}, made = 0;
    for (const struct move *move = script->moves; move < script->moves + script->count; move++) {
        if (!on_board((struct size){3, 3}, move->field[0], move->field[1]))
            continue;
        int64_t cell = 3 * move->field[0] + move->field[1];
        if (owners[cell]) {
            coverage->is_attempted[cell][owners[cell] - 1][made % 2] = true;
        } else {
            owners[cell] = 1 + made++ % 2;
            coverage->is_last_free[cell] |= made == 9;
        }
    }
}

Test(suite, a_program_meets_each_cell_last_and_under_each_owner)
{
    struct suite suite;
    struct coverage coverage = {0};
    build_suite(&suite, "tictactoe", SWEEP_PROGRAM);
    for (const struct suite_group *g = suite.groups; g < suite.groups + suite.count; g++)
        for (size_t i = 0; i < g->cases.count; i++)
            if (!strcmp(g->name, "draws") || !strcmp(g->name, "invalid-moves"))
                cover(&coverage, &g->cases.items[i]);
    for (int cell = 0; cell < 9; cell++) {
        cr_expect(coverage.is_last_free[cell], "cell %d", cell);
        for (int i = 0; i < 4; i++)
            cr_expect(coverage.is_attempted[cell][i / 2][i % 2], "cell %d, case %d", cell, i);
    }
    suite_free(&suite);
}
