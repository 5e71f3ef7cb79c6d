/*
 * The test cases of both games. Most are on the usual 6 x 7 board, so that they serve when the
 * numbers are fixed too. Large boards get few moves: a solution may rescan the board after each.
 */
#include "games/casebook.h"
#include "games/compose.h"
#include "games/mnk/board.h"

enum { ROWS = 6, COLS = 7, GOAL = 4 };

static const int usual[] = {ROWS, COLS, GOAL}, tall[] = {5, 4, 3};

static bool holds(const struct draft *draft, struct size size, struct cell cell)
{
    return on_board(size, cell.row, cell.col) && draft_owner(draft, cell) == draft->last.player;
}

static bool same_direction(struct cell a, struct cell b)
{
    return a.row * b.col == a.col * b.row;
}

/* Otherwise a solution that lacks this line could find another through the same cell. */
static bool is_the_only_win(const struct draft *draft)
{
    const struct event *last = &draft->last;
    struct size size = board_size(&draft->match.setup);
    int wins = 0;
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        struct line through = {last->cell, direction_step(direction), 1};
        for (int way = -1; way <= 1; way += 2)
            for (int i = way; holds(draft, size, line_cell(through, i)); i += way)
                through.length++;
        wins += through.length >= draft->match.setup.params[2];
    }
    return wins == 1;
}

static void keep_win(struct casebook *book, const int *params, struct line line, int first,
                     int player)
{
    const struct event *last = &book->draft.last;
    if (book->fixed && params != usual)
        return;
    /* Where pieces fall, some lines are within reach of one player only. */
    for (int tries = 1;
         !mnk_claim_line(casebook_begin(book, params), line, first, player) ||
         last->line.length != line.length || !same_direction(last->line.step, line.step) ||
         !is_the_only_win(&book->draft);
         tries++)
        player = tries % 500 == 0 ? opponent(player) : player;
    casebook_keep(book);
}

/* Every winning line of the board, or only those that start at an edge. */
static void keep_wins(struct casebook *book, const int *params, struct cell step, bool wants_all)
{
    struct size size = {params[0], params[1]};
    int count = 0;
    for (int i = 0; i < size.rows * size.cols; i++) {
        struct line line = {{i / size.cols, i % size.cols}, step, params[2]};
        struct cell before = line_cell(line, -1), end = line_cell(line, line.length - 1);
        bool is_first = !on_board(size, before.row, before.col);
        if (on_board(size, end.row, end.col) && (is_first || wants_all)) {
            keep_win(book, params, line, count % line.length, 1 + (count + count / 4) % 2);
            count++;
        }
    }
}

static void wins_along(struct casebook *book)
{
    struct cell step = direction_step((enum direction)book->direction);
    keep_wins(book, usual, step, true);
    keep_wins(book, tall, step, false);
}

static bool pieces_fall(const struct casebook *book)
{
    return book->setup.game->field_count == 1;
}

/* The last piece joins two runs, each too short, into one that is longer than needed. */
static void long_runs(struct casebook *book)
{
    keep_win(book, usual, (struct line){{ROWS - 1, 0}, {0, 1}, 7}, 4, 1);
    keep_win(book, usual, (struct line){{ROWS - 1, 1}, {0, 1}, 5}, 2, 2);
    keep_win(book, usual, (struct line){{1, 0}, {1, 1}, 5}, 3, 1);
    keep_win(book, usual, (struct line){{1, 6}, {1, -1}, 5}, 3, 2);
    if (!pieces_fall(book))
        keep_win(book, usual, (struct line){{0, 3}, {1, 0}, 6}, 3, 2);
}

static void keep_claim(struct casebook *book, const int *params, const struct cell *cells,
                       int count, int player, enum status status)
{
    if (book->fixed && params != usual)
        return;
    while (!mnk_claim(casebook_begin(book, params), cells, count, player) ||
           book->draft.match.status != status)
        continue;
    casebook_keep(book);
}

static void keep_misses(struct casebook *book, const struct cell (*shapes)[GOAL], size_t count)
{
    for (size_t i = 0; i < count; i++)
        keep_claim(book, usual, shapes[i], GOAL, 1 + (int)(i % 2), STATUS_OPEN);
}

static void near_misses(struct casebook *book)
{
    static const struct cell shapes[][GOAL] = {
        {{5, 0}, {5, 1}, {5, 4}, {5, 3}}, {{5, 6}, {5, 2}, {5, 3}, {5, 4}},
        {{5, 2}, {4, 2}, {2, 2}, {1, 2}}, {{5, 5}, {4, 4}, {3, 3}, {1, 1}},
        {{5, 0}, {3, 2}, {2, 3}, {1, 4}}, {{5, 1}, {5, 2}, {5, 3}, {4, 3}},
    };
    keep_misses(book, shapes, COUNT_OF(shapes));
}

