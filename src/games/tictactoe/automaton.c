/* tictactoe-random: each value picks one of the empty cells. */
#include "games/draft.h"
#include "games/tictactoe/cases.h"
#include "games/tictactoe/position.h"

static const char statement[] = {
#include "games/tictactoe/tictactoe-random.md.inc"
};

static void play_value(struct position *position, int64_t value, struct event *event)
{
    uint64_t empty_count = (uint64_t)(CELL_COUNT - position->filled);
    int skipped = (int)((uint64_t)value % empty_count);
    position_play(position, cell_at_index(position_empty_cell(position, skipped)), event);
}

static size_t apply(void *state, const struct move *moves, size_t count, struct event *events)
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

static struct move random_move(struct draft *draft, enum play_style style)
{
    bool small = style == PLAY_VARIED && rng_one_in(&draft->rng, 2);
    return (struct move){{rng_between(&draft->rng, 0, small ? CELL_COUNT + 1 : FAIR_VALUE)}};
}

const struct game tictactoe_random_game = {
    .name = "tictactoe-random",
    .summary = "the same game, played to its end by an automated player",
    .statement = statement,
    .question = &tictactoe_question,
    .fixed_side = SIDE,
    .field_count = 1,
    .fields = {{.name = "value", .other_name = "values", .fair_max = FAIR_VALUE}},
    .moves_name = "random_values",
    .fair_move_limit = FAIR_ATTEMPTS,
    .announces_draws = true,
    .answer_kind = ANSWER_TEXT,
    .answer_form = SNAPSHOT_FORM,
    .answer_pattern = SNAPSHOT_PATTERN,
    .groups = tictactoe_random_groups,
    .state_size = sizeof(struct position),
    .reset = position_reset,
    .apply = apply,
    .square = position_square,
    .random_move = random_move,
    .finish = finish,
    .by_hand = &tictactoe_game,
    .mover = position_next_mover,
    .format_answers = format_snapshots,
};
