#include "grade/calls/steps.h"

#include <string.h>

#include "base/escape.h"
#include "games/grid.h"

enum { MOST_SMALL_CELLS = 100, MOST_RAISES = 250 };

/* The places of a plan's calls in its request. */
enum {
    AT_BUILD,
    AT_MOVE,
    AT_SETUP,
    AT_PASS,
    AT_TAKEN_GUARD, /* each guard is followed by its "unless" */
    AT_EDGE_GUARD = AT_TAKEN_GUARD + 2,
    AT_ASKS = AT_EDGE_GUARD + 2,
};

/* One that the plan lacks keeps its place, and is never made. */
static void put_declaration(struct buffer *out, const struct call *call)
{
    static const char *const kinds[] = {"function", "constructor", "method"};
    if (call->kind == CALL_NONE || call->kind == CALL_FIELDS) {
        put_text(out, "[\"fields\"],");
        return;
    }
    put_format(out, "[\"%s\",", call->kind == CALL_FIELD ? "field" : kinds[call->routine->kind]);
    put_json(out, call->kind == CALL_FIELD ? call->field : call->routine->key);
    put_text(out, "],");
}

static const char *boolean(bool value)
{
    return value ? "true" : "false";
}

static void put_guard_declaration(struct buffer *out, const struct guard *guard)
{
    put_declaration(out, &guard->call);
    put_format(out, "[\"unless\",%s],", boolean(guard->refusal));
}

void put_plan_request(struct buffer *out, const struct plan *plan)
{
    put_text(out, "{\"calls\":[");
    put_declaration(out, &plan->build);
    put_declaration(out, &plan->move);
    put_declaration(out, &plan->setup);
    put_declaration(out, &plan->pass);
    put_guard_declaration(out, &plan->taken_guard);
    put_guard_declaration(out, &plan->edge_guard);
    for (int i = 0; i < plan->ask_count; i++)
        put_declaration(out, &plan->asks[i]);
    out->length--;
    put_format(out, "],\"listen\":%s,\"tuples\":%s,\"patience\":%d}\n", boolean(plan->listens),
               boolean(!plan->takes_lists), plan->is_tried ? MOST_RAISES : 1);
}

static size_t turn_count(const struct take *take)
{
    return plan_takes_each_move(take->plan) ? take->script->count : 1;
}

/* Nothing is asked after a refusal: the moves that follow show whether the game went on rightly. */
static bool is_followed_up(const struct take *take, size_t move)
{
    return take->plan->shape == SHAPE_CLASS &&
           !(take->events && take->events[move].effect == MOVE_INVALID);
}

static bool is_asked(const struct take *take, const struct call *ask)
{
    struct size size = board_size(&take->script->setup);
    return !ask->is_for_small_boards || (int64_t)size.rows * size.cols <= MOST_SMALL_CELLS;
}

static const struct guard *guard_of(const struct take *take, size_t index)
{
    const struct plan *plan = take->plan;
    if (!plan->taken_guard.call.kind && !plan->edge_guard.call.kind)
        return NULL;
    const struct move *move = &take->script->moves[index];
    bool is_inside = on_board(board_size(&take->script->setup), move->field[0], move->field[1]);
    const struct guard *guard = is_inside ? &plan->taken_guard : &plan->edge_guard;
    return guard->call.kind ? guard : NULL;
}

static void put_step(struct buffer *out, int place, const struct call *call,
                     const struct occasion *occasion)
{
    if (!call->kind)
        return;
    put_char(out, '[');
    put_integer(out, place);
    put_arguments(out, call, occasion);
    put_char(out, ']');
    put_char(out, ',');
}

static void put_turn(struct buffer *out, const struct take *take, const struct occasion *occasion)
{
    const struct plan *plan = take->plan;
    const struct guard *guard = guard_of(take, occasion->move);
    if (guard) {
        int place = guard == &plan->taken_guard ? AT_TAKEN_GUARD : AT_EDGE_GUARD;
        put_step(out, place, &guard->call, occasion);
        put_format(out, "[%d],", place + 1);
    }
    put_step(out, AT_MOVE, &plan->move, occasion);
    if (!is_followed_up(take, occasion->move))
        return;
    for (int i = 0; i < plan->ask_count; i++)
        if (is_asked(take, &plan->asks[i]))
            put_step(out, AT_ASKS + i, &plan->asks[i], occasion);
    put_step(out, AT_PASS, &plan->pass, occasion);
}

void put_game_request(struct buffer *out, const struct take *take)
{
    struct occasion occasion = {take->plan, take->script, take->events, 0};
    put_char(out, '[');
    put_step(out, AT_BUILD, &take->plan->build, &occasion);
    put_step(out, AT_SETUP, &take->plan->setup, &occasion);
    for (; occasion.move < turn_count(take); occasion.move++)
        put_turn(out, take, &occasion);
    out->length--; /* the last comma: a class is built, and a function called */
    put_text(out, "]\n");
}

static struct sight take_sight(struct transcript *transcript)
{
    const struct json *seen = transcript->next;
    if (seen >= transcript->end)
        return (struct sight){0};
    transcript->next += seen->span;
    struct sight sight = {json_member(seen, "returned"), json_member(seen, "raised"), NULL};
    if (!sight_was_taken(&sight))
        return (struct sight){.returned = seen};
    const char *printed = json_text(seen, "printed");
    sight.printed = *printed ? printed : NULL;
    return sight;
}

bool sight_raised(const struct sight *sight, const char *kind)
{
    return sight->raised && strcmp(json_text(sight->raised, "kind"), kind) == 0;
}

void transcript_open(struct transcript *transcript, const struct take *take,
                     const struct json *steps)
{
    *transcript = (struct transcript){.take = *take, .next = steps + 1, .end = steps + steps->span};
    if (take->plan->build.kind)
        transcript->opening = take_sight(transcript);
    if (take->plan->setup.kind && !transcript->opening.raised)
        transcript->opening = take_sight(transcript);
}

bool transcript_next(struct transcript *transcript, struct turn *turn)
{
    const struct take *take = &transcript->take;
    const struct plan *plan = take->plan;
    if (transcript->turns_read == turn_count(take))
        return false;
    size_t move = transcript->turns_read++;
    turn->guarded_by = guard_of(take, move);
    turn->guard = turn->guarded_by ? take_sight(transcript) : (struct sight){0};
    if (turn->guarded_by)
        take_sight(transcript);
    turn->move = take_sight(transcript);
    bool follows = is_followed_up(take, move);
    for (int i = 0; i < plan->ask_count; i++)
        turn->asks[i] =
            follows && is_asked(take, &plan->asks[i]) ? take_sight(transcript) : (struct sight){0};
    turn->pass = follows && plan->pass.kind ? take_sight(transcript) : (struct sight){0};
    return true;
}

bool turn_was_declined(const struct turn *turn)
{
    const struct json *answer = turn->guard.returned;
    if (!json_is(answer, JSON_BOOLEAN) && !json_is(answer, JSON_NUMBER))
        return false;
    bool refusal = turn->guarded_by->refusal;
    return strcmp(answer->text, boolean(refusal)) == 0 ||
           strcmp(answer->text, refusal ? "1" : "0") == 0;
}
