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
    struct playthrough game = {.script = script_copy(script)};
    struct match match = {0};
    struct event event;
    if (!match_start(&match, &script->setup, true))
        memory_exhausted();
    for (size_t i = 0; i < script->count; i++) {
        match_apply(&match, &script->moves[i], 1, &event);
        if (event.effect == MOVE_NO_MEMORY)
            memory_exhausted();
        assert(event.effect < MOVE_ILLEGAL);
        add_event(&game, event);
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
