#include "grade/execute/plan.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/escape.h"
#include "base/memory.h"
#include "games/grid.h"

/* Bad attempts may each raise, and a game of them is still to be played to its end. */
enum { MOST_RAISES = 1000 };

struct compiler {
    struct plan plan;
    size_t capacity, last_action;
    struct buffer request;
    const struct expr **arguments;
    size_t argument_count, argument_capacity;
    bool has_players, listens, is_for_player;
};

static void compile(struct compiler *compiler, const struct expr *expr);

static void compile_items(struct compiler *compiler, const struct expr *first)
{
    EXPR_FOR_EACH (item, first) {
        put_char(&compiler->request, ',');
        compile(compiler, item);
    }
}

static void compile_data(struct compiler *compiler, const struct expr *expr)
{
    if (expr->kind <= EXPR_TEXT) {
        put_data_as_json(&compiler->request, expr, NULL);
        return;
    }
    put_format(&compiler->request, "[\"arg\",%zu]", compiler->argument_count);
    compiler->arguments = must_have_room(compiler->arguments, compiler->argument_count,
                                         &compiler->argument_capacity, sizeof(struct expr *));
    compiler->arguments[compiler->argument_count++] = expr;
}

static bool is_sequence(const struct expr *expr)
{
    return expr && (expr->kind == EXPR_LIST || expr->kind == EXPR_TUPLE);
}

static void compile(struct compiler *compiler, const struct expr *expr)
{
    static const char *const names[] = {
        [EXPR_LIST] = "list", [EXPR_TUPLE] = "tuple", [EXPR_MAP] = "map",   [EXPR_NAME] = "name",
        [EXPR_GET] = "get",   [EXPR_ITEM] = "item",   [EXPR_CALL] = "call", [EXPR_SET] = "set"};
    struct buffer *out = &compiler->request;
    bool is_pick = expr->kind == EXPR_ITEM && is_sequence(expr->subject) && expr->items->is_data;
    /* A step's arguments are JSON, which cannot tell a tuple from a list. */
    if (expr->is_data && !is_sequence(is_pick ? expr->subject->items : expr)) {
        compile_data(compiler, expr);
        return;
    }
    put_format(out, "[\"%s\"", is_pick ? "pick" : names[expr->kind]);
    if (expr->kind == EXPR_CALL && !expr->subject)
        put_text(out, ",null");
    if (expr->subject && expr->kind != EXPR_SET) {
        put_char(out, ',');
        compile(compiler, is_pick ? expr->items : expr->subject);
    }
    if (expr->kind >= EXPR_NAME && expr->kind != EXPR_ITEM) {
        put_char(out, ',');
        put_json(out, expr->text);
    }
    compile_items(compiler, is_pick                  ? expr->subject->items
                            : expr->kind == EXPR_SET ? expr->subject
                                                     : expr->items);
    put_char(out, ']');
}

/* Ends the expression that has been written. */
static void add_slot(struct compiler *compiler, const struct directive *line,
                     const struct expr *expr, enum timing timing)
{
    struct plan *plan = &compiler->plan;
    size_t count = compiler->argument_count;
    const struct expr **arguments = arena_allocate(&plan->arena, count, sizeof(struct expr *));
    for (size_t i = 0; i < count; i++)
        arguments[i] = compiler->arguments[i];
    plan->slots =
        must_have_room(plan->slots, plan->count, &compiler->capacity, sizeof *plan->slots);
    plan->slots[plan->count++] = (struct slot){line, expr, timing, (int)count, arguments};
    compiler->argument_count = 0;
    put_char(&compiler->request, ',');
}

/* `variable` may be NULL. */
static void add_start(struct compiler *compiler, const struct directive *line, const char *variable,
                      const struct expr *expr)
{
    if (variable)
        put_format(&compiler->request, "[\"set\",\"%s\",", variable);
    compile(compiler, expr);
    put_text(&compiler->request, variable ? "]" : "");
    add_slot(compiler, line, expr, AT_START);
}

