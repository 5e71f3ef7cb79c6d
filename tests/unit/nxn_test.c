#include "games/grid.h"
#include "support.h"

enum { LARGEST = 7 };

/* The rule as stated, by looking at every line of the board. */
static bool has_line(int board[LARGEST][LARGEST], int side, int player)
{
    int diagonal = 0, anti_diagonal = 0;
    for (int i = 0; i < side; i++) {
        int row = 0, column = 0;
        for (int j = 0; j < side; j++) {
            row += board[i][j] == player;
            column += board[j][i] == player;
        }
        if (row == side || column == side)
            return true;
        diagonal += board[i][i] == player;
        anti_diagonal += board[i][side - 1 - i] == player;
    }
    return diagonal == side || anti_diagonal == side;
}

static bool same_event(const struct event *a, const struct event *b)
{
    return a->effect == b->effect && a->status == b->status && a->player == b->player &&
           same_cell(a->cell, b->cell) && memcmp(&a->line, &b->line, sizeof a->line) == 0 &&
           (a->effect == MOVE_PLAYED || strcmp(a->reason, b->reason) == 0);
}

/* Any moves at all, the illegal ones too. Returns the final status. */
static enum status duel(struct match *board, struct match *counters, int side, struct rng *rng)
{
    int cells[LARGEST][LARGEST] = {{0}}, filled = 0;
    enum status status = STATUS_OPEN;
    for (int i = 0; i < 40 * side * side; i++) {
        int row = (int)rng_between(rng, -1, side), col = (int)rng_between(rng, -1, side);
        int player = rng_one_in(rng, 2) && side != 4 ? 1 + side % 2 : rng_below(rng, 4);
        struct event a = play_move(board, row, col, player);
        struct event b = play_move(counters, row, col, player);
        bool legal = status == STATUS_OPEN && on_board((struct size){side, side}, row, col) &&
                     !cells[row][col] && (player == 1 || player == 2);
        if (legal) {
            cells[row][col] = player;
            status = has_line(cells, side, player) ? status_won_by(player)
                     : ++filled == side * side     ? STATUS_DRAW
                                                   : STATUS_OPEN;
        }
        if (!same_event(&a, &b) || (a.effect == MOVE_PLAYED) != legal || board->status != status)
            cr_assert_fail("n = %d, move %d %d %d", side, row, col, player);
    }
    return status;
}

Test(nxn, the_two_engines_agree_with_each_other_and_with_the_rule)
{
    struct setup board_setup = setup_of("nxn-board 1"), counters_setup = setup_of("nxn 1");
    struct match board = {0}, counters = {0};
    struct rng rng = {1};
    int endings[STATUS_DRAW + 1] = {0};
    for (int game = 0; game < 2000; game++) {
        int side = board_setup.params[0] = counters_setup.params[0] = 1 + rng_below(&rng, LARGEST);
        cr_assert(match_start(&board, &board_setup, false));
        cr_assert(match_start(&counters, &counters_setup, false));
        endings[duel(&board, &counters, side, &rng)]++;
    }
    cr_expect(endings[1] > 100 && endings[2] > 100 && endings[STATUS_DRAW] > 50);
    match_free(&board);
    match_free(&counters);
}

Test(nxn, assume_valid_drops_only_the_check_for_a_repeated_cell)
{
    struct setup setup = setup_of("nxn 3");
    struct match match = {0};
    cr_assert(match_start(&match, &setup, true));
    cr_expect_eq(play_move(&match, 0, 0, 1).effect, MOVE_PLAYED);
    cr_expect_eq(play_move(&match, 0, 0, 2).effect, MOVE_PLAYED);
    cr_expect_eq(play_move(&match, 3, 0, 1).effect, MOVE_ILLEGAL);
    cr_expect_eq(play_move(&match, 1, 1, 3).effect, MOVE_ILLEGAL);
    match_free(&match);
}

Test(nxn, cells_that_are_equal_modulo_2_to_the_32_are_different_cells)
{
    expect_output("nxn 10000000\n0 0 1\n429 4967296 1\n9999999 9999999 2\n429 4967296 2\n",
                  &answers_form, "False\nFalse\nFalse\n1 5:1\n");
}

/* Lengths on both sides of where a game is no longer taken back move by move. */
Test(nxn, a_board_is_empty_after_a_game_of_any_length_and_size)
{
    static const int games[][2] = {{90, 4096}, {70, 4097}, {90, 3}, {5, 4}, {90, 8000}, {3, 0}};
    struct match match = {0};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct setup setup = setup_of("nxn-board 1");
        int side = setup.params[0] = games[i][0], occupied = 0;
        cr_assert(match_start(&match, &setup, false));
        for (int cell = 0; cell < side * side; cell++)
            occupied += match_square(&match, (struct cell){cell / side, cell % side}).owner != 0;
        cr_expect_eq(occupied, 0);
        for (int cell = 0; cell < games[i][1]; cell++)
            play_move(&match, cell / side, cell % side, 1 + (cell / side + cell % side / 2) % 2);
        cr_expect_eq(match.move_count, (uint64_t)games[i][1]);
    }
    match_free(&match);
}

Test(nxn, the_cells_of_a_refused_move_and_of_those_after_it_stay_free)
{
    static const struct move moves[] = {{{0, 0, 1}}, {{0, 1, 3}}, {{1, 1, 2}}, {{0, 0, 2}}};
    struct setup setup = setup_of("nxn-counters 3");
    struct match match = {0};
    struct event events[COUNT_OF(moves)];
    cr_assert(match_start(&match, &setup, false));
    cr_assert_eq(match_apply(&match, moves, COUNT_OF(moves), events), 1);
    cr_expect_eq(play_move(&match, 0, 1, 1).effect, MOVE_PLAYED);
    cr_expect_eq(play_move(&match, 1, 1, 1).effect, MOVE_PLAYED);
    cr_expect_str_eq(play_move(&match, 0, 0, 2).reason, REASON_OCCUPIED);
    cr_expect_str_eq(play_move(&match, -1, 3, 2).reason, REASON_OFF_BOARD); /* keyed as 0 0 is */
    match_free(&match);
}
