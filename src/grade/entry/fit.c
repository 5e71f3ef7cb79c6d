#include "grade/entry/fit.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "grade/entry/marks.h"

bool name_mentions(const char *name, const char *const *stems)
{
    char plain[64] = "";
    for (size_t length = 0; *name && length < sizeof plain - 1; name++)
        if (*name != '_')
            plain[length++] = to_lower(*name);
    for (; *stems; stems++)
        if (strstr(plain, *stems))
            return true;
    return false;
}

/* Names only order and prune the guesses. What a call means is found by making it. */
enum role parameter_role(const struct routine *routine, int index)
{
    static const char *const stems[][12] = {
        [ROLE_PLAYER] = {"player", "mark", "symbol", "piece", "token", "colo", "letter", "turn",
                         "sign", "name"},
        [ROLE_GOAL] = {"win", "connect", "goal", "streak", "target", "inarow"},
        [ROLE_ROW] = {"row", "height"},
        [ROLE_COL] = {"col", "width"},
        [ROLE_SIZE] = {"size", "dim", "side"},
        [ROLE_MOVES] = {"moves", "list", "actions", "values", "sequence"}};
    const char *name = routine_parameter(routine, index).name;
    for (enum role role = ROLE_PLAYER; role <= ROLE_MOVES; role++)
        if (name_mentions(name, stems[role]))
            return role;
    return same_word(name, "k") ? ROLE_GOAL : same_word(name, "n") ? ROLE_SIZE : ROLE_UNKNOWN;
}

static bool takes_moves(const char *type, const struct game *game)
{
    if (is_among(type, " [any] [text] "))
        return true;
    return !game->parse_move && (is_among(type, " [[int]] [[any]] ") ||
                                 (game->field_count == 1 && strcmp(type, "[int]") == 0));
}

static bool takes(const char *type, enum argument argument, const struct call *call,
                  const struct game *game)
{
    if (strcmp(type, "any") == 0)
        return true;
    if (argument == ARGUMENT_MOVES)
        return takes_moves(type, game);
    if (argument >= ARGUMENT_PLAYER)
        return marks_fit(&call->marks, type);
    if (argument == ARGUMENT_PAIR)
        return is_among(type, " [int] [any] ");
    return strcmp(type, argument == ARGUMENT_SOLE && game->parse_move ? "text" : "int") == 0;
}

bool call_fits(const struct call *call, const struct game *game)
{
    bool fits = routine_accepts(call->routine, call->count);
    for (int i = 0; fits && i < call->count; i++)
        fits = takes(routine_parameter(call->routine, i).type, call->arguments[i], call, game);
    return fits;
}

static bool belies(enum role role, enum argument argument)
{
    if (argument <= ARGUMENT_NUMBER_3)
        return role == ROLE_MOVES || role == ROLE_PLAYER;
    if (role == ROLE_ROW)
        return argument != ARGUMENT_ROW && argument != ARGUMENT_SOLE;
    if (role == ROLE_COL)
        return argument != ARGUMENT_COL && argument != ARGUMENT_SOLE;
    return role == ROLE_PLAYER ? argument < ARGUMENT_PLAYER
                               : role == ROLE_SIZE && argument == ARGUMENT_MOVES;
}

bool call_belies_names(const struct call *call)
{
    for (int i = 0; i < call->count; i++)
        if (belies(parameter_role(call->routine, i), call->arguments[i]))
            return true;
    return false;
}

bool builds_plainly(const struct call *build)
{
    for (int i = 0; i < build->count; i++) {
        struct parameter parameter = routine_parameter(build->routine, i);
        if (build->arguments[i] > ARGUMENT_NUMBER_3 ||
            (parameter_role(build->routine, i) == ROLE_UNKNOWN && strlen(parameter.name) > 1 &&
             strcmp(parameter.type, "int") != 0))
            return false;
    }
    return true;
}

static enum argument first_unused_number(const struct call *call)
{
    enum argument argument = ARGUMENT_NUMBER_1;
    while (argument <= ARGUMENT_NUMBER_3 && call_has(call, argument))
        argument++;
    return argument;
}

