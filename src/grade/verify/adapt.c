#include "grade/verify/adapt.h"

#include "games/draft.h"

bool tries_bad_attempts(const struct interface *interface, const struct settings *settings)
{
    enum shape shape = interface_shape(interface);
    return interface->game->takes_bad_attempts && !settings->outcome_only &&
           !interface_omits(interface, ASPECT_BAD_ATTEMPTS) &&
           !interface_omits(interface, ASPECT_LOOP) &&
           (shape == SHAPE_CLASS || shape == SHAPE_CONSOLE || interface_find(interface, LINE_EACH));
}

/* Where two numbers are typed with nothing between, a longer one reads as another move. */
static bool runs_together(const struct expr *typed, const struct occasion *at)
{
    struct buffer text = {0};
    size_t values = 0;
    bool is_joined = false;
    EXPR_FOR_EACH (item, typed->kind == EXPR_TEMPLATE ? typed->items : NULL) {
        is_joined |= item->kind == EXPR_TEXT && !*item->text && values > 0 && item->next;
        if (item->kind != EXPR_TEXT && ++values)
            put_data_as_text(&text, item, at);
    }
    is_joined &= text.length > values;
    buffer_free(&text);
    return is_joined;
}

/* A row that is one of three members cannot be off the board. */
static bool is_kept(const struct verifier *verifier, const struct playthrough *game, size_t move)
{
    const struct plan *plan = &verifier->plan;
    if (game->events[move].effect != MOVE_INVALID)
        return event_is_played(&game->events[move]);
    const struct directive *line = plan->slots[plan->move_slot].line;
    struct occasion at = {plan->interface, game, move};
    return tries_bad_attempts(plan->interface, verifier->settings) &&
           (!line || (can_be_filled_in(line->value, &at) && !runs_together(line->value, &at)));
}

static bool has_invalid_move(const struct playthrough *game)
{
    for (size_t i = 0; i < game->count; i++)
        if (game->events[i].effect == MOVE_INVALID)
            return true;
    return false;
}

bool has_bad_attempt(const struct script *script)
{
    if (!script->setup.game->takes_bad_attempts)
        return false;
    struct playthrough game = playthrough_of(script);
    bool has_one = has_invalid_move(&game);
    playthrough_free(&game);
    return has_one;
}

static bool is_out_of_turn(const struct playthrough *game)
{
    for (size_t i = 0; !game->script.setup.game->mover && i < game->count; i++)
        if (game->events[i].player != 1 + (int)(i % 2))
            return true;
    return false;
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
bool adapt_game(struct playthrough *game, const struct verifier *verifier,
                const struct script *script, bool plays_on)
{
    const struct plan *plan = &verifier->plan;
    *game = playthrough_of(script);
    if (plan->is_statement_form)
        return true;
    struct script kept = {.setup = script->setup};
    for (size_t i = 0; i < script->count; i++)
        if (is_kept(verifier, game, i))
            script_append(&kept, script->moves[i]);
    if (plays_on && tries_bad_attempts(plan->interface, verifier->settings) &&
        has_invalid_move(game))
        play_to_the_end(&kept);
    playthrough_free(game);
    *game = playthrough_of(&kept);
    script_free(&kept);
    bool keeps_turns = !interface_passes_player(plan->interface) ||
                       interface_omits(plan->interface, ASPECT_OUT_OF_TURN);
    bool fits =
        (game->count > 0 || plan_takes_each_move(plan)) && !(keeps_turns && is_out_of_turn(game));
    if (!fits)
        playthrough_free(game);
    return fits;
}

bool group_suits(const struct suite_group *group, const struct verifier *verifier)
{
    bool suits = verifier->plan.is_statement_form || strcmp(group->name, GROUP_CUSTOM) == 0 ||
                 strcmp(group->name, GROUP_SWEEP) == 0;
    for (size_t i = 0; !suits && i < group->cases.count; i++) {
        const struct script *script = &group->cases.items[i];
        struct playthrough game;
        if (!adapt_game(&game, verifier, script, false))
            continue;
        suits = game.script.count == script->count || has_invalid_move(&game) ||
                what_is_unread(verifier, script);
        playthrough_free(&game);
    }
    return suits;
}

static bool involves(const struct playthrough *game, enum aspect aspect)
{
    enum status status = playthrough_status(game);
    switch (aspect) {
    case ASPECT_WIN:
    case ASPECT_WINNER:
        return status_winner(status) != 0;
    case ASPECT_DRAW:
        return status == STATUS_DRAW;
    case ASPECT_OUT_OF_TURN:
        return is_out_of_turn(game);
    case ASPECT_BAD_ATTEMPTS:
    case ASPECT_LOOP:
        return has_invalid_move(game);
    case ASPECT_BOARD:
    case ASPECT_OTHER_GAMES:
    case ASPECT_TURNS:
        break;
    }
    return false;
}

const char *what_is_unread(const struct verifier *verifier, const struct script *script)
{
    const struct interface *interface = verifier->plan.interface;
    bool lacks_draws = interface->game->announces_draws && !verifier->plan.is_statement_form &&
                       !interface_find(interface, LINE_DRAW) &&
                       !interface_find(interface, LINE_OVER) &&
                       !interface_omits(interface, ASPECT_DRAW);
    if (!lacks_draws && !interface_find(interface, LINE_UNREAD))
        return NULL;
    struct playthrough game = playthrough_of(script);
    const char *reason =
        lacks_draws && involves(&game, ASPECT_DRAW) ? "nothing tells a draw" : NULL;
    INTERFACE_FOR_EACH (line, interface)
        if (!reason && line->keyword == LINE_UNREAD && involves(&game, (enum aspect)line->option))
            reason = line->value->text;
    playthrough_free(&game);
    return reason;
}
