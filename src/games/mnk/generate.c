/* Random moves, and games steered to a chosen ending. */
#include "games/compose.h"
#include "games/mnk/board.h"

enum { TRIES_FOR_A_CELL = 100, LONGEST_BUILT_UP = 12 };

/* The choices are the columns where pieces fall, and otherwise the cells. */
static int choice_count(const struct board *board)
{
    return board->size.cols * (board->pieces_fall ? 1 : board->size.rows);
}

static struct cell chosen_cell(const struct board *board, int choice)
{
    return board->pieces_fall ? landing_cell(board, choice)
                              : (struct cell){choice / board->size.cols, choice % board->size.cols};
}

static bool is_playable(const struct board *board, struct cell cell)
{
    if (board->pieces_fall)
        return cell.row >= 0 && same_cell(landing_cell(board, cell.col), cell);
    return !spot_at(board, cell)->owner;
}

struct move mnk_random_move(struct draft *draft, enum play_style style)
{
    (void)style;
    const struct board *board = draft->match.state;
    struct cell cell;
    do
        cell = chosen_cell(board, rng_below(&draft->rng, choice_count(board)));
    while (!is_playable(board, cell));
    return move_to_cell(draft, cell, board_mover(board));
}

struct claim {
    const struct board *board;
    const struct cell *cells;
    int count;
};

static bool is_unclaimed(const struct claim *claim, struct cell cell)
{
    if (!is_playable(claim->board, cell))
        return false;
    for (int i = 0; i < claim->count; i++)
        if (same_cell(claim->cells[i], cell))
            return false;
    return true;
}

static struct cell next_wanted(const struct claim *claim, int taken)
{
    for (int i = 0; i < claim->count - (taken < claim->count - 1); i++)
        if (is_playable(claim->board, claim->cells[i]))
            return claim->cells[i];
    return NO_CELL;
}

static struct cell next_support(const struct claim *claim, struct rng *rng)
{
    int start = rng_below(rng, claim->count);
    for (int i = 0; claim->board->pieces_fall && i < claim->count; i++) {
        struct cell wanted = claim->cells[(start + i) % claim->count];
        struct cell landing = landing_cell(claim->board, wanted.col);
        if (landing.row > wanted.row && is_unclaimed(claim, landing))
            return landing;
    }
    return NO_CELL;
}

/* At random while that is quick, then by looking everywhere. */
static struct cell next_elsewhere(const struct claim *claim, struct rng *rng)
{
    int choices = choice_count(claim->board);
    for (int i = -TRIES_FOR_A_CELL; i < choices; i++) {
        struct cell cell = chosen_cell(claim->board, i < 0 ? rng_below(rng, choices) : i);
        if (is_unclaimed(claim, cell))
            return cell;
    }
    return NO_CELL;
}

bool mnk_claim(struct draft *draft, const struct cell *cells, int count, int player)
{
    struct claim claim = {draft->match.state, cells, count};
    int taken = 0;
    while (taken < count && draft_is_open(draft)) {
        int mover = board_mover(claim.board);
        struct cell cell = mover == player ? next_wanted(&claim, taken) : NO_CELL;
        taken += cell.row >= 0;
        if (cell.row < 0 && !rng_one_in(&draft->rng, 8)) /* a spare move changes who comes next */
            cell = next_support(&claim, &draft->rng);
        if (cell.row < 0)
            cell = next_elsewhere(&claim, &draft->rng);
        if (cell.row < 0 || !compose_place(draft, cell, mover))
            return false;
    }
    return taken == count;
}

bool mnk_claim_line(struct draft *draft, struct line line, int first, int player)
{
    const struct board *board = draft->match.state;
    if (board->pieces_fall && line.step.col == 0) { /* a column fills from the bottom */
        line = line.step.row > 0 ? line_reversed(line) : line;
        first = 0;
    }
    struct cell cells[LONGEST_SIDE];
    for (int i = 0; i < line.length; i++)
        cells[i] = line_cell(line, (first + i) % line.length);
    return mnk_claim(draft, cells, line.length, player);
}

/* A line of the winning length in a random direction, or one of length 0 when that has no room. */
static struct line random_line(const struct board *board, struct rng *rng)
{
    struct cell step = direction_step((enum direction)rng_below(rng, DIRECTION_COUNT));
    int height = 1 + (board->goal - 1) * step.row, width = step.col ? board->goal : 1;
    bool needs_much_support =
        board->pieces_fall && step.row && step.col && board->goal > LONGEST_BUILT_UP;
    if (height > board->size.rows || width > board->size.cols || needs_much_support)
        return (struct line){0};
    int lowest = board->size.rows - height;
    int row = lowest - rng_below(rng, 1 + (board->pieces_fall ? LESSER(lowest, 1) : lowest));
    int col = rng_below(rng, board->size.cols - width + 1) + (step.col < 0 ? width - 1 : 0);
    return (struct line){{row, col}, step, board->goal};
}

void mnk_build_outcome(struct draft *draft, enum status wanted)
{
    const struct board *board = draft->match.state;
    int cell_count = board->size.rows * board->size.cols;
    /* Random play finds what little a cramped board allows, and more kinds of draw. */
    if (cell_count <= 42 && !rng_one_in(&draft->rng, 8)) {
        draft_play_randomly(draft, NO_LIMIT, PLAY_UNIFORM);
    } else if (wanted != STATUS_DRAW) {
        struct line line = random_line(board, &draft->rng);
        if (line.length > 0)
            mnk_claim_line(draft, line, rng_below(&draft->rng, line.length), status_winner(wanted));
    } else if ((uint64_t)cell_count <= draft->move_limit) {
        compose_draw(draft);
    }
}
