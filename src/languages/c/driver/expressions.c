/* Compiles and evaluates a plan's expressions. */
#include "runtime.h"

#define TOP_LEVEL ((struct value){.type = &gj_scope})

/* A plan's own variable. Its value has no type until it is set. */
struct slot {
    const char *name;
    struct value value;
    struct slot *next;
};

typedef struct value evaluator(const struct expression *expression);

struct expression {
    evaluator *evaluate;
    const char *json;
    struct expression **operands;
    int count;

    /* All that its name may mean. The lists end with null. */
    const char *name;
    struct slot *slot;
    struct gj_type *type;
    const struct routine **routines;
    const struct variable **variables;
};

static struct slot game = {.name = "game"}; /* the head of their list */
static const char *step_arguments;
static bool is_setting_game;
static struct value searched[2];

static struct value operand(const struct expression *expression, int index)
{
    const struct expression *inner = expression->operands[index];
    return inner->evaluate(inner);
}

static struct value game_or_top_level(void)
{
    return game.value.type ? gj_unwrap(game.value) : TOP_LEVEL;
}

/* A bare name was sought at the top level as well as in `holder`. */
static _Noreturn void raise_absent(const char *name, struct value holder, bool is_bare)
{
    searched[0] = holder;
    searched[1] = is_bare && holder.type != &gj_scope ? TOP_LEVEL : GJ_NULL;
    gj_raise("absent", "%s", name);
}

void gj_put_searched_names(void)
{
    gj_put_names(searched[0]);
    gj_put_names(searched[1]);
}

static struct value evaluate_literal(const struct expression *expression)
{
    return gj_decode(expression->json);
}

static struct value evaluate_arg(const struct expression *expression)
{
    const char *argument = step_arguments;
    for (long long index = operand(expression, 0).number; index > 0; index--)
        argument = gj_next(argument);
    return gj_decode(argument);
}

static struct value evaluate_list(const struct expression *expression)
{
    struct value *items = gj_scratch((size_t)expression->count * sizeof *items);
    for (int i = 0; i < expression->count; i++)
        items[i] = operand(expression, i);
    return (struct value){&gj_plan_list, items, expression->count};
}

static struct value evaluate_map(const struct expression *expression)
{
    (void)expression;
    gj_raise("misfit", "a map cannot be made in this language");
}

/* The result has no type if there is none. An enum's members are also at the top level. */
static struct value find_variable(const struct expression *expression, struct value holder)
{
    bool is_scope = holder.type == &gj_scope;
    for (const struct variable **each = expression->variables, *variable; (variable = *each++);)
        if ((variable->storage == MEMBER && is_scope && !holder.at) ||
            (gj_belongs_to(holder, variable->owner) && !(is_scope && variable->storage == FIELD)))
            return gj_read_variable(variable, holder);
    return (struct value){0};
}

static struct value evaluate_name(const struct expression *expression)
{
    if (expression->slot->value.type)
        return expression->slot->value;
    if (expression->slot == &game)
        return TOP_LEVEL;
    struct value found = find_variable(expression, game_or_top_level());
    found = found.type ? found : find_variable(expression, TOP_LEVEL);
    if (!found.type && !expression->type)
        raise_absent(expression->name, game_or_top_level(), true);
    return found.type ? found : (struct value){&gj_scope, .at = expression->type};
}

static struct value evaluate_get(const struct expression *expression)
{
    struct value holder = gj_unwrap(operand(expression, 0));
    if (holder.type->kind == GJ_VOID || holder.type->kind == GJ_MAP)
        return gj_item(holder, operand(expression, 1));
    struct value found = find_variable(expression, holder);
    if (!found.type)
        raise_absent(expression->name, holder, false);
    return found;
}

static struct value evaluate_item(const struct expression *expression)
{
    struct value container = operand(expression, 0);
    return gj_item(container, operand(expression, 1));
}

static void choose_routine(struct call *call, const struct expression *expression,
                           struct value receiver, bool is_bare)
{
    if (gj_choose(call, receiver, expression->routines) ||
        (is_bare && gj_choose(call, TOP_LEVEL, expression->routines)))
        return;
    if (!call->routine)
        raise_absent(expression->name, receiver, is_bare);
    gj_raise("misfit", "%s cannot be called with these arguments", expression->name);
}

