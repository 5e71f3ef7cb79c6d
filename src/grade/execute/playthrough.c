#include "grade/execute/playthrough.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "games/match.h"

static void add_event(struct playthrough *game, struct event event)
{
    game->events = must_have_room(game->events, game->count, &game->capacity, sizeof event);
    game->events[game->count++] = event;
}

struct playthrough playthrough_of(const struct script *script)
{
    struct playthrough game = {script_copy(script),
                               must_allocate(script->count, sizeof *game.events), script->count,
                               script->count, .seed = 0};
    struct match match = {0};
    struct event event;
    if (!match_start(&match, &script->setup, true))
        memory_exhausted();
    size_t accepted =
        script->count > 0 ? match_apply(&match, script->moves, script->count, game.events) : 0;
    if (accepted < script->count) {
        assert(game.events[accepted].effect == MOVE_NO_MEMORY);
        memory_exhausted();
    }
    while (match_finish(&match, &event))
        add_event(&game, event);
    match_free(&match);
    return game;
}

void playthrough_force(struct playthrough *game, struct move move, struct event event)
{
    script_append(&game->script, move);
    add_event(game, event);
}

void playthrough_free(struct playthrough *game)
{
    script_free(&game->script);
    free(game->events);
    *game = (struct playthrough){0};
}
