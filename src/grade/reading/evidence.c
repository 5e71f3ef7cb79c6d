#include "grade/reading/evidence.h"

enum direction direction_of(const struct event *event)
{
    struct cell step = event->line.step;
    return step.row == 0          ? ALONG_ROW
           : step.col == 0        ? ALONG_COLUMN
           : step.row == step.col ? ALONG_DIAGONAL
                                  : ALONG_ANTI_DIAGONAL;
}

/* One that stops at a win that it should not have seen has too few items in some games. */
static enum pace pace_of(const struct recording *recordings, size_t count)
{
    if (plan_takes_each_move(recordings->plan))
        return PACE_EACH_CALL;
    size_t matching = 0;
    for (size_t i = 0; i < count; i++)
        matching += recording_item_count(&recordings[i]) == recordings[i].game->count;
    return 3 * matching >= 2 * count ? PACE_EACH_ITEM : PACE_ONCE;
}

static void label(struct evidence *evidence, const struct playthrough *game, game_set bit)
{
    enum status status = playthrough_status(game);
    struct size size = board_size(&game->script.setup);
    if (status == STATUS_OPEN || evidence->pace != PACE_ONCE)
        evidence->seen_open |= bit;
    if (status == STATUS_DRAW)
        evidence->drawn |= bit;
    if (!status_winner(status))
        return;
    evidence->won |= bit;
    evidence->won_by[status_winner(status) - 1] |= bit;
    evidence->won_along[direction_of(&game->events[game->count - 1])] |= bit;
    if (game->count == (size_t)size.rows * (size_t)size.cols)
        evidence->won_when_full |= bit;
}

struct evidence evidence_of(const struct recording *recordings, size_t count)
{
    struct evidence evidence = {.plan = recordings->plan,
                                .recordings = recordings,
                                .count = count,
                                .pace = pace_of(recordings, count)};
    for (size_t i = 0; i < count; i++)
        label(&evidence, recordings[i].game, only_game(i));
    return evidence;
}
