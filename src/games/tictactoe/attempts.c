/* tictactoe: every attempt is answered, the invalid ones too. */
#include "games/draft.h"
#include "games/tictactoe/cases.h"
#include "games/tictactoe/position.h"

static const char statement[] = {
#include "games/tictactoe/tictactoe.md.inc"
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

static size_t apply(void *state, const struct move *moves, size_t count, struct event *events)
{
    struct position position = *(struct position *)state; /* a copy stays in registers */
    for (size_t i = 0; i < count; i++)
        attempt(&position, moves[i].field[0], moves[i].field[1], &events[i]);
    *(struct position *)state = position;
    return count;
}

static struct move random_move(struct draft *draft, enum play_style style)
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

const struct game tictactoe_game = {
    .name = "tictactoe",
    .summary = "3 x 3 tic-tac-toe, with a snapshot after every attempt",
    .statement = statement,
    .question = &tictactoe_question,
    .fixed_side = SIDE,
    .field_count = 2,
    .fields = {{.name = "row"}, {.name = "col", .other_name = "column"}},
    .coordinate_count = 2,
    .moves_name = "moves",
    .fair_move_limit = FAIR_ATTEMPTS,
    .announces_draws = true,
    .takes_bad_attempts = true,
    .answer_kind = ANSWER_TEXT,
    .answer_form = SNAPSHOT_FORM,
    .answer_pattern = SNAPSHOT_PATTERN,
    .groups = tictactoe_groups,
    .state_size = sizeof(struct position),
    .reset = position_reset,
    .apply = apply,
    .square = position_square,
    .random_move = random_move,
    .mover = position_next_mover,
    .format_answers = format_snapshots,
    .every_position = tictactoe_every_position,
    .every_game = tictactoe_every_game,
};