static void add_players(struct compiler *compiler)
{
    const struct directive *line = interface_find(compiler->plan.interface, LINE_PLAYERS);
    if (line && !compiler->has_players && !(line->value->is_data && line->value->next->is_data)) {
        add_start(compiler, line, "p1", line->value);
        add_start(compiler, line, "p2", line->value->next);
    }
    compiler->has_players = true;
}

static void add_set_up(struct compiler *compiler)
{
    if (!compiler->plan.is_statement_form) {
        put_format(&compiler->request, "[\"seed\",%s]",
                   compiler->is_for_player ? "[\"arg\",0]" : "1");
        add_slot(compiler, NULL, NULL, AT_START);
    }
    INTERFACE_FOR_EACH (line, compiler->plan.interface) {
        bool is_step = line->keyword == LINE_NEW || line->keyword == LINE_FIRST;
        if (line->keyword == LINE_PLAYERS ||
            (is_step && (expr_contains(line->value, EXPR_NAME, "p1") ||
                         expr_contains(line->value, EXPR_NAME, "p2"))))
            add_players(compiler);
        if (is_step)
            add_start(compiler, line, line->keyword == LINE_NEW ? "game" : NULL, line->value);
    }
    compiler->plan.move_slot = compiler->plan.count;
}

static void add_move(struct compiler *compiler, const struct directive *move, enum timing timing)
{
    int guards = 0;
    INTERFACE_FOR_EACH (line, compiler->plan.interface) {
        if (line->keyword != LINE_VALID || timing != AT_PLAIN_MOVE)
            continue;
        put_text(&compiler->request, "[\"if\",");
        compile(compiler, line->value);
        put_text(&compiler->request, line->option ? ",true," : ",false,");
        guards++;
    }
    compile(compiler, move->value);
    while (guards-- > 0)
        put_char(&compiler->request, ']');
    add_slot(compiler, move, move->value, timing);
}

static bool is_spelt_alike(const struct expr *a, const struct expr *b)
{
    return a->source_length == b->source_length && !memcmp(a->source, b->source, a->source_length);
}

static void add_place(struct compiler *compiler, const struct directive *line,
                      const struct expr *place, enum timing timing)
{
    struct plan *plan = &compiler->plan;
    compiler->listens |= place->kind == EXPR_PRINTED || place->kind == EXPR_CALL;
    if (expr_root(place)->kind >= EXPR_REPLY)
        return;
    size_t slot = compiler->last_action + 1;
    while (slot < plan->count && !is_spelt_alike(plan->slots[slot].expr, place))
        slot++;
    if (slot == plan->count) {
        compile(compiler, place);
        add_slot(compiler, line, place, timing);
    }
    plan->slots[slot].timing = LESSER(plan->slots[slot].timing, timing);
    struct binding *binding = arena_allocate(&plan->arena, 1, sizeof *binding);
    *binding = (struct binding){place, slot, plan->bindings};
    plan->bindings = binding;
}

static void add_follow_up(struct compiler *compiler, const struct directive *line)
{
    enum timing timing = line->keyword == LINE_WINNER                        ? AFTER_LAST_MOVE
                         : line->keyword == LINE_LOG                         ? AFTER_ANY_ATTEMPT
                         : line->keyword == LINE_BOARD || line->stands_alone ? AFTER_SMALL_MOVE
                                                                             : AFTER_MOVE;
    if (line->keyword == LINE_THEN) {
        compile(compiler, line->value);
        compiler->last_action = compiler->plan.count;
        add_slot(compiler, line, line->value, timing);
    } else if (line->keyword >= LINE_BOARD && line->keyword <= LINE_EACH) {
        add_place(compiler, line, line->value, timing);
    }
    for (int i = 0; i < 2; i++)
        for (const struct test *test = line->claims[i]; test; test = test->next)
            add_place(compiler, line, test->place, timing);
}

