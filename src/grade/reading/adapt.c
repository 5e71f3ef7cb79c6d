#include "grade/reading/adapt.h"

#include "games/draft.h"

static bool is_dropped(const struct reading *reading, const struct event *event)
{
    return event->effect == MOVE_INVALID ? !reading->tries_bad_attempts
                                         : event->effect > MOVE_INVALID;
}

static bool has_bad_attempt(const struct playthrough *game)
{
    for (size_t i = 0; i < game->count; i++)
        if (game->events[i].effect == MOVE_INVALID)
            return true;
    return false;
}

static bool takes_turns(const struct playthrough *game)
{
    for (size_t i = 0; i < game->count; i++)
        if (game->events[i].player != 1 + (int)(i % 2))
            return false;
    return true;
}

static void append_move(void *script, const struct move *move)
{
    script_append(script, *move);
}

static void play_to_the_end(struct script *script)
{
    struct draft draft = {.rng = {script->count}, .move_limit = NO_LIMIT};
    draft_start(&draft, &script->setup);
    for (size_t i = 0; i < script->count; i++)
        draft_play(&draft, script->moves[i]);
    draft.emit = append_move;
    draft.context = script;
    draft_play_randomly(&draft, NO_LIMIT, PLAY_UNIFORM);
    draft_free(&draft);
}

/* A function need not take an empty list: practice sites promise a move. */
bool adapt_game(struct playthrough *game, const struct reading *reading,
                const struct script *script, bool plays_on)
{
    struct script kept = {.setup = script->setup};
    *game = playthrough_of(script);
    for (size_t i = 0; i < script->count; i++)
        if (!is_dropped(reading, &game->events[i]))
            script_append(&kept, script->moves[i]);
    if (plays_on && reading->tries_bad_attempts && has_bad_attempt(game))
        play_to_the_end(&kept);
    playthrough_free(game);
    *game = playthrough_of(&kept);
    script_free(&kept);
    bool fits = (game->count > 0 || reading->pace == PACE_EACH_CALL) &&
                (!reading->most_moves || game->count <= reading->most_moves) &&
                (!reading->needs_turns || takes_turns(game));
    if (!fits)
        playthrough_free(game);
    return fits;
}

bool group_suits(const struct suite_group *group, const struct reading *reading)
{
    bool suits = strcmp(group->name, GROUP_CUSTOM) == 0;
    for (size_t i = 0; !suits && i < group->cases.count; i++) {
        const struct script *script = &group->cases.items[i];
        struct playthrough game;
        if (!adapt_game(&game, reading, script, false))
            continue;
        suits = game.script.count == script->count || has_bad_attempt(&game);
        playthrough_free(&game);
    }
    return suits;
}

bool leaves_draw_untold(const struct reading *reading, const struct script *script)
{
    if (reading_tells_draws(reading) || !game_announces_draws(script->setup.game))
        return false;
    struct playthrough game = playthrough_of(script);
    bool is_drawn = playthrough_status(&game) == STATUS_DRAW;
    playthrough_free(&game);
    return is_drawn;
}
