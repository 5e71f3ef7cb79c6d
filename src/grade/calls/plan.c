#include "grade/calls/plan.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"

static const struct marks numbered_marks = {MARKS_ARE_NUMBERS, .of = {"1", "2"}};

const char *shape_name(enum shape shape)
{
    static const char *const names[] = {"function", "class", "program", "program"};
    return names[shape];
}

bool call_has(const struct call *call, enum argument argument)
{
    for (int i = 0; i < call->count; i++)
        if (call->arguments[i] == argument)
            return true;
    return false;
}

bool call_has_cell(const struct call *call)
{
    for (enum argument argument = ARGUMENT_ROW; argument <= ARGUMENT_SOLE; argument++)
        if (call_has(call, argument))
            return true;
    return false;
}

struct call call_of(const struct routine *routine)
{
    return (struct call){.kind = CALL_ROUTINE, .routine = routine, .marks = numbered_marks};
}

void call_add(struct call *call, enum argument argument)
{
    call->arguments[call->count++] = argument;
}

static const char *argument_name(const struct call *call, enum argument argument,
                                 const struct game *game)
{
    static const char *const names[] = {[ARGUMENT_ROW] = "row",
                                        [ARGUMENT_COL] = "col",
                                        [ARGUMENT_PAIR] = "(row, col)",
                                        [ARGUMENT_SQUARE] = "square",
                                        [ARGUMENT_PLAYER] = "player"};
    if (argument <= ARGUMENT_NUMBER_3)
        return game->param_count > 0 ? game->params[argument].name : "size";
    if (argument >= ARGUMENT_FIRST_MARK)
        return call->marks.of[argument - ARGUMENT_FIRST_MARK];
    return argument == ARGUMENT_MOVES  ? game->moves_name
           : argument == ARGUMENT_SOLE ? game->fields[0].name
                                       : names[argument];
}

void put_call_outline(struct buffer *out, const struct call *call, const struct game *game)
{
    if (call->kind == CALL_FIELD) {
        put_format(out, "the field %s", call->field);
        return;
    }
    put_format(out, "%s(", call->routine->name);
    for (int i = 0; i < call->count; i++)
        put_format(out, "%s%s", i > 0 ? ", " : "", argument_name(call, call->arguments[i], game));
    put_char(out, ')');
}

void put_plan_outline(struct buffer *out, const struct plan *plan, const struct game *game)
{
    if (plan->program) {
        put_text(out, "as a program");
        return;
    }
    if (plan->build.kind) {
        put_call_outline(out, &plan->build, game);
        put_char(out, '.');
    }
    put_call_outline(out, &plan->move, game);
}

char *plan_entry_name(const struct plan *plan)
{
    if (plan->program)
        return plan->program->name ? must_copy(plan->program->name) : NULL;
    const struct routine *routine = plan->move.routine;
    if (plan->shape == SHAPE_CLASS)
        return must_copy(routine->owner);
    return text_format("%s%s%s", routine->owner, *routine->owner ? "." : "", routine->name);
}

bool plan_answers_to(const struct plan *plan, const char *name)
{
    if (plan->program)
        return plan->program->name && strcmp(plan->program->name, name) == 0;
    const struct routine *routine = plan->move.routine;
    size_t length = strlen(routine->owner);
    return strcmp(routine->name, name) == 0 ||
           (length > 0 && starts_with(name, routine->owner) &&
            (!name[length] ||
             (name[length] == '.' && strcmp(name + length + 1, routine->name) == 0)));
}
