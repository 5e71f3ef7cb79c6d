#include "games/compose.h"
#include "support.h"

enum { LARGEST = 8 };

struct model {
    struct size size;
    int goal, filled;
    int cells[LARGEST][LARGEST];
};

/* The rule as stated: K cells from anywhere, in any direction. */
static bool has_run(const struct model *model, int player)
{
    for (int i = 0; i < LARGEST * LARGEST * 9; i++) {
        int row = i / 9 / LARGEST, col = i / 9 % LARGEST, down = i % 9 / 3 - 1, right = i % 3 - 1;
        int length = 0;
        while ((down || right) && on_board(model->size, row, col) &&
               model->cells[row][col] == player) {
            length++;
            row += down;
            col += right;
        }
        if (length >= model->goal)
            return true;
    }
    return false;
}

static bool model_play(struct model *model, bool falls, int row, int col, enum status *status)
{
    if (falls && on_board(model->size, 0, col))
        for (row = model->size.rows - 1; row >= 0 && model->cells[row][col];)
            row--;
    if (*status != STATUS_OPEN || !on_board(model->size, row, col) || model->cells[row][col])
        return false;
    int player = model->cells[row][col] = 1 + model->filled++ % 2;
    if (has_run(model, player))
        *status = status_won_by(player);
    else if (model->filled == model->size.rows * model->size.cols)
        *status = STATUS_DRAW;
    return true;
}

struct tally {
    int endings[STATUS_DRAW + 1], longer_than_needed;
};

static void duel(struct match *match, struct setup setup, struct rng *rng, struct tally *tally)
{
    struct model model = {.size = board_size(&setup), .goal = setup.params[2]};
    bool falls = setup.game->field_count == 1;
    enum status status = STATUS_OPEN;
    cr_assert(match_start(match, &setup, false));
    for (int i = 0; i < 300; i++) {
        int row = (int)rng_between(rng, -1, model.size.rows);
        int col = (int)rng_between(rng, -1, model.size.cols);
        struct event event = falls ? play_move(match, col, 0, 0) : play_move(match, row, col, 0);
        if (model_play(&model, falls, row, col, &status) != event_is_played(&event) ||
            match->status != status)
            cr_assert_fail("%s %d %d %d", setup.game->name, model.size.rows, model.size.cols,
                           model.goal);
        tally->longer_than_needed += event.line.length > model.goal;
    }
    tally->endings[status]++;
}

Test(mnk, both_games_agree_with_a_naive_scan_on_every_small_shape)
{
    static const char *const headers[] = {"mnk 1 1 1", "connect 1 1 1"};
    struct match match = {0};
    struct rng rng = {1};
    for (size_t h = 0; h < COUNT_OF(headers); h++) {
        struct setup setup = setup_of(headers[h]);
        struct tally tally = {0};
        for (int i = 0; i < 4 * LARGEST * LARGEST * LARGEST; i++) {
            setup.params[0] = 1 + i % LARGEST;
            setup.params[1] = 1 + i / LARGEST % LARGEST;
            setup.params[2] = 1 + i / LARGEST / LARGEST % LARGEST;
            if (!setup.game->check_params(setup.params))
                duel(&match, setup, &rng, &tally);
        }
        cr_expect(tally.endings[1] > 100 && tally.endings[2] > 100 && tally.endings[3] > 100);
        cr_expect_gt(tally.longer_than_needed, 5);
    }
    match_free(&match);
}

Test(mnk, the_drawing_pattern_draws_on_every_shape)
{
    static const char *const headers[] = {"mnk 3 3 3", "connect 3 3 3"};
    struct draft draft = {.move_limit = NO_LIMIT};
    for (int i = 0; i < 2 * 12 * 12; i++) {
        struct setup setup = setup_of(headers[i % 2]);
        setup.params[0] = 1 + i / 2 % 12;
        setup.params[1] = 1 + i / 2 / 12;
        draft_start(&draft, &setup);
        compose_draw(&draft);
        cr_assert_eq(draft.match.status, STATUS_DRAW, "%d x %d", setup.params[0], setup.params[1]);
    }
    draft_free(&draft);
}

/* Lengths on both sides of where a game is no longer taken back move by move. */
Test(mnk, a_board_is_empty_after_a_game_of_any_length_and_size)
{
    static const int games[][2] = {{90, 4096}, {70, 4097}, {90, 3}, {5, 4}, {99, 8000}, {3, 0}};
    struct match match = {0};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct setup setup = setup_of("connect 1 101 101");
        setup.params[0] = games[i][0];
        int occupied = 0;
        cr_assert(match_start(&match, &setup, false));
        for (int cell = 0; cell < games[i][0] * 101; cell++)
            occupied += match_square(&match, (struct cell){cell / 101, cell % 101}).owner != 0;
        cr_expect_eq(occupied, 0);
        for (int move = 0; move < games[i][1]; move++)
            play_move(&match, move % 101, 0, 0);
        cr_expect_eq(match.move_count, (uint64_t)games[i][1]);
    }
    match_free(&match);
}
