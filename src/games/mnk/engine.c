#include <string.h>

#include "games/mnk/board.h"

static const char mnk_statement[] = {
#include "games/mnk/mnk.md.inc"
};

static const char connect_statement[] = {
#include "games/mnk/connect.md.inc"
};

static const char mnk_question_text[] = {
#include "games/mnk/mnk-question.md.inc"
};

static const char connect_question_text[] = {
#include "games/mnk/connect-question.md.inc"
};

#define MOVE_TASK "Plays for whoever is next, and returns their number if the move wins, or else 0."

/* Joins the runs on either side of a new piece, and returns the result. */
static struct line join_runs(struct board *board, struct cell cell, enum direction direction)
{
    struct cell step = direction_step(direction);
    ptrdiff_t stride = (ptrdiff_t)step.row * (board->size.cols + 2) + step.col;
    struct spot *spot = spot_at(board, cell);
    int before = spot[-stride].owner == spot->owner ? spot[-stride].run[direction] : 0;
    int after = spot[stride].owner == spot->owner ? spot[stride].run[direction] : 0;
    int length = before + 1 + after;
    spot[-before * stride].run[direction] = spot[after * stride].run[direction] = (uint16_t)length;
    return (struct line){
        {cell.row - before * step.row, cell.col - before * step.col}, step, length};
}

static void occupy(struct board *board, struct cell cell, struct event *event)
{
    *event = (struct event){.player = board_mover(board), .cell = cell};
    spot_at(board, cell)->owner = (uint16_t)event->player;
    sparse_note(&board->memory, (size_t)(spot_at(board, cell) - board->spots));
    board->heights[cell.col]++;
    if (++board->filled == board->size.rows * board->size.cols)
        board->status = STATUS_DRAW;
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        struct line run = join_runs(board, cell, direction);
        if (run.length >= board->goal) {
            board->status = status_won_by(event->player);
            event->line = run;
            break;
        }
    }
    event->status = board->status;
}

static const char *play(void *state, const struct move *move, struct event *event)
{
    struct board *board = state;
    int64_t row = board->pieces_fall ? 0 : move->field[0], col = move->field[!board->pieces_fall];
    if (board->status != STATUS_OPEN)
        return REASON_GAME_OVER;
    if (!on_board(board->size, row, col))
        return REASON_OFF_BOARD;
    struct cell cell =
        board->pieces_fall ? landing_cell(board, (int)col) : (struct cell){(int)row, (int)col};
    if (cell.row < 0)
        return "is in a full column";
    if (spot_at(board, cell)->owner)
        return REASON_OCCUPIED;
    occupy(board, cell, event);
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
    struct size size = board->size = board_size(setup);
    board->goal = setup->params[2];
    board->pieces_fall = setup->game == &connect_game;
    board->filled = 0;
    board->status = STATUS_OPEN;
    memset(board->heights, 0, (size_t)size.cols * sizeof *board->heights);
    size_t spot_count = (size_t)(size.rows + 2) * (size_t)(size.cols + 2);
    board->spots = sparse_zeroed(&board->memory, spot_count, sizeof *board->spots);
    return board->spots != NULL;
}

static void destroy(void *state)
{
    struct board *board = state;
    block_free(&board->memory.block);
}

static struct square square(const void *state, struct cell cell)
{
    return (struct square){.owner = spot_at(state, cell)->owner};
}

static int mover(const void *state, const struct move *move)
{
    (void)move;
    return board_mover(state);
}

static const char *check_params(const int *params)
{
    return params[2] > GREATER(params[0], params[1]) ? "k is longer than both sides of the board"
                                                     : NULL;
}

/* clang-format off */
#define SHARED_MEMBERS \
    .param_count = 3, \
    .params = { \
        {.name = "rows", .judged = {1, LONGEST_SIDE}, .fair = {1, FAIR_SIDE}, .small = {2, 6}}, \
        {.name = "cols", .judged = {1, LONGEST_SIDE}, .fair = {1, FAIR_SIDE}, .small = {2, 7}}, \
        {.name = "k", .judged = {1, LONGEST_SIDE}, .fair = {1, FAIR_SIDE}, .small = {2, 5}}}, \
    .moves_name = "moves", \
    .fair_move_limit = NO_LIMIT, \
    .answer_kind = ANSWER_WINNER, \
    .answer_form = "0, or the winner's number on the winning move", \
    .groups = mnk_groups, \
    .state_size = sizeof(struct board), \
    .reset = reset, \
    .apply = apply, \
    .square = square, \
    .random_move = mnk_random_move, \
    .destroy = destroy, \
    .mover = mover, \
    .check_params = check_params, \
    .build_outcome = mnk_build_outcome
/* clang-format on */

const struct game mnk_game = {
    .name = "mnk",
    .summary = "k in a row on a board of any shape",
    .statement = mnk_statement,
    .question = &(const struct question){mnk_question_text, "KInARow", .move_task = MOVE_TASK},
    .field_count = 2,
    .coordinate_count = 2,
    .fields = {{.name = "row"}, {.name = "col", .other_name = "column"}},
    SHARED_MEMBERS,
};

const struct game connect_game = {
    .name = "connect",
    .summary = "k in a row, with pieces that fall down their column",
    .statement = connect_statement,
    .question = &(const struct question){connect_question_text, "Connect", .move_task = MOVE_TASK},
    .field_count = 1,
    .coordinate_count = 1,
    .fields = {{.name = "col", .other_name = "column"}},
    SHARED_MEMBERS,
};
