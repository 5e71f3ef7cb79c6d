#include "grade/reading/sentence.h"

#include "base/escape.h"

static void put_place(struct buffer *out, const struct plan *plan, int place,
                      const struct game *game)
{
    if (place >= PLACE_ASKS)
        put_call_outline(out, &plan->asks[place - PLACE_ASKS], game);
    else
        put_text(out, place == PLACE_REPLY ? "what it returns" : "what it prints");
}

static bool tells_draws(const struct tell *tell)
{
    return tell->draw.count > 0;
}

static bool tells_ends(const struct tell *tell)
{
    return tell->end.count > 0;
}

static void put_places(struct buffer *out, const struct plan *plan, const struct reading *reading,
                       const struct game *game)
{
    static const struct {
        const char *what;
        bool (*is_told)(const struct tell *);
    } results[] = {{"a win", tell_has_wins}, {"a draw", tells_draws}, {"the end", tells_ends}};
    bool is_first = true;
    for (size_t r = 0; r < COUNT_OF(results); r++) {
        for (int i = 0, found = 0; i < reading->tell_count; i++) {
            if (!results[r].is_told(&reading->tells[i]))
                continue;
            if (found++ > 0)
                put_text(out, " and ");
            else
                put_format(out, is_first ? "; %s is read from " : ", %s from ", results[r].what);
            put_place(out, plan, reading->tells[i].place, game);
            is_first = false;
        }
    }
    if (reading->board.is_known) {
        put_text(out, ", the board from ");
        put_place(out, plan, reading->board.place, game);
    }
}

static void put_aside(struct buffer *out, const struct call *call, const char *role,
                      const struct game *game)
{
    if (!call->kind)
        return;
    put_text(out, "; ");
    put_call_outline(out, call, game);
    put_text(out, role);
}

static const char *typed_form(const struct plan *plan)
{
    if (plan->move.count == 1)
        return call_has(&plan->move, ARGUMENT_SQUARE) ? "a square" : "a column";
    return *plan->separator == '\n'  ? "a row and then a column"
           : *plan->separator == ',' ? "row,col"
                                     : "row col";
}

static void put_moving(struct buffer *out, const struct plan *plan, enum pace pace,
                       const struct game *game)
{
    const struct call *moving = plan->shape == SHAPE_CLASS ? &plan->move : &plan->listed;
    if (plan->shape == SHAPE_CONSOLE)
        put_format(out, "a console game that takes %s from %d", typed_form(plan), plan->base);
    else if (plan->program)
        put_text(out, "a program");
    else
        put_call_outline(out, &plan->move, game);
    if (call_has(&plan->listed, ARGUMENT_SQUARE))
        put_text(out, " with squares");
    if (!plan->program && !game->parse_move && !game->finish)
        put_format(out, " from %d", plan->base);
    if (call_has(moving, ARGUMENT_PLAYER))
        put_format(out, ", players %s and %s", moving->marks.of[0], moving->marks.of[1]);
    if (plan->landing)
        put_format(out, ", rows from the %s", plan->landing == LANDING_FROM_TOP ? "top" : "bottom");
    if (plan->opening)
        put_format(out, ", once its first question is answered \"%s\"", plan->opening);
    if (pace != PACE_EACH_CALL)
        put_text(out, pace == PACE_ONCE ? ", answering once a game" : ", answering each move");
}

char *reading_sentence(const struct plan *plan, const struct reading *reading,
                       const struct game *game)
{
    struct buffer text = {0}, visible = {0};
    put_moving(&text, plan, reading->pace, game);
    put_aside(&text, &plan->setup, " starts a game", game);
    put_aside(&text, &plan->taken_guard.call, " is asked first", game);
    if (plan->edge_guard.call.routine != plan->taken_guard.call.routine)
        put_aside(&text, &plan->edge_guard.call, " is asked first off the board", game);
    put_aside(&text, &plan->pass, " passes the turn", game);
    put_places(&text, plan, reading, game);
    put_visible_bytes(&visible, text.data, text.length);
    buffer_free(&text);
    return buffer_text(&visible);
}
