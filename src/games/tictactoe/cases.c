/* The test cases of both 3 x 3 games, which are so small that random play finds any ending. */
#include "games/casebook.h"
#include "games/tictactoe/position.h"

enum { ANY = -1 };

struct ending {
    enum status status;
    unsigned lines; /* exactly those complete, as from complete_lines() */
    int length;     /* moves; ANY is any but a full board, which has groups of its own */
    int last_index; /* the last cell played, or ANY */
};

static bool takes_values(const struct draft *draft)
{
    return draft->match.setup.game->field_count == 1;
}

static int empty_count(const struct draft *draft)
{
    const struct position *position = draft->match.state;
    return CELL_COUNT - position->filled;
}

/* A valid move. Values stay below the number of empty cells, so that no remainder is needed. */
static void play_plainly(struct draft *draft)
{
    if (takes_values(draft))
        draft_play(draft, (struct move){{rng_below(&draft->rng, empty_count(draft))}});
    else
        draft_play_randomly(draft, 1, PLAY_UNIFORM);
}

static bool has_ending(const struct draft *draft, struct ending ending)
{
    const struct event *last = &draft->last;
    int length = CELL_COUNT - empty_count(draft);
    return last->status == ending.status &&
           complete_lines(last->detail, last->player) == ending.lines &&
           (ending.length == ANY ? length < CELL_COUNT : length == ending.length) &&
           (ending.last_index == ANY ||
            ending.last_index == SIDE * last->cell.row + last->cell.col);
}

static struct draft *draft_ending(struct casebook *book, struct ending ending)
{
    struct draft *draft;
    do {
        draft = casebook_begin(book, NULL);
        while (draft_is_open(draft) && CELL_COUNT - empty_count(draft) != ending.length)
            play_plainly(draft);
    } while (!has_ending(draft, ending));
    return draft;
}

static void keep_ending(struct casebook *book, struct ending ending)
{
    draft_ending(book, ending);
    casebook_keep(book);
}

/*
 * Player `player` completes line `number`, and no other, on its cell `index`. In a bare win they
 * hold no other cell, which a mistyped line might name.
 */
static void keep_win(struct casebook *book, int number, int player, int index, bool is_bare)
{
    struct cell last = line_cell(numbered_line(number), index);
    keep_ending(book, (struct ending){status_won_by(player), 1U << number,
                                      is_bare ? 2 * (SIDE - 1) + player : ANY,
                                      SIDE * last.row + last.col});
}

static void parallel_wins(struct casebook *book)
{
    int first_number = book->direction == ALONG_ROW ? 0 : SIDE;
    for (int i = 0; i < SIDE; i++)
        for (int player = 1; player <= 2; player++)
            keep_win(book, first_number + i, player, (i + player) % SIDE, true);
}

static void diagonal_wins(struct casebook *book)
{
    int number = book->direction == ALONG_DIAGONAL ? 6 : 7;
    for (int i = 0; i < SIDE; i++)
        for (int player = 1; player <= 2; player++)
            keep_win(book, number, player, i, i == 0);
}

static bool is_empty(uint32_t board, int number)
{
    return complete_lines(board, 0) >> number & 1;
}

/* Three empty cells are alike too, and must not end the search for a winner. */
static void empty_lines(struct casebook *book)
{
    for (int won = 0; won < 2 * SIDE; won++) {
        for (int empty = 0; empty < 2 * SIDE; empty++) {
            if (empty == won || empty / SIDE != won / SIDE)
                continue;
            struct ending ending = {STATUS_PLAYER_1_WON, 1U << won, 5, ANY};
            while (!is_empty(draft_ending(book, ending)->last.detail, empty))
                continue;
            casebook_keep(book);
        }
    }
}