static enum argument argument_for(const struct call *call, const struct game *game)
{
    const struct routine *constructor = call->routine;
    enum role role = parameter_role(constructor, call->count);
    enum argument mark =
        call_has(call, ARGUMENT_FIRST_MARK) ? ARGUMENT_SECOND_MARK : ARGUMENT_FIRST_MARK;
    if (role == ROLE_PLAYER ||
        !is_among(routine_parameter(constructor, call->count).type, " any int "))
        return mark;
    if (game->param_count <= 1) {
        bool is_two_marks =
            role == ROLE_UNKNOWN && game->param_count == 0 && constructor->required == 2;
        return is_two_marks || (role == ROLE_UNKNOWN && call_has(call, ARGUMENT_NUMBER_1))
                   ? mark
                   : ARGUMENT_NUMBER_1;
    }
    enum argument named = role == ROLE_ROW    ? ARGUMENT_NUMBER_1
                          : role == ROLE_COL  ? ARGUMENT_NUMBER_2
                          : role == ROLE_GOAL ? ARGUMENT_NUMBER_3
                                              : first_unused_number(call);
    return named <= ARGUMENT_NUMBER_3 ? named : mark;
}

/* Gives it what it requires, and then what is optional until it has `wanted` of the numbers. */
static bool fill_build(struct call *call, const struct game *game, int wanted)
{
    const struct routine *constructor = call->routine;
    while (call->count < constructor->required || (int)first_unused_number(call) < wanted) {
        if (call->count == MOST_ARGUMENTS ||
            (call->count >= constructor->count && !constructor->is_variadic))
            return false;
        enum argument argument = argument_for(call, game);
        if (argument == ARGUMENT_SECOND_MARK && call_has(call, argument))
            return false;
        call_add(call, argument);
    }
    return true;
}

/* Board(w, h) is as common as Board(m, n). */
static bool has_unnamed_sides(const struct call *build)
{
    return build->count > 1 && build->arguments[0] == ARGUMENT_NUMBER_1 &&
           build->arguments[1] == ARGUMENT_NUMBER_2 &&
           parameter_role(build->routine, 0) != ROLE_ROW &&
           parameter_role(build->routine, 1) != ROLE_COL;
}

static struct call with_sides_swapped(struct call build)
{
    build.arguments[0] = ARGUMENT_NUMBER_2;
    build.arguments[1] = ARGUMENT_NUMBER_1;
    return build;
}

size_t list_builds(struct call builds[MOST_BUILDS], const struct routine *constructor,
                   const struct facts *facts, const struct selection *selection, bool needs_numbers)
{
    static const struct marks names = {MARKS_ARE_TEXTS, .of = {"Y", "Z"}};
    const struct game *game = selection->setup.game;
    struct call call = call_of(constructor);
    if (constructor->kind != ROUTINE_CONSTRUCTOR ||
        !fill_build(&call, game,
                    needs_numbers && !selection_is_fixed(selection) ? game->param_count : 0))
        return 0;
    struct marks_list marks = usual_marks(facts);
    bool has_marks = call_has(&call, ARGUMENT_FIRST_MARK);
    size_t count = 0;
    /* Two strings may be marks or names, and X and O as names might be dealt either way. */
    for (int i = call_has(&call, ARGUMENT_SECOND_MARK) ? -1 : 0;
         i < marks.count && count < (has_marks ? MOST_BUILDS : 1U); i++) {
        call.marks = i < 0 ? names : marks.items[i];
        if ((count < MOST_PLAIN_BUILDS || call.marks.maker) && call_fits(&call, game))
            builds[count++] = call;
    }
    if (count == 1 && has_unnamed_sides(builds))
        builds[count++] = with_sides_swapped(*builds);
    return count;
}

void plans_add(struct plans *plans, const struct plan *plan)
{
    plans->items = must_have_room(plans->items, plans->count, &plans->capacity, sizeof *plan);
    plans->items[plans->count++] = *plan;
}

void plans_free(struct plans *plans)
{
    free(plans->items);
    *plans = (struct plans){0};
}