static struct compiler begin(const struct interface *interface, bool is_for_player)
{
    struct compiler compiler = {.plan = {interface, .shape = interface_shape(interface)},
                                .is_for_player = is_for_player};
    compiler.plan.is_statement_form = interface_find(interface, LINE_ANSWERS) != NULL;
    /* A draft that has no claims yet is run to see what it shows. */
    compiler.listens = !compiler.plan.is_statement_form && !interface_find(interface, LINE_WIN);
    put_text(&compiler.request, "{\"plan\":[");
    add_set_up(&compiler);
    return compiler;
}

static const char *boolean(bool value)
{
    return value ? "true" : "false";
}

static struct plan finish(struct compiler *compiler)
{
    struct plan *plan = &compiler->plan;
    const struct directive *moves = interface_find(plan->interface, LINE_MOVES);
    bool reloads = (plan->shape == SHAPE_CLASS && !interface_find(plan->interface, LINE_NEW)) ||
                   (compiler->is_for_player && interface_find(plan->interface, LINE_PLAYS));
    compiler->request.length -= plan->count > 0;
    put_format(&compiler->request, "],\"listen\":%s,\"tuples\":%s,\"reload\":%s,\"patience\":%d}\n",
               boolean(compiler->listens), boolean(!moves || moves->value->kind != EXPR_LIST),
               boolean(reloads), plan->is_statement_form ? 1 : MOST_RAISES);
    plan->request = arena_take(&plan->arena, &compiler->request);
    free(compiler->arguments);
    return *plan;
}

const struct program *program_of(const struct interface *interface, const struct build_env *env)
{
    const struct directive *line = interface_find(interface, LINE_PROGRAM);
    for (size_t i = 0; i < env->program_count; i++) {
        const char *name = env->programs[i].name;
        if (!line || !line->value || (name && strcmp(name, line->value->text) == 0))
            return &env->programs[i];
    }
    return NULL;
}

struct plan plan_of(const struct interface *interface, const struct build_env *env)
{
    struct compiler compiler = begin(interface, false);
    const struct directive *move = interface_find(interface, LINE_MOVE);
    const struct directive *directed = interface_find(interface, LINE_DIRECTED);
    if (move) {
        add_move(&compiler, move, AT_PLAIN_MOVE);
    } else {
        add_slot(&compiler, interface_find(interface, LINE_TYPE), NULL, AT_PLAIN_MOVE);
        compiler.plan.program = program_of(interface, env);
    }
    if (directed)
        add_move(&compiler, directed, AT_DIRECTED_MOVE);
    compiler.last_action = compiler.plan.count - 1;
    INTERFACE_FOR_EACH (line, interface)
        add_follow_up(&compiler, line);
    return finish(&compiler);
}

struct plan plan_of_values(const struct interface *interface, const struct expr *const *values,
                           size_t count)
{
    struct compiler compiler = begin(interface, false);
    put_text(&compiler.request, "null");
    add_slot(&compiler, NULL, NULL, AT_PLAIN_MOVE);
    for (size_t i = 0; i < count; i++) {
        compile(&compiler, values[i]);
        add_slot(&compiler, NULL, values[i], AFTER_MOVE);
    }
    compiler.plan.shape = SHAPE_CLASS;
    return finish(&compiler);
}

static void add_watch(struct compiler *compiler, const struct directive *move)
{
    const struct expr *call = move_call(move);
    put_text(&compiler->request, call->subject ? "[\"watch\"," : "[\"watch\",null");
    if (call->subject)
        compile(compiler, call->subject);
    put_char(&compiler->request, ',');
    put_json(&compiler->request, call->text);
    put_char(&compiler->request, ']');
    add_slot(compiler, move, call, AT_START);
    compiler->plan.move_slot++;
}

