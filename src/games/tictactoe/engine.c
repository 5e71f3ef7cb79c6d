/* tictactoe answers every attempt; in tictactoe-random a value picks an empty cell. */
#include "games/draft.h"
#include "games/tictactoe/position.h"

static const char statement[] = {
#include "games/tictactoe/tictactoe.md.inc"
};

static const char random_statement[] = {
#include "games/tictactoe/tictactoe-random.md.inc"
};

static void attempt(struct position *position, int64_t row, int64_t col, struct event *event)
{
    if (position->status != STATUS_OPEN)
        position_pass(position, MOVE_TOO_LATE, REASON_GAME_OVER, event);
    else if (!on_board((struct size){SIDE, SIDE}, row, col))
        position_pass(position, MOVE_INVALID, REASON_OFF_BOARD, event);
    else
        position_play(position, (struct cell){(int)row, (int)col}, event);
}

static size_t apply_attempts(void *state, const struct move *moves, size_t count,
                             struct event *events)
{
    struct position position = *(struct position *)state; /* a copy stays in registers */
    for (size_t i = 0; i < count; i++)
        attempt(&position, moves[i].field[0], moves[i].field[1], &events[i]);
    *(struct position *)state = position;
    return count;
}

static struct move random_attempt(struct draft *draft, enum play_style style)
{
    const struct position *position = draft->match.state;
    struct rng *rng = &draft->rng;
    if (style == PLAY_VARIED && rng_one_in(rng, 4)) {
        int64_t row = rng_between(rng, -1, SIDE);
        return (struct move){{row, rng_between(rng, -1, SIDE)}};
    }
    int skipped = rng_below(rng, CELL_COUNT - position->filled);
    return move_to_index(position_empty_cell(position, skipped));
}

static void play_value(struct position *position, int64_t value, struct event *event)
{
    uint64_t empty_count = (uint64_t)(CELL_COUNT - position->filled);
    int skipped = (int)((uint64_t)value % empty_count);
    position_play(position, cell_at_index(position_empty_cell(position, skipped)), event);
}

static size_t apply_values(void *state, const struct move *moves, size_t count,
                           struct event *events)
{
    struct position *position = state;
    for (size_t i = 0; i < count; i++) {
        if (position->status == STATUS_OPEN)
            play_value(position, moves[i].field[0], &events[i]);
        else
            position_pass(position, MOVE_UNUSED, "is left over, and ignored", &events[i]);
    }
    return count;
}

static bool finish(void *state, struct event *event)
{
    struct position *position = state;
    if (position->status != STATUS_OPEN)
        return false;
    play_value(position, 0, event);
    return true;
}

static struct move random_value(struct draft *draft, enum play_style style)
{
    bool small = style == PLAY_VARIED && rng_one_in(&draft->rng, 2);
    return (struct move){{rng_between(&draft->rng, 0, small ? CELL_COUNT + 1 : FAIR_VALUE)}};
}

static bool reset(void *state, const struct setup *setup, bool assume_valid)
{
    (void)setup;
    (void)assume_valid;
    *(struct position *)state = (struct position){0};
    return true;
}

static struct square square(const void *state, struct cell cell)
{
    const struct position *position = state;
    return (struct square){.owner = board_owner(position->board, SIDE * cell.row + cell.col)};
}

static int mover(const void *state, const struct move *move)
{
    (void)move;
    return position_mover(state);
}

/* clang-format off */
#define SHARED_MEMBERS \
    .question = &tictactoe_question, \
    .fixed_side = SIDE, \
    .fair_move_limit = FAIR_ATTEMPTS, \
    .announces_draws = true, \
    .answer_kind = ANSWER_TEXT, \
    .answer_form = "MESSAGE|BOARD, as in \"Player 2 moved|1../2../...\"", \
    .answer_pattern = "*|[.12][.12][.12]/[.12][.12][.12]/[.12][.12][.12]", \
    .state_size = sizeof(struct position), \
    .reset = reset, \
    .square = square, \
    .mover = mover, \
    .format_answers = format_snapshots
/* clang-format on */

const struct game tictactoe_game = {
    .name = "tictactoe",
    .summary = "3 x 3 tic-tac-toe, with a snapshot after every attempt",
    .statement = statement,
    .field_count = 2,
    .fields = {{.name = "row"}, {.name = "col", .other_name = "column"}},
    .coordinate_count = 2,
    .moves_name = "moves",
    .takes_bad_attempts = true,
    .groups = tictactoe_groups,
    .apply = apply_attempts,
    .random_move = random_attempt,
    .every_position = tictactoe_every_position,
    .every_game = tictactoe_every_game,
    SHARED_MEMBERS,
};

const struct game tictactoe_random_game = {
    .name = "tictactoe-random",
    .summary = "the same game, played to its end by an automated player",
    .statement = random_statement,
    .field_count = 1,
    .fields = {{.name = "value", .other_name = "values", .fair_max = FAIR_VALUE}},
    .moves_name = "random_values",
    .groups = tictactoe_random_groups,
    .apply = apply_values,
    .random_move = random_value,
    .finish = finish,
    .by_hand = &tictactoe_game,
    SHARED_MEMBERS,
};