static void two_lines(struct casebook *book)
{
    static const int pairs[][2] = {{0, 3}, {1, 4}, {2, 6}, {5, 7}, {6, 7}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        keep_ending(book, (struct ending){STATUS_PLAYER_1_WON,
                                          1U << pairs[i][0] | 1U << pairs[i][1], CELL_COUNT, ANY});
}

static void last_cell_win(struct casebook *book)
{
    static const int outer_lines[] = {0, 2, 3, 5};
    for (size_t i = 0; i < COUNT_OF(outer_lines); i++)
        keep_ending(book,
                    (struct ending){STATUS_PLAYER_1_WON, 1U << outer_lines[i], CELL_COUNT, ANY});
}

static void draws(struct casebook *book)
{
    for (int index = 0; index < CELL_COUNT; index++)
        keep_ending(book, (struct ending){STATUS_DRAW, 0, CELL_COUNT, index});
}

static struct draft *draft_unfinished(struct casebook *book, int length)
{
    if (length == 0)
        return casebook_begin(book, NULL);
    return draft_ending(book, (struct ending){STATUS_OPEN, 0, length, ANY});
}

static void unfinished(struct casebook *book)
{
    for (int length = 0; length < CELL_COUNT; length++) {
        draft_unfinished(book, length);
        casebook_keep(book);
    }
}

/* Keeps `length` moves, the attempts of `disturb`, and a move to show whose turn it is. */
static void keep_disturbed(struct casebook *book, int length, void (*disturb)(struct draft *, int))
{
    struct draft *draft;
    do {
        draft = draft_unfinished(book, length);
        disturb(draft, length);
        if (length < CELL_COUNT - 1)
            play_plainly(draft);
    } while (!draft_is_open(draft));
    casebook_keep(book);
}

/* An odd number of attempts, since a turn passed wrongly twice is back where it belongs. */
static void try_occupied_cells(struct draft *draft, int stage)
{
    uint32_t board = draft->last.detail;
    if (stage % 2 == 0)
        draft_play(draft, (struct move){{draft->last.cell.row, draft->last.cell.col}});
    for (int index = 0; index < CELL_COUNT; index++)
        if (board_owner(board, index))
            draft_play(draft, move_to_index(index));
}

static void try_off_the_board(struct draft *draft, int stage)
{
    static const struct move attempts[CELL_COUNT][3] = {
        {{{-1, 0}}, {{0, -1}}, {{-1, -1}}},     {{{3, 0}}, {{0, 3}}, {{3, 3}}},
        {{{1, -1}}, {{2, -2}}, {{1, -3}}},      {{{-1, 2}}, {{-2, 1}}, {{-3, 0}}},
        {{{1, 3}}, {{0, 4}}, {{0, 8}}},         {{{3, 1}}, {{4, 2}}, {{3, -1}}},
        {{{256, 1}}, {{1, 65536}}, {{10, 11}}}, {{{FAIR_VALUE, 0}}, {{2, -FAIR_VALUE}}, {{-1, 3}}},
        {{{2, 3}}, {{3, 2}}, {{-4, -4}}},
    };
    for (size_t i = 0; i < COUNT_OF(attempts[stage]); i++)
        draft_play(draft, attempts[stage][i]);
}

/* One of each way to end, all on the top row, so that other lines play no part. */
static const struct ending endings[] = {
    {STATUS_PLAYER_1_WON, 1, 5, ANY},
    {STATUS_PLAYER_2_WON, 1, 6, ANY},
    {STATUS_PLAYER_1_WON, 1, CELL_COUNT, ANY},
    {STATUS_DRAW, 0, CELL_COUNT, ANY},
};

/* Where no board is shown, a turn passed wrongly is seen only when a win fails to come. */
static void keep_disturbed_win(struct casebook *book, void (*disturb)(struct draft *, int))
{
    enum { LENGTH = 3 };
    struct draft *draft;
    do {
        draft = draft_unfinished(book, LENGTH);
        disturb(draft, LENGTH);
        while (draft_is_open(draft))
            play_plainly(draft);
    } while (!has_ending(draft, endings[0]));
    casebook_keep(book);
}

/*
 * Code that is written out for each cell and player may forget one owner in one place, so `player`
 * tries every cell under each owner. A board has a bit for each of those.
 */
static void keep_every_attempt(struct casebook *book, int player)
{
    enum { EVERY_OWNER = (1 << 2 * CELL_COUNT) - 1, GAMES = 4 };
    int length = CELL_COUNT - player;
    struct rng start;
    uint32_t tried;
    do {
        start = book->draft.rng;
        tried = 0;
        for (int i = 0; i < GAMES; i++)
            tried |= draft_unfinished(book, length)->last.detail;
    } while (tried != EVERY_OWNER);
    book->draft.rng = start; /* so that the same positions come again */
    for (int i = 0; i < GAMES; i++) {
        try_occupied_cells(draft_unfinished(book, length), length);
        casebook_keep(book);
    }
}

static void invalid_moves(struct casebook *book)
{
    for (int length = 1; length < CELL_COUNT - 2; length++)
        keep_disturbed(book, length, try_occupied_cells);
    for (int player = 1; player <= 2; player++)
        keep_every_attempt(book, player);
    keep_disturbed_win(book, try_occupied_cells);
}

static void off_the_board(struct casebook *book)
{
    for (int length = 0; length < CELL_COUNT; length++)
        keep_disturbed(book, length, try_off_the_board);
    keep_disturbed_win(book, try_off_the_board);
}

static void after_the_end(struct casebook *book)
{
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        struct draft *draft = draft_ending(book, endings[i]);
        for (int index = CELL_COUNT - 1; index >= 0; index--)
            draft_play(draft, move_to_index(index));
        try_off_the_board(draft, (int)i);
        casebook_keep(book);
    }
}

