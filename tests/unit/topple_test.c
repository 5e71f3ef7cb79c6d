#include "games/topple/table.h"
#include "support.h"

/* The rules as stated, a piece at a time, with a recount after each move. */
struct model {
    int side, placements;
    int owner[LARGEST_SIDE][LARGEST_SIDE], height[LARGEST_SIDE][LARGEST_SIDE];
};

static enum status model_status(const struct model *model)
{
    int pieces[3] = {0};
    for (int row = 0; row < model->side; row++)
        for (int col = 0; col < model->side; col++)
            pieces[model->owner[row][col]] += model->height[row][col];
    if (model->placements < 2 || (pieces[1] && pieces[2]))
        return STATUS_OPEN;
    return pieces[1] ? STATUS_PLAYER_1_WON : STATUS_PLAYER_2_WON;
}

static bool model_play(struct model *model, int row, int col, char action)
{
    if (model_status(model) != STATUS_OPEN || row >= model->side || col >= model->side)
        return false;
    int last_placer = 2 - model->placements % 2;
    if (action == 'p') {
        if (model->owner[row][col] == last_placer)
            return false;
        model->owner[row][col] = 3 - last_placer;
        model->height[row][col]++;
        model->placements++;
        return true;
    }
    if (model->owner[row][col] != last_placer)
        return false;
    int pieces = model->height[row][col];
    model->owner[row][col] = model->height[row][col] = 0;
    for (; pieces > 0; pieces--) {
        row += (action == 'd') - (action == 'u');
        col += (action == 'r') - (action == 'l');
        if (row >= 0 && row < model->side && col >= 0 && col < model->side) {
            model->owner[row][col] = last_placer;
            model->height[row][col]++;
        }
    }
    return true;
}

static bool same_board(const struct model *model, const struct match *match)
{
    for (int i = 0; i < model->side * model->side; i++) {
        struct cell cell = {i / model->side, i % model->side};
        struct square square = match_square(match, cell);
        if (square.owner != model->owner[cell.row][cell.col] ||
            square.height != model->height[cell.row][cell.col])
            return false;
    }
    return match->status == model_status(model);
}

Test(topple, agrees_with_a_piece_by_piece_model_on_any_moves)
{
    struct setup setup = setup_of("topple 3");
    struct match match = {0};
    struct rng rng = {1};
    int endings[STATUS_DRAW + 1] = {0};
    for (int game = 0; game < 1500; game++) {
        struct model model = {.side = setup.params[0] = game % 2 ? 3 : 3 + rng_below(&rng, 7)};
        cr_assert(match_start(&match, &setup, false));
        for (int i = 0; i < 300; i++) {
            int row = rng_below(&rng, model.side + 1), col = rng_below(&rng, model.side + 1);
            int action = rng_below(&rng, ACTION_COUNT);
            struct event event = play_move(&match, row, col, action);
            if (model_play(&model, row, col, "pudlr"[action]) != event_is_played(&event) ||
                !same_board(&model, &match))
                cr_assert_fail("game %d, move %d", game, i);
        }
        endings[match.status]++;
    }
    cr_expect(endings[STATUS_OPEN] > 50 && endings[1] > 50 && endings[2] > 50);
    match_free(&match);
}

Test(topple, a_first_piece_toppled_off_loses_as_soon_as_the_other_has_placed)
{
    expect_output("topple 3 p00 t00u", &status_form, "in progress\n");
    expect_output("topple 3 p00 t00u p11", &status_form, "player 2 is the winner\n");
}

Test(topple, words_that_are_not_moves)
{
    static const char *const words[] = {"p",   "p0",   "p000", "pa0",   "p0a",  "q00",
                                        "t00", "t00x", "p00u", "t00uu", "u00t", "t0-1u"};
    const struct game *game = setup_of("topple 3").game;
    struct move move;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        cr_expect_not(word_is_move(game, words[i], &move), "%s", words[i]);
}