struct plan plan_of_player(const struct interface *interface, const struct build_env *env)
{
    struct compiler compiler = begin(interface, true);
    const struct directive *player = interface_player(interface);
    const struct directive *move = interface_find(interface, LINE_MOVE);
    if (move && player->keyword == LINE_PLAYS) {
        add_watch(&compiler, move);
    } else if (move) {
        add_move(&compiler, move, AT_PLAIN_MOVE);
        INTERFACE_FOR_EACH (line, interface)
            if (line->keyword == LINE_THEN)
                add_follow_up(&compiler, line);
    }
    if (player->value)
        compile(&compiler, player->value);
    else
        compiler.plan.program = program_of(interface, env);
    add_slot(&compiler, player, player->value, AT_OWN_TURN);
    compiler.plan.shape = SHAPE_CLASS;
    compiler.listens = true;
    return finish(&compiler);
}

void plan_free(struct plan *plan)
{
    free(plan->slots);
    arena_free(&plan->arena);
    *plan = (struct plan){0};
}

const struct slot *plan_move(const struct plan *plan, const struct occasion *at)
{
    const struct script *script = &at->game->script;
    const struct slot *plain = &plan->slots[plan->move_slot];
    bool has_two = plan->count > plan->move_slot + 1 && plain[1].timing == AT_DIRECTED_MOVE;
    return plain + (has_two && at->move < script->count && script->moves[at->move].field[2] != 0);
}

/* Nothing is judged after a bad attempt: the moves that follow show whether it changed anything. */
static bool is_due(const struct plan *plan, size_t index, const struct occasion *at)
{
    const struct script *script = &at->game->script;
    enum timing timing = plan->slots[index].timing;
    bool is_own_turn = at->game->seed && at->move + 1 == script->count;
    if (is_own_turn || timing == AT_OWN_TURN)
        return is_own_turn && timing == AT_OWN_TURN;
    if (timing <= AT_DIRECTED_MOVE)
        return &plan->slots[index] == plan_move(plan, at);
    if (timing == AFTER_ANY_ATTEMPT || plan->shape != SHAPE_CLASS)
        return true;
    if (at->move < script->lead_in && plan->slots[index].line->keyword != LINE_THEN)
        return false;
    struct size size = board_size(&script->setup);
    return event_is_played(&at->game->events[at->move]) &&
           (timing == AFTER_MOVE || at->move + 1 == script->count ||
            (timing == AFTER_SMALL_MOVE && (int64_t)size.rows * size.cols <= MOST_SMALL_CELLS));
}

void plan_visit_steps(const struct plan *plan, const struct playthrough *game, step_visitor *visit,
                      void *context)
{
    struct occasion at = {plan->interface, game, 0};
    size_t turns = plan_takes_each_move(plan) ? game->script.count : GREATER(game->count, 1);
    for (size_t slot = 0; slot < plan->move_slot; slot++)
        visit(context, slot, &at);
    for (at.move = plan_takes_each_move(plan) ? 0 : turns - 1; at.move < turns; at.move++)
        for (size_t slot = plan->move_slot; slot < plan->count; slot++)
            if (is_due(plan, slot, &at))
                visit(context, slot, &at);
}

struct step_writer {
    struct buffer *out;
    const struct plan *plan;
};

static void put_step(void *context, size_t index, const struct occasion *at)
{
    const struct step_writer *writer = context;
    const struct slot *slot = &writer->plan->slots[index];
    put_char(writer->out, '[');
    put_integer(writer->out, (int64_t)index);
    if (index == 0 && at->game->seed)
        put_format(writer->out, ",%" PRIu64, at->game->seed);
    for (int i = 0; i < slot->argument_count; i++) {
        put_char(writer->out, ',');
        put_data_as_json(writer->out, slot->arguments[i], at);
    }
    put_text(writer->out, "],");
}

void put_game_request(struct buffer *out, const struct plan *plan, const struct playthrough *game)
{
    put_char(out, '[');
    plan_visit_steps(plan, game, put_step, &(struct step_writer){out, plan});
    out->length -= out->data[out->length - 1] == ',';
    put_text(out, "]\n");
}
