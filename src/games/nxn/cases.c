/* The test cases of both n x n games. Only `large` differs, by the statements' bounds on n. */
#include "games/casebook.h"
#include "games/compose.h"
#include "games/nxn/rules.h"

static struct draft *begin(struct casebook *book, int side)
{
    return casebook_begin(book, (const int[MAX_PARAMS]){side});
}

/* Keeps a game that holds the whole line, and ends as `status` says. */
static void keep_fill(struct casebook *book, int side, struct line_fill fill, enum status status)
{
    while (!compose_line(begin(book, side), fill) || book->draft.match.status != status)
        continue;
    casebook_keep(book);
}

static void keep_win(struct casebook *book, struct line line, int player, int first)
{
    keep_fill(book, line.length, alternating_fill(line, player, first), status_won_by(player));
}

static void parallel_wins(struct casebook *book)
{
    enum direction direction = (enum direction)book->direction;
    for (int player = 1; player <= 2; player++) {
        for (int index = 0; index < 3; index++)
            keep_win(book, whole_line(3, direction, index), player, (index + player) % 3);
        keep_win(book, whole_line(3 + player, direction, 2 + player), player, player);
        keep_win(book, whole_line(6 + player, direction, 1 + player), player, 0);
    }
}

/* Odd sides have a centre, which lies on both diagonals: it is played first, midway and last. */
static void diagonal_wins(struct casebook *book)
{
    enum direction direction = (enum direction)book->direction;
    for (int player = 1; player <= 2; player++) {
        for (int first = 0; first < 3; first++)
            keep_win(book, whole_line(3, direction, 0), player, first);
        keep_win(book, whole_line(4, direction, 0), player, player);
        keep_win(book, whole_line(4 + player, direction, 0), player, 3);
    }
}

static void smallest(struct casebook *book)
{
    begin(book, 1);
    casebook_keep(book);
    keep_win(book, whole_line(1, ALONG_ROW, 0), 1, 0);
    compose_place(begin(book, 1), (struct cell){0, 0}, 2);
    casebook_keep(book);
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++)
        keep_win(book, whole_line(2, direction, 1), 1, (int)direction % 2);
    keep_win(book, whole_line(2, ALONG_ROW, 0), 1, 1);
    keep_win(book, whole_line(2, ALONG_COLUMN, 0), 1, 0);
}

/* `player` takes all of `line` but cell `gap`, which the opponent takes first or last. */
static void keep_blocked(struct casebook *book, struct line line, int player, int gap, bool early)
{
    struct draft *draft = begin(book, line.length);
    if (early)
        compose_place(draft, line_cell(line, gap), opponent(player));
    for (int i = 0; i < line.length; i++)
        if (i != gap)
            compose_place(draft, line_cell(line, i), player);
    if (!early)
        compose_place(draft, line_cell(line, gap), opponent(player));
    casebook_keep(book);
}

/* n cells on a diagonal that wraps round the edge. */
static void keep_broken_diagonal(struct casebook *book, int side, int shift, int slope)
{
    struct draft *draft = begin(book, side);
    for (int row = 0; row < side; row++)
        compose_place(draft, (struct cell){row, (side + shift + slope * row) % side}, 1);
    casebook_keep(book);
}

static void near_misses(struct casebook *book)
{
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        int player = 1 + (int)direction % 2;
        struct line line = whole_line(4, direction, 1);
        keep_blocked(book, line, player, 0, true);
        keep_blocked(book, line, opponent(player), 3, true);
        keep_blocked(book, whole_line(5, direction, 4), player, 2, false);
        line.length--;
        keep_fill(book, 4, alternating_fill(line, player, 0), STATUS_OPEN);
    }
    keep_broken_diagonal(book, 3, 1, 1);
    keep_broken_diagonal(book, 4, 0, -1);
    keep_broken_diagonal(book, 4, 2, -1);
}

static void keep_crossing(struct casebook *book, struct line a, struct line b, int player)
{
    struct draft *draft = begin(book, a.length);
    struct cell crossing = NO_CELL;
    for (int i = 0; i < a.length; i++) {
        if (line_contains(b, line_cell(a, i)))
            crossing = line_cell(a, i);
        else
            compose_place(draft, line_cell(a, i), player);
        if (!line_contains(a, line_cell(b, i)))
            compose_place(draft, line_cell(b, i), player);
    }
    compose_place(draft, crossing, player);
    casebook_keep(book);
}

static void two_lines(struct casebook *book)
{
    keep_crossing(book, whole_line(3, ALONG_ROW, 0), whole_line(3, ALONG_COLUMN, 1), 1);
    keep_crossing(book, whole_line(4, ALONG_ROW, 3), whole_line(4, ALONG_DIAGONAL, 0), 2);
    keep_crossing(book, whole_line(4, ALONG_COLUMN, 1), whole_line(4, ALONG_ANTI_DIAGONAL, 0), 1);
    keep_crossing(book, whole_line(5, ALONG_DIAGONAL, 0), whole_line(5, ALONG_ANTI_DIAGONAL, 0), 2);
}

