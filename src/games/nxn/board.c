/* nxn-board: keeps every cell, and scans the lines through each move. */
#include "base/memory.h"
#include "games/nxn/rules.h"

static const char statement[] = {
#include "games/nxn/nxn-board.md.inc"
};

struct board {
    struct progress progress;
    unsigned char *cells; /* row after row: 0, or the owner */
    struct sparse_block memory;
};

static unsigned char *cell_at(const struct board *board, struct cell cell)
{
    return &board->cells[(size_t)cell.row * (size_t)board->progress.side + (size_t)cell.col];
}

static bool owns_line(const struct board *board, enum direction direction, int index, int player)
{
    struct line line = whole_line(board->progress.side, direction, index);
    for (int i = 0; i < line.length; i++)
        if (*cell_at(board, line_cell(line, i)) != player)
            return false;
    return true;
}

static enum direction completed_line(const struct board *board, struct cell cell, int player)
{
    if (owns_line(board, ALONG_ROW, cell.row, player))
        return ALONG_ROW;
    if (owns_line(board, ALONG_COLUMN, cell.col, player))
        return ALONG_COLUMN;
    if (cell.row == cell.col && owns_line(board, ALONG_DIAGONAL, 0, player))
        return ALONG_DIAGONAL;
    if (cell.row + cell.col == board->progress.side - 1 &&
        owns_line(board, ALONG_ANTI_DIAGONAL, 0, player))
        return ALONG_ANTI_DIAGONAL;
    return NO_LINE;
}

static const char *play(void *state, const struct move *move, struct event *event)
{
    struct board *board = state;
    const char *broken = nxn_broken_rule(&board->progress, move);
    if (broken)
        return broken;
    struct cell cell = {(int)move->field[0], (int)move->field[1]};
    int player = (int)move->field[2];
    if (*cell_at(board, cell))
        return REASON_OCCUPIED;
    *cell_at(board, cell) = (unsigned char)player;
    sparse_note(&board->memory, (size_t)(cell_at(board, cell) - board->cells));
    nxn_record(&board->progress, cell, player, completed_line(board, cell, player), event);
    return NULL;
}

static size_t apply(void *state, const struct move *moves, size_t count, struct event *events)
{
    return apply_each(play, state, moves, count, events);
}

static bool reset(void *state, const struct setup *setup, bool assume_valid)
{
    (void)assume_valid;
    struct board *board = state;
    size_t side = (size_t)setup->params[0];
    board->progress = (struct progress){.side = setup->params[0]};
    board->cells = sparse_zeroed(&board->memory, side * side, sizeof *board->cells);
    return board->cells != NULL;
}

static void destroy(void *state)
{
    struct board *board = state;
    block_free(&board->memory.block);
}

static struct square square(const void *state, struct cell cell)
{
    return (struct square){.owner = *cell_at(state, cell)};
}

const struct game nxn_board_game = {
    .name = "nxn-board",
    .summary = "n x n tic-tac-toe, where a move may cost O(n)",
    .statement = statement,
    .params = {{.name = "n", .judged = {1, 5000}, .fair = {1, 500}, .small = {2, 6}}},
    .fair_move_limit = NO_LIMIT,
    .state_size = sizeof(struct board),
    .reset = reset,
    .apply = apply,
    .square = square,
    .destroy = destroy,
    NXN_MEMBERS,
};