/* Lines only for one who lets an index go negative, or runs one row on into the next. */
static void edges(struct casebook *book)
{
    static const struct cell shapes[][GOAL] = {
        {{5, 5}, {5, 6}, {5, 1}, {5, 0}}, {{5, 0}, {5, 1}, {5, 5}, {5, 6}},
        {{5, 0}, {5, 1}, {4, 5}, {4, 6}}, {{5, 3}, {4, 3}, {1, 3}, {0, 3}},
        {{5, 1}, {2, 5}, {3, 6}, {4, 0}}, {{5, 5}, {4, 6}, {2, 1}, {3, 0}},
        {{5, 0}, {3, 6}, {2, 5}, {1, 4}}, {{5, 5}, {4, 6}, {4, 0}, {3, 1}},
    };
    keep_misses(book, shapes, COUNT_OF(shapes));

    /* An array of a fixed width only runs on where the board fills it. */
    enum { LAST = FAIR_SIDE - 1 };
    static const struct cell widest[][3] = {{{1, LAST - 1}, {1, LAST}, {2, 0}},
                                            {{2, 1}, {2, 0}, {1, LAST}}};
    for (int i = 0; i < 2; i++)
        keep_claim(book, (const int[]){3, FAIR_SIDE, 3}, widest[i], 3, 1 + i, STATUS_OPEN);
}

static void two_lines(struct casebook *book)
{
    static const struct cell shapes[][2 * GOAL - 1] = {
        {{5, 0}, {5, 1}, {5, 2}, {4, 4}, {3, 5}, {2, 6}, {5, 3}},
        {{5, 3}, {4, 3}, {3, 3}, {5, 6}, {4, 5}, {3, 4}, {2, 3}},
    };
    for (int player = 1; player <= 2; player++)
        keep_claim(book, usual, shapes[player - 1], 2 * GOAL - 1, player, status_won_by(player));
}

static void keep_random(struct casebook *book, const int *params, int length, enum status status)
{
    const struct match *match = &book->draft.match;
    if (book->fixed && params != usual)
        return;
    do
        draft_play_randomly(casebook_begin(book, params), (uint64_t)length, PLAY_UNIFORM);
    while (match->move_count < (uint64_t)length || match->status != status);
    casebook_keep(book);
}

static void full_board(struct casebook *book)
{
    compose_draw(casebook_begin(book, usual));
    casebook_keep(book);
    keep_random(book, usual, ROWS * COLS, STATUS_PLAYER_2_WON);
    keep_random(book, (const int[]){3, 3, 3}, 9, STATUS_DRAW);
    keep_random(book, (const int[]){3, 3, 3}, 9, STATUS_PLAYER_1_WON);
}

static void board_shapes(struct casebook *book)
{
    keep_random(book, (const int[]){1, 1, 1}, 0, STATUS_OPEN);
    keep_random(book, (const int[]){1, 1, 1}, 1, STATUS_PLAYER_1_WON);
    keep_random(book, (const int[]){3, 4, 1}, 1, STATUS_PLAYER_1_WON);
    keep_random(book, (const int[]){1, 7, 3}, 6, STATUS_PLAYER_2_WON);
    keep_random(book, (const int[]){5, 1, 2}, 5, STATUS_DRAW);
    keep_random(book, (const int[]){2, 5, 5}, 9, STATUS_PLAYER_1_WON);
    keep_random(book, (const int[]){5, 2, 4}, 8, STATUS_PLAYER_2_WON);
}

static void large(struct casebook *book)
{
    enum { LAST = FAIR_SIDE - 1 };
    static const int square[] = {FAIR_SIDE, FAIR_SIDE, 4};
    keep_win(book, square, (struct line){{LAST, LAST}, {0, -1}, 4}, 2, 2);
    keep_win(book, square, (struct line){{LAST, 0}, {-1, 1}, 4}, 0, 1);
    keep_win(book, (const int[]){2, FAIR_SIDE, 40}, (struct line){{1, 60}, {0, 1}, 40}, 0, 1);
    keep_win(book, (const int[]){FAIR_SIDE, 3, 40}, (struct line){{60, 2}, {1, 0}, 40}, 0, 2);
    if (book->fixed)
        return;
    int k = pieces_fall(book) ? 9 : 22; /* filling in beneath a diagonal takes many moves */
    keep_win(book, (const int[]){k + 1, k + 2, k}, (struct line){{1, k}, {1, -1}, k}, 0, 1);
    keep_win(book, (const int[]){k + 1, k + 2, k}, (struct line){{1, 2}, {1, 1}, k}, 0, 2);
    compose_draw(casebook_begin(book, (const int[]){12, 13, 3}));
    casebook_keep(book);
}

const struct group mnk_groups[] = {
    {"rows", "every line along a row", wins_along, ALONG_ROW},
    {"columns", "every line down a column", wins_along, ALONG_COLUMN},
    {"diagonals", "every diagonal that falls to the right, off-centre ones too", wins_along,
     ALONG_DIAGONAL},
    {"anti-diagonals", "every diagonal that falls to the left, off-centre ones too", wins_along,
     ALONG_ANTI_DIAGONAL},
    {"long-runs", "a move that joins two runs into more than k", .build = long_runs},
    {"near-misses", "k pieces with a gap or a bend", .build = near_misses},
    {"edges", "runs that would wrap round an edge", .build = edges},
    {"two-lines", "one move that completes two lines", .build = two_lines},
    {"full-board", "draws, and wins on the last cell", .build = full_board},
    {"board-shapes", "k = 1, one row, one column, k longer than the short side",
     .build = board_shapes},
    {"large", "the longest sides, and long runs", .build = large},
    {0},
};