static void most_attempts(struct casebook *book)
{
    for (int i = 0; i < 3; i++) {
        struct draft *draft = casebook_begin(book, NULL);
        while (draft->match.move_count < FAIR_ATTEMPTS) {
            int64_t row = rng_between(&draft->rng, -2 - i, 4 + i);
            draft_play(draft, (struct move){{row, rng_between(&draft->rng, -2 - i, 4 + i)}});
        }
        casebook_keep(book);
    }
}

static void large_values(struct casebook *book)
{
    for (int i = 0; i < 6; i++) {
        struct draft *draft = casebook_begin(book, NULL);
        while (draft_is_open(draft)) {
            const int64_t edges[] = {empty_count(draft), empty_count(draft) + 1, FAIR_VALUE};
            int64_t value = i < 3 ? edges[i] : rng_between(&draft->rng, 0, FAIR_VALUE);
            draft_play(draft, (struct move){{value}});
        }
        casebook_keep(book);
    }
}

static void keep_with_spare_values(struct casebook *book, struct ending ending, uint64_t total)
{
    struct draft *draft = draft_ending(book, ending);
    while (draft->match.move_count < total)
        draft_play(draft, (struct move){{rng_between(&draft->rng, 0, FAIR_VALUE)}});
    casebook_keep(book);
}

static void values_left_over(struct casebook *book)
{
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        keep_with_spare_values(book, endings[i], (uint64_t)endings[i].length + 1 + i);
}

static void most_values(struct casebook *book)
{
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        keep_with_spare_values(book, endings[i], FAIR_ATTEMPTS);
}

/* clang-format off */
#define ENDING_GROUPS \
    {"rows", "each row, won by each player", parallel_wins, ALONG_ROW}, \
    {"columns", "each column, won by each player", parallel_wins, ALONG_COLUMN}, \
    {"main-diagonal", "top left to bottom right, completed on each cell", \
     diagonal_wins, ALONG_DIAGONAL}, \
    {"anti-diagonal", "top right to bottom left, completed on each cell", \
     diagonal_wins, ALONG_ANTI_DIAGONAL}, \
    {"empty-lines", "a win while another row or column is still empty", .build = empty_lines}, \
    {"two-lines", "one move that completes two lines", .build = two_lines}, \
    {"last-cell-win", "a win on the ninth move", .build = last_cell_win}, \
    {"draws", "a full board without a line, ending on each cell", .build = draws}
/* clang-format on */

const struct group tictactoe_groups[] = {
    ENDING_GROUPS,
    {"unfinished", "games that stop short, at every length", .build = unfinished},
    {"invalid-moves", "attempts on occupied cells, at every stage", .build = invalid_moves},
    {"off-the-board", "attempts past each edge, at every stage", .build = off_the_board},
    {"after-the-end", "attempts of every kind after a win or a draw", .build = after_the_end},
    {"large", "100 attempts", .build = most_attempts},
    {0},
};

const struct group tictactoe_random_groups[] = {
    ENDING_GROUPS,
    {"large-values", "values from the number of empty cells up to 10^9", .build = large_values},
    {"values-run-out", "too few values, at every length", .build = unfinished},
    {"values-left-over", "values to spare after a win or a draw", .build = values_left_over},
    {"large", "100 values", .build = most_values},
    {0},
};