/* A variable that is passed to be changed, such as a board, keeps the form that it was given. */
static struct value evaluate_call(const struct expression *expression)
{
    bool is_bare = *expression->operands[0]->json == 'n';
    struct value receiver = is_bare ? game_or_top_level() : gj_unwrap(operand(expression, 0));
    struct call call = {.count = expression->count - 2};
    if (!is_bare && receiver.type->kind == GJ_VOID)
        return receiver;
    if (call.count >= GJ_MOST_ARGUMENTS)
        gj_raise("misfit", "a call may have %d arguments at most", GJ_MOST_ARGUMENTS - 1);
    for (int i = 0; i < call.count; i++)
        call.given[i] = operand(expression, i + 2);
    choose_routine(&call, expression, receiver, is_bare);
    struct value result = gj_invoke(&call);
    for (int i = 0; i < call.count; i++) {
        const struct expression *given = expression->operands[i + 2];
        if (given->evaluate == evaluate_name && given->slot->value.type)
            given->slot->value = call.given[i];
    }
    return result;
}

static struct value evaluate_pick(const struct expression *expression)
{
    long long index = gj_unwrap(operand(expression, 0)).number;
    if (index < 0 || index >= expression->count - 1)
        gj_raise("misfit", "the list has no item %lld", index);
    return operand(expression, (int)index + 1);
}

static struct value evaluate_set(const struct expression *expression)
{
    is_setting_game |= expression->slot == &game;
    expression->slot->value = gj_unwrap(operand(expression, 1));
    gj_keep(expression->slot->value.at);
    return GJ_NULL;
}

static struct value evaluate_if(const struct expression *expression)
{
    struct value test = operand(expression, 0);
    bool is_true = is_integral(test.type) ? gj_unwrap(test).number != 0
                                          : gj_unwrap(test).type->kind != GJ_VOID;
    if (is_true != (operand(expression, 1).number != 0))
        gj_raise("declined", "declined");
    return operand(expression, 2);
}

static struct value evaluate_seed(const struct expression *expression)
{
    gj_seed(gj_unwrap(operand(expression, 0)).number);
    return GJ_NULL;
}

static struct slot *slot_called(const char *name)
{
    for (struct slot *slot = &game; slot; slot = slot->next)
        if (strcmp(slot->name, name) == 0)
            return slot;
    struct slot *slot = gj_zeroed(sizeof *slot);
    *slot = (struct slot){name, .next = game.next};
    return game.next = slot;
}

static void look_up(struct expression *expression, const char *json)
{
    const char *text = gj_decode(json).at;
    size_t size = strlen(text) + 1, routines = 0, variables = 0;
    const char *name = expression->name = memcpy(gj_zeroed(size), text, size);
    expression->slot = slot_called(name);
    expression->type = gj_type_called(name);
    expression->routines =
        gj_zeroed((gj_routines.length / sizeof(struct routine) + 1) * sizeof(void *));
    expression->variables =
        gj_zeroed((gj_variables.length / sizeof(struct variable) + 1) * sizeof(void *));
    FOR_EACH_ENTRY (routine, routine, gj_routines)
        if (strcmp(routine->key, name) == 0)
            expression->routines[routines++] = routine;
    FOR_EACH_ENTRY (variable, variable, gj_variables)
        if (strcmp(variable->key, name) == 0)
            expression->variables[variables++] = variable;
}

static const struct form {
    const char *word;
    evaluator *evaluate;
    int name_at; /* which operand is a name, or -1 */
} forms[] = {
    {"arg", evaluate_arg, -1},   {"list", evaluate_list, -1}, {"tuple", evaluate_list, -1},
    {"map", evaluate_map, -1},   {"name", evaluate_name, 0},  {"get", evaluate_get, 1},
    {"item", evaluate_item, -1}, {"call", evaluate_call, 1},  {"pick", evaluate_pick, -1},
    {"set", evaluate_set, 0},    {"if", evaluate_if, -1},     {"seed", evaluate_seed, -1},
};

struct expression *gj_compile(const char *json)
{
    struct expression *expression = gj_zeroed(sizeof *expression);
    *expression = (struct expression){evaluate_literal, .json = json};
    if (*json != '[')
        return expression;
    const char *item = gj_first(json), *word = gj_decode(item).at;
    const struct form *form = forms;
    while (strcmp(form->word, word) != 0)
        if (++form == forms + sizeof forms / sizeof *forms)
            gj_fail("read the plan");
    expression->evaluate = form->evaluate;
    expression->operands = gj_zeroed((size_t)gj_decode(json).number * sizeof(void *));
    while ((item = gj_next(item))) {
        if (expression->count == form->name_at)
            look_up(expression, item);
        expression->operands[expression->count++] = gj_compile(item);
    }
    return expression;
}

struct value gj_evaluate(const struct expression *expression, const char *arguments)
{
    step_arguments = arguments;
    is_setting_game = false;
    return expression->evaluate(expression);
}

void gj_forget_variables(void)
{
    for (struct slot *slot = &game; slot; slot = slot->next)
        slot->value.type = NULL;
}

bool gj_lacks_game(void)
{
    return is_setting_game && !game.value.type;
}
