#include "games/casebook.h"
#include "games/tictactoe/position.h"
#include "support.h"

struct census {
    int games[STATUS_DRAW + 1];
    double chance[STATUS_DRAW + 1];
    int positions;
    bool seen[1 << (2 * CELL_COUNT)];
};

/* Through the game's interface alone: a move is valid when the engine says that it was played. */
static void count_games(const struct game *game, struct position position, double chance,
                        struct census *census)
{
    census->positions += !census->seen[position.board];
    census->seen[position.board] = true;
    for (int index = 0; index < CELL_COUNT; index++) {
        struct position next = position;
        struct move move = move_to_index(index);
        struct event event;
        game->apply(&next, &move, 1, &event);
        if (event.effect == MOVE_PLAYED)
            count_games(game, next, chance / (CELL_COUNT - position.filled), census);
    }
    census->games[position.status]++;
    census->chance[position.status] += chance;
}

static bool is_near(double a, double b)
{
    return a - b < 1e-9 && b - a < 1e-9;
}

Test(tictactoe, the_whole_tree_has_the_published_counts)
{
    static struct census census;
    count_games(setup_of("tictactoe").game, (struct position){0}, 1, &census);
    cr_expect_eq(census.games[STATUS_PLAYER_1_WON], 131184);
    cr_expect_eq(census.games[STATUS_PLAYER_2_WON], 77904);
    cr_expect_eq(census.games[STATUS_DRAW], 46080);
    cr_expect_eq(census.games[1] + census.games[2] + census.games[3], 255168);
    cr_expect_eq(census.positions, 5478);
    cr_expect(is_near(census.chance[STATUS_PLAYER_1_WON], 737.0 / 1260));
    cr_expect(is_near(census.chance[STATUS_DRAW], 8.0 / 63));
}

Test(tictactoe, any_64_bit_cell_off_the_board_is_an_invalid_move)
{
    expect_output("tictactoe\n-9223372036854775808 0\n0 9223372036854775807\n4294967296 0\n0 0\n",
                  &answers_form,
                  "Invalid move|.../.../...\nInvalid move|.../.../...\nInvalid move|.../.../...\n"
                  "Player 1 moved|1../.../...\n");
}

Test(tictactoe, the_largest_value_is_reduced_exactly)
{
    /* 2^63 - 1 is 7 more than a multiple of 9. */
    char *found = judge_bytes("9223372036854775807", 19, "tictactoe-random", &answers_form, NULL);
    cr_expect_eq(strncmp(found, "Player 1 moved|.../.../.1.\n", 27), 0, "%s", found);
    free(found);
}

Test(tictactoe, the_sweep_tries_every_cell_in_every_position)
{
    static uint16_t tried[1 << (2 * CELL_COUNT)]; /* a bit a cell, and one for off the board */
    struct setup setup = setup_of("tictactoe");
    struct casebook book;
    casebook_open(&book, &setup, true, 0);
    setup.game->every_position(&book);
    struct script_list cases = casebook_close(&book);
    for (const struct script *script = cases.items; script < cases.items + cases.count; script++) {
        struct position position = {0};
        for (const struct move *move = script->moves; move < script->moves + script->count;
             move++) {
            bool inside = on_board((struct size){SIDE, SIDE}, move->field[0], move->field[1]);
            int64_t bit = inside ? SIDE * move->field[0] + move->field[1] : CELL_COUNT;
            tried[position.board] = (uint16_t)(tried[position.board] | 1 << bit);
            setup.game->apply(&position, move, 1, &(struct event){0});
        }
    }
    int complete = 0;
    for (size_t board = 0; board < COUNT_OF(tried); board++)
        complete += tried[board] == 01777;
    cr_expect_eq(complete, 5478);
    /* The published counts: 1,140 open positions of five pieces, and 120 that are won. */
    cr_expect_eq(cases.count, 1140 * 4 + 120 * 3);
    script_list_free(&cases);
}