static void keep_full_board(struct casebook *book, int side, enum status status)
{
    const struct draft *draft = &book->draft;
    do
        draft_play_randomly(begin(book, side), NO_LIMIT, PLAY_UNIFORM);
    while (draft->match.move_count < (uint64_t)side * (uint64_t)side ||
           draft->match.status != status || draft->last.line.step.row != 0);
    casebook_keep(book);
}

static void full_board(struct casebook *book)
{
    for (int side = 3; side <= 5; side++) {
        keep_full_board(book, side, STATUS_DRAW);
        keep_full_board(book, side, status_won_by(2 - side % 2));
    }
}

/* The players take `run` moves each, along rows 0 and 2, until `player` has the first. */
static void keep_runs(struct casebook *book, int side, int run, int player)
{
    struct draft *draft = begin(book, side);
    for (int start = 0; draft_is_open(draft); start += run) {
        for (int col = start; col < LESSER(start + run, side); col++)
            compose_place(draft, (struct cell){0, col}, player);
        for (int col = start; col < start + run && draft_is_open(draft); col++)
            compose_place(draft, (struct cell){2, col}, opponent(player));
    }
    casebook_keep(book);
}

static void turn_order(struct casebook *book)
{
    for (int player = 1; player <= 2; player++) {
        keep_runs(book, 4 + player, 1 + player, player);
        struct line row = whole_line(4, ALONG_ROW, player);
        enum status won = status_won_by(player);
        keep_fill(book, 4, (struct line_fill){row, player, 0, player == 1, 4}, won);
        keep_fill(book, 4, (struct line_fill){row, player, 1, false, 0}, won);
        keep_fill(book, 4, (struct line_fill){row, player, 2, true, 1}, won);
    }
}

/* Every row but two is one short of a win, so looking at more than the move's own lines is slow. */
static void keep_crowded(struct casebook *book, int side)
{
    struct draft *draft = begin(book, side);
    for (int row = 0; row < side - 2; row += 2) {
        for (int col = 0; col < side - 1; col++) {
            compose_place(draft, (struct cell){row, col}, 1);
            compose_place(draft, (struct cell){row + 1, col}, 2);
        }
    }
    compose_place(draft, (struct cell){side / 2, side - 1}, 1 + side / 2 % 2);
    casebook_keep(book);
}

/* A scan that stops at the first gap is slow only when it starts from a filled end. */
static struct cell cell_from_both_ends(struct line line, int index)
{
    return line_cell(line, index % 2 ? line.length - 1 - index / 2 : index / 2);
}

/*
 * The players take turns, and the loser fills `replies` but for its middle cell, where the lines
 * may cross. If player 2 is to win, player 1 opens with a cell that is on neither.
 */
static void keep_long_win(struct casebook *book, struct line line, int player, struct line replies)
{
    struct draft *draft = begin(book, line.length);
    if (player == 2)
        compose_place(draft, (struct cell){0, 1}, 1);
    for (int i = 0; i < line.length; i++) {
        if (i > 0)
            compose_place(draft, cell_from_both_ends(replies, i - 1), opponent(player));
        compose_place(draft, cell_from_both_ends(line, i), player);
    }
    casebook_keep(book);
}

/*
 * Two games on the largest board fill a line of each kind, and two on a smaller one are won by the
 * kinds that lost. A column touches a page of n x n a move.
 */
static void large(struct casebook *book)
{
    enum { WIDER_THAN_A_BYTE = 300 };
    int side = (int)book->setup.game->params[0].fair.max;
    for (int is_smaller = 0; is_smaller <= 1; is_smaller++, side = WIDER_THAN_A_BYTE) {
        struct line straight[] = {whole_line(side, ALONG_ROW, side / 2),
                                  whole_line(side, ALONG_COLUMN, side / 2)};
        struct line slanted[] = {whole_line(side, ALONG_ANTI_DIAGONAL, 0),
                                 whole_line(side, ALONG_DIAGONAL, 0)};
        keep_long_win(book, straight[is_smaller], 1 + is_smaller, straight[!is_smaller]);
        keep_long_win(book, slanted[is_smaller], 2 - is_smaller, slanted[!is_smaller]);
    }
    keep_crowded(book, 100);
}

const struct group nxn_groups[] = {
    {"rows", "first, middle and last rows, won by each player", parallel_wins, ALONG_ROW},
    {"columns", "first, middle and last columns, won by each player", parallel_wins, ALONG_COLUMN},
    {"main-diagonal", "top left to bottom right, on odd and even boards", diagonal_wins,
     ALONG_DIAGONAL},
    {"anti-diagonal", "top right to bottom left, on odd and even boards", diagonal_wins,
     ALONG_ANTI_DIAGONAL},
    {"smallest", "n = 1 and n = 2", .build = smallest},
    {"near-misses", "lines that are one short, blocked, or wrap round the edge",
     .build = near_misses},
    {"two-lines", "one move that completes two lines", .build = two_lines},
    {"full-board", "draws, and wins on the last cell", .build = full_board},
    {"turn-order", "player 2 starts, or a player moves many times running", .build = turn_order},
    {"large", "long lines filled from both ends, and a crowded board", .build = large},
    {0},
};
