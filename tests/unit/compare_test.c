#include "judge/compare.h"
#include "judge/wording.h"
#include "output/canonical.h"
#include "suite/suite.h"
#include "support.h"

enum { RIGHT = -1 };

/* The number of the first move answered wrongly, or RIGHT. */
static int first_wrong(const char *input, const char *output, enum strictness strictness)
{
    struct stream games = stream_from_memory(input, strlen(input));
    struct stream answers = stream_from_memory(output, strlen(output));
    struct replay *replay = replay_create((struct replay_options){0});
    struct comparer *comparer = comparer_create(&answers, strictness, false);
    replay_open(replay, &games);
    cr_assert(compare_all(replay, &comparer, 1));
    int number = comparer->difference.found ? (int)comparer->difference.move_number : RIGHT;
    comparer_destroy(comparer);
    replay_destroy(replay);
    return number;
}

struct row {
    const char *output;
    int first_wrong;
};

static void expect_rows(const char *input, enum strictness strictness, const struct row *row)
{
    for (; row->output; row++)
        cr_expect_eq(first_wrong(input, row->output, strictness), row->first_wrong, "%s",
                     row->output);
}

#define WON_BY_2 "nxn 2\n0 0 2\n1 1 1\n0 1 2\n"

Test(compare, booleans_forgive_form_and_nothing_else)
{
    expect_rows(WON_BY_2, COMPARE_FORGIVING,
                (const struct row[]){
                    {"False\nFalse\nTrue\n", RIGHT},
                    {"\xEF\xBB\xBF\r\n false \r\n\r\nFALSE\t\rtrue", RIGHT},
                    {"False False\xC2\xA0True", RIGHT},
                    {"[False, False, True]", RIGHT},
                    {"[\n  false,\n  false,\n  true\n]\n", RIGHT},
                    {"('False', \"False\", ' True ',)", RIGHT},
                    {"0,0,1", RIGHT},
                    {"0 0 2", RIGHT},
                    {"False\nFalse\nFalse\n", 3},
                    {"False\nTrue\nTrue\n", 2},
                    {"False\n0\nTrue\n", 2},
                    {"0\n0\nTrue\n", 3},
                    {"0 0 3", 3},
                    {"0 0 01", 3},
                    {"False\nFalse\n", 3},
                    {"False\nFalse\nTrue\nTrue\n", 3},
                    {"False\nFalse\nTrue.\n", 3},
                    {"FalseFalseTrue", 1},
                    {"[False, False, True", 3},
                    {"[False, False, True)", 3},
                    {"False, False, True]", 3},
                    {"[[False, False, True]]", 1},
                    {"[False], [False, True]", 2},
                    {"False [False, True]", 2},
                    {"[False,, False, True]", 2},
                    {"['False False', True]", 1},
                    {"['False, False, True]", 1},
                    {"", 1},
                    {0},
                });
}

Test(compare, one_convention_holds_across_games)
{
    expect_rows(WON_BY_2 WON_BY_2, COMPARE_FORGIVING,
                (const struct row[]){{"[0,0,2]\n[0,0,2]", RIGHT},
                                     {"[0,0,1,0,0,1]", RIGHT},
                                     {"0 0 1\n0 0 2", 3},
                                     {"0\n0\n1\nFalse\nFalse\nTrue\n", 1},
                                     {"False\nFalse\nTrue\n0\n0\n1\n", 1},
                                     {0}});
}

Test(compare, spaces_inside_an_answer_count)
{
    expect_rows("tictactoe\n0 0\n0 0\n", COMPARE_FORGIVING,
                (const struct row[]){
                    {"  player 1 MOVED|1../.../... \xC2\xA0\t\n\nInvalid move|1../.../...", RIGHT},
                    {"['Player 1 moved|1../.../...', 'Invalid move|1../.../...']", RIGHT},
                    {"[Player 1 moved|1../.../..., Invalid move|1../.../...]", RIGHT},
                    {"Player  1 moved|1../.../...\nInvalid move|1../.../...", 1},
                    {"Player\t1 moved|1../.../...\nInvalid move|1../.../...", 1},
                    {"Player 1 moved | 1../.../...\nInvalid move|1../.../...", 1},
                    {"Player 1 moved|1../.../... Invalid move|1../.../...", 1},
                    {0},
                });
}

Test(compare, junk_after_a_long_run_of_blanks_is_seen)
{
    for (int junk = 0; junk <= 1; junk++) {
        char *output = text_format("in progress%1000s\n", junk ? "x" : "");
        cr_expect_eq(first_wrong("topple 3\np00\n", output, COMPARE_FORGIVING), junk ? 1 : RIGHT);
        free(output);
    }
}

Test(compare, a_game_without_moves)
{
    expect_rows("nxn 3\n", COMPARE_FORGIVING,
                (const struct row[]){{"", RIGHT}, {"[]\n", RIGHT}, {"False", 0}, {"[", 0}, {0}});
}

Test(compare, exact_asks_for_the_same_bytes)
{
    expect_rows(WON_BY_2, COMPARE_EXACT,
                (const struct row[]){{"False\nFalse\nTrue\n", RIGHT},
                                     {"False\nFalse\nTrue", 3},
                                     {"False\nFalse\nTrue\n\n", 3},
                                     {"False\r\nFalse\r\nTrue\r\n", 1},
                                     {"False\nfalse\nTrue\n", 2},
                                     {0}});
}

Test(compare, changing_any_one_character_of_a_right_output_makes_it_wrong)
{
    struct rng rng = {1};
    FOR_EACH_GAME (entry) {
        for (int i = 0; i < 100; i++) {
            struct script script = random_script(entry, &rng, PLAY_VARIED);
            struct buffer input = {0}, output = {0};
            put_script(&input, &script);
            put_expected(&output, &script);
            cr_assert_eq(first_wrong(buffer_text(&input), buffer_text(&output), COMPARE_FORGIVING),
                         RIGHT);
            if (output.length > 0) {
                char *c = &output.data[rng_below(&rng, (int)output.length)];
                *c = *c == '1' ? '2' : '1';
                cr_assert_neq(first_wrong(input.data, output.data, COMPARE_FORGIVING), RIGHT);
            }
            buffer_free(&input);
            buffer_free(&output);
            script_free(&script);
        }
    }
}

Test(compare, quotes_and_padding_in_lists)
{
    expect_rows("topple 3\n", COMPARE_FORGIVING,
                (const struct row[]){{"['in progress\t']", RIGHT},
                                     {"(in progress)", RIGHT},
                                     {"['in progress", 0},
                                     {"['in progress\n']", 0},
                                     {"['in progress\\']", 0},
                                     {"['in progress\\\\']", 0},
                                     {"['']", 0},
                                     {NULL, 0}});
}

Test(compare, padding_of_any_length_is_forgiven_but_hides_nothing)
{
    char *padded = text_format("in progress%300s\t\n", "");
    char *hiding = text_format("['in progress%300s']\n", "!");
    cr_expect_eq(first_wrong("topple 3\n", padded, COMPARE_FORGIVING), RIGHT);
    cr_expect_eq(first_wrong("topple 3\n", padded, COMPARE_EXACT), 0);
    cr_expect_eq(first_wrong("topple 3\n", hiding, COMPARE_FORGIVING), 0);
    free(padded);
    free(hiding);
}
