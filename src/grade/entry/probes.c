#include "grade/entry/probes.h"

#include "games/casebook.h"

enum { MOST_TRIES = 4000, SEED = 13, MOST_CELLS_FILLED = 9, MOST_CELLS_DRAWN_OFTEN = 16 };

struct wish {
    enum status status;
    enum direction direction;
    bool is_full;
};

static int cell_count(const struct setup *setup)
{
    struct size size = board_size(setup);
    return size.rows * size.cols;
}

/* Where pieces fall, a draw that is declared once the bottom row is full must stand out. */
static bool fills_the_bottom_row(const struct match *match)
{
    struct size size = board_size(&match->setup);
    bool is_full = match->setup.game->field_count == 1 && match->setup.game->param_count > 1;
    for (int col = 0; is_full && col < size.cols; col++)
        is_full = match_square(match, (struct cell){size.rows - 1, col}).owner != 0;
    return is_full;
}

/* In a game that is not won by lines, any direction will do. */
static bool grants(const struct draft *draft, struct wish wish)
{
    const struct match *match = &draft->match;
    if (draft->spoilt || match->status != wish.status)
        return false;
    return wish.status == STATUS_DRAW || match->setup.game->has_stacks ||
           (direction_of(&draft->last) == wish.direction && !fills_the_bottom_row(match) &&
            wish.is_full == (match->move_count == (uint64_t)cell_count(&match->setup)));
}

/* Leaves the game in the book's script. */
static bool find_game(struct casebook *book, const struct setup *setup, struct wish wish)
{
    const struct game *game = setup->game;
    for (int tries = 0; tries < 2 * MOST_TRIES; tries++) {
        struct draft *draft = casebook_begin(book, setup->params);
        if (tries < MOST_TRIES)
            draft_play_randomly(draft, NO_LIMIT, PLAY_UNIFORM);
        else if (game->build_outcome && !game->parse_move)
            game->build_outcome(draft, wish.status);
        if (grants(draft, wish))
            return true;
    }
    return false;
}

/* Of two wins the shorter is kept, since a slow solution must play them all several times. */
static void add_game(struct probes *probes, struct casebook *book, const struct setup *setup,
                     struct wish wish)
{
    if (!find_game(book, setup, wish))
        return;
    struct playthrough *game = &probes->games[probes->count++];
    *game = playthrough_of(&book->script);
    if (wish.status != STATUS_DRAW && find_game(book, setup, wish) &&
        book->script.count < game->count) {
        playthrough_free(game);
        *game = playthrough_of(&book->script);
    }
}

/* One in each direction, the players taking it in turns from `first`. */
static void add_wins(struct probes *probes, struct casebook *book, const struct setup *setup,
                     int first)
{
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++)
        add_game(probes, book, setup,
                 (struct wish){status_won_by(direction % 2 ? opponent(first) : first), direction,
                               false});
}

static void add_finished_games(struct probes *probes, struct casebook *book, struct setup setup,
                               bool is_fixed)
{
    int draws = setup.game->answer_kind == ANSWER_STATUS       ? 0
                : cell_count(&setup) <= MOST_CELLS_DRAWN_OFTEN ? 4
                                                               : 2;
    for (int round = 0; round < 4; round++) {
        add_wins(probes, book, &setup, 1 + round % 2);
        if (round < draws)
            add_game(probes, book, &setup, (struct wish){.status = STATUS_DRAW});
    }
    if (cell_count(&setup) == MOST_CELLS_FILLED && draws > 0) {
        add_game(probes, book, &setup, (struct wish){STATUS_PLAYER_1_WON, ALONG_ROW, true});
        add_game(probes, book, &setup, (struct wish){STATUS_PLAYER_1_WON, ALONG_DIAGONAL, true});
    }
    /* On a second size, a count that reached 3 is seen not to be a win. */
    setup.params[0]++;
    for (int first = 1; !is_fixed && first <= 2; first++)
        add_wins(probes, book, &setup, first);
}

void probes_compose(struct probes *probes, const struct setup *setup, bool is_fixed)
{
    struct casebook book;
    probes->count = 0;
    casebook_open(&book, setup, false, SEED);
    add_finished_games(probes, &book, *setup, is_fixed);
    casebook_close(&book);
    probes->finished_count = probes->count;
    for (size_t i = 0; i < probes->finished_count && !setup->game->finish; i++) {
        struct script unfinished = probes->games[i].script;
        unfinished.count--;
        probes->games[probes->count++] = playthrough_of(&unfinished);
    }
}

void probes_free(struct probes *probes)
{
    for (size_t i = 0; i < probes->count; i++)
        playthrough_free(&probes->games[i]);
}
