#include "grade/verify/check_games.h"

#include "games/casebook.h"

enum { MOST_TRIES = 4000, SEED = 13, ROUNDS = 4, MOST_CELLS_FILLED = 9 };

struct wish {
    enum status status;
    unsigned lines; /* their directions, a bit each */
    bool is_full;
};

enum direction direction_of(const struct event *event)
{
    struct cell step = event->line.step;
    return step.row == 0          ? ALONG_ROW
           : step.col == 0        ? ALONG_COLUMN
           : step.row == step.col ? ALONG_DIAGONAL
                                  : ALONG_ANTI_DIAGONAL;
}

/* How many of the mover's pieces lie next to the last one, going one way. */
static int run_from(const struct draft *draft, struct cell step)
{
    struct line line = {draft->last.cell, step, 0};
    for (;; line.length++) {
        struct cell next = line_cell(line, line.length + 1);
        if (!on_board(board_size(&draft->match.setup), next.row, next.col) ||
            draft_owner(draft, next) != draft->last.player)
            return line.length;
    }
}

/* The directions of the lines that the last move made, a bit each. */
static unsigned lines_made(const struct draft *draft)
{
    unsigned lines = 0;
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        struct cell step = direction_step(direction), back = {-step.row, -step.col};
        if (1 + run_from(draft, step) + run_from(draft, back) >= draft->last.line.length)
            lines |= 1U << direction;
    }
    return lines;
}

/* In a game that is not won by lines, any win will do. */
static bool grants(const struct draft *draft, struct wish wish)
{
    const struct match *match = &draft->match;
    if (draft->spoilt || match->status != wish.status)
        return false;
    return wish.status == STATUS_DRAW || match->setup.game->has_stacks ||
           (wish.is_full == (match->move_count == cell_total(board_size(&match->setup))) &&
            (!match->has_board || lines_made(draft) == wish.lines));
}

static void add_game(struct check_games *games, struct casebook *book, const struct setup *setup,
                     struct wish wish)
{
    const struct game *game = setup->game;
    for (int tries = 0; tries < 2 * MOST_TRIES; tries++) {
        struct draft *draft = casebook_begin(book, setup->params);
        if (tries < MOST_TRIES)
            draft_play_randomly(draft, NO_LIMIT, PLAY_UNIFORM);
        else if (game->build_outcome && !game->has_stacks)
            game->build_outcome(draft, wish.status);
        if (grants(draft, wish)) {
            games->items[games->count++] = playthrough_of(&book->script);
            return;
        }
    }
}

static void add_round(struct check_games *games, struct casebook *book, const struct setup *setup,
                      int round)
{
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (round == 0 && !setup->game->has_stacks)
            add_game(games, book, setup, (struct wish){.status = STATUS_DRAW});
        int winner = 1 + (round + (int)direction) % 2;
        add_game(games, book, setup, (struct wish){status_won_by(winner), 1U << direction, false});
    }
}

void check_games_compose(struct check_games *games, const struct exam *exam)
{
    struct setup setup = exam_examples(exam)->items->setup;
    struct casebook book;
    games->count = 0;
    games->double_win = SIZE_MAX;
    casebook_open(&book, &setup, false, SEED);
    for (int round = 0; round < ROUNDS; round++)
        add_round(games, &book, &setup, round);
    if (cell_total(board_size(&setup)) == MOST_CELLS_FILLED && !setup.game->has_stacks) {
        add_game(games, &book, &setup, (struct wish){STATUS_PLAYER_1_WON, 1U << ALONG_ROW, true});
        add_game(games, &book, &setup,
                 (struct wish){STATUS_PLAYER_1_WON, 1U << ALONG_DIAGONAL, true});
        games->double_win = games->count;
        add_game(games, &book, &setup,
                 (struct wish){STATUS_PLAYER_1_WON, 1U << ALONG_ROW | 1U << ALONG_COLUMN, true});
    }
    /* On a second size, a count that reached 3 is seen not to be a win. */
    setup.params[0]++;
    for (int round = 1; !selection_is_fixed(&exam->selection) && round <= 2; round++)
        add_round(games, &book, &setup, round);
    casebook_close(&book);
}

void check_games_free(struct check_games *games)
{
    for (size_t i = 0; i < games->count; i++)
        playthrough_free(&games->items[i]);
    games->count = 0;
}
