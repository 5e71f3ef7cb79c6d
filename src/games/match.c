#include "games/match.h"

#include <stdlib.h>

bool match_start(struct match *match, const struct setup *setup, bool assume_valid)
{
    if (!match->state || match->setup.game != setup->game) {
        match_free(match);
        match->state = calloc(1, setup->game->state_size);
    }
    match->setup = *setup;
    match->has_board = !(assume_valid && setup->game->may_forget_cells);
    match->status = STATUS_OPEN;
    match->move_count = 0;
    return match->state && setup->game->reset(match->state, setup, assume_valid);
}

void match_free(struct match *match)
{
    if (match->state && match->setup.game->destroy)
        match->setup.game->destroy(match->state);
    free(match->state);
    match->state = NULL;
}

size_t match_apply(struct match *match, const struct move *moves, size_t count,
                   struct event *events)
{
    size_t accepted = match->setup.game->apply(match->state, moves, count, events);
    if (accepted > 0)
        match->status = events[accepted - 1].status;
    match->move_count += accepted;
    return accepted;
}

bool match_finish(struct match *match, struct event *event)
{
    const struct game *game = match->setup.game;
    if (!game->finish || !game->finish(match->state, event))
        return false;
    match->status = event->status;
    return true;
}

struct square match_square(const struct match *match, struct cell cell)
{
    return match->setup.game->square(match->state, cell);
}
