/* Compiles and evaluates a plan's expressions. */
#include "runtime.h"

#define TOP_LEVEL ((struct value){.type = &gj_scope})

/* All that a word in the plan may mean. */
struct name {
    const char *text;
    struct value value; /* as the plan's own variable; it has no type until it is set */
    struct gj_type *type;
    struct bytes routines, variables;
    struct name *earlier;
};

struct expression {
    struct value (*evaluate)(const struct expression *expression);
    const char *json;
    struct name *name;
    struct expression *operands;
    int count;
};

static struct expression plan; /* a list */
static struct name *names, *game;
static const char *step_arguments;
static bool is_setting_game;

static struct value operand(const struct expression *expression, int index)
{
    const struct expression *inner = &expression->operands[index];
    return inner->evaluate(inner);
}

static struct value game_or_top_level(void)
{
    return game->value.type ? gj_unwrap(game->value) : TOP_LEVEL;
}

/* A bare name was sought at the top level as well as in `holder`. */
static _Noreturn void raise_absent(const struct name *name, struct value holder, bool is_bare)
{
    gj_raised.searched[0] = holder;
    gj_raised.searched[1] = is_bare && holder.type != &gj_scope ? TOP_LEVEL : GJ_NULL;
    gj_raise("absent", "%s", name->text);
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
static struct value find_variable(const struct name *name, struct value holder)
{
    bool is_scope = holder.type == &gj_scope;
    FOR_EACH_ENTRY (variable, variable, name->variables)
        if ((variable->storage == MEMBER && is_scope && !holder.at) ||
            (gj_belongs_to(holder, variable->owner) && !(is_scope && variable->storage == FIELD)))
            return gj_read_variable(variable, holder);
    return (struct value){0};
}

static struct value evaluate_name(const struct expression *expression)
{
    const struct name *name = expression->name;
    if (name->value.type || name == game)
        return name->value.type ? name->value : TOP_LEVEL;
    struct value found = find_variable(name, game_or_top_level());
    found = found.type ? found : find_variable(name, TOP_LEVEL);
    if (!found.type && !name->type)
        raise_absent(name, game_or_top_level(), true);
    return found.type ? found : (struct value){&gj_scope, .at = name->type};
}

static struct value evaluate_get(const struct expression *expression)
{
    struct value holder = gj_unwrap(operand(expression, 0));
    if (holder.type->kind == GJ_VOID || holder.type->kind == GJ_MAP)
        return gj_item(holder, operand(expression, 1));
    struct value found = find_variable(expression->name, holder);
    if (!found.type)
        raise_absent(expression->name, holder, false);
    return found;
}

static struct value evaluate_item(const struct expression *expression)
{
    struct value container = operand(expression, 0);
    return gj_item(container, operand(expression, 1));
}

static void choose_routine(struct call *call, const struct name *name, struct value receiver,
                           bool is_bare)
{
    if (gj_choose(call, receiver, name->routines) ||
        (is_bare && gj_choose(call, TOP_LEVEL, name->routines)))
        return;
    if (!call->routine)
        raise_absent(name, receiver, is_bare);
    gj_raise("misfit", "%s cannot be called with these arguments", name->text);
}

/* A variable that is passed to be changed, such as a board, keeps the form that it was given. */
static struct value evaluate_call(const struct expression *expression)
{
    bool is_bare = *expression->operands[0].json == 'n';
    struct value receiver = is_bare ? game_or_top_level() : gj_unwrap(operand(expression, 0));
    struct call call = {.count = expression->count - 2};
    if (!is_bare && receiver.type->kind == GJ_VOID)
        return receiver;
    if (call.count >= GJ_MOST_ARGUMENTS)
        gj_raise("misfit", "a call may have %d arguments at most", GJ_MOST_ARGUMENTS - 1);
    for (int i = 0; i < call.count; i++)
        call.given[i] = operand(expression, i + 2);
    choose_routine(&call, expression->name, receiver, is_bare);
    struct value result = gj_invoke(&call);
    for (int i = 0; i < call.count; i++) {
        const struct expression *given = &expression->operands[i + 2];
        if (given->evaluate == evaluate_name && given->name->value.type)
            given->name->value = call.given[i];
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
    is_setting_game |= expression->name == game;
    expression->name->value = gj_unwrap(operand(expression, 1));
    gj_keep(expression->name->value.at);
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

static struct name *look_up(const char *text)
{
    for (struct name *name = names; name; name = name->earlier)
        if (strcmp(name->text, text) == 0)
            return name;
    struct name *name = gj_zeroed(sizeof *name);
    name->text = memcpy(gj_zeroed(strlen(text) + 1), text, strlen(text) + 1);
    name->earlier = names;
    FOR_EACH_ENTRY (variable, variable, gj_variables) {
        if (strcmp(variable->key, text) == 0)
            gj_append(&name->variables, variable, sizeof *variable);
        if (!name->type && gj_is_called(variable->owner, text))
            name->type = variable->owner;
    }
    FOR_EACH_ENTRY (routine, routine, gj_routines) {
        if (strcmp(routine->key, text) == 0)
            gj_append(&name->routines, routine, sizeof *routine);
        if (!name->type && gj_is_called(routine->owner, text))
            name->type = routine->owner;
    }
    return names = name;
}

static const struct form {
    const char *word;
    struct value (*evaluate)(const struct expression *expression);
    int name_at; /* which operand is a name, or -1 */
} forms[] = {
    {"arg", evaluate_arg, -1},   {"list", evaluate_list, -1}, {"tuple", evaluate_list, -1},
    {"map", evaluate_map, -1},   {"name", evaluate_name, 0},  {"get", evaluate_get, 1},
    {"item", evaluate_item, -1}, {"call", evaluate_call, 1},  {"pick", evaluate_pick, -1},
    {"set", evaluate_set, 0},    {"if", evaluate_if, -1},     {"seed", evaluate_seed, -1},
};

static void compile(struct expression *expression, const char *json);

static void compile_operands(struct expression *expression, const char *item)
{
    expression->operands =
        gj_zeroed((size_t)gj_decode(expression->json).number * sizeof *expression);
    for (; item; item = gj_next(item))
        compile(&expression->operands[expression->count++], item);
}

static void compile(struct expression *expression, const char *json)
{
    *expression = (struct expression){evaluate_literal, .json = json};
    if (*json != '[')
        return;
    const char *word = gj_decode(gj_first(json)).at;
    const struct form *form = forms;
    while (strcmp(form->word, word) != 0)
        if (++form == forms + sizeof forms / sizeof *forms)
            gj_fail("read the plan");
    expression->evaluate = form->evaluate;
    compile_operands(expression, gj_next(gj_first(json)));
    if (form->name_at >= 0)
        expression->name = look_up(operand(expression, form->name_at).at);
}

void gj_compile_plan(const char *list)
{
    game = look_up("game");
    plan.json = list;
    compile_operands(&plan, gj_first(list));
}

struct value gj_evaluate(const char *step)
{
    step_arguments = gj_first(step);
    is_setting_game = false;
    long long index = gj_take(&step_arguments).number;
    if (index < 0 || index >= plan.count)
        gj_fail("find a step's expression");
    return operand(&plan, (int)index);
}

void gj_forget_variables(void)
{
    for (struct name *name = names; name; name = name->earlier)
        name->value.type = NULL;
}

bool gj_lacks_game(void)
{
    return is_setting_game && !game->value.type;
}
