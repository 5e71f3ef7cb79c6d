#include "grade/execute/watch.h"

#include "grade/execute/shown.h"

const struct json *watched_calls(const struct recording *recording)
{
    const struct json *steps = recording->document.values, *last = NULL;
    if (!recording->is_broken_off && json_is(steps, JSON_ARRAY))
        JSON_FOR_EACH (step, steps)
            last = step;
    const struct json *calls = json_member(last, "calls");
    return json_is(calls, JSON_ARRAY) ? calls : NULL;
}

static bool names_a_cell(const struct expr *expr)
{
    return expr_has_term(expr, TERM_ROW) || expr_has_term(expr, TERM_COL) ||
           expr_has_term(expr, TERM_SQUARE);
}

static bool is_passed_as(const struct expr *expr, const struct json *value,
                         const struct occasion *at);

/* An object's fields are taken to be in the order of its constructor's arguments. */
static bool are_passed_as(const struct expr *whole, const struct json *value,
                          const struct occasion *at)
{
    const struct json *parts = value->kind == JSON_OBJECT ? json_member(value, "fields") : value;
    if (!parts || parts->kind < JSON_ARRAY)
        return false;
    const struct json *part = parts + 1, *end = parts + parts->span;
    EXPR_FOR_EACH (item, whole->items) {
        if (whole->kind == EXPR_MAP) {
            part = json_member(parts, item->text);
            item = item->next;
        }
        bool is_there = part && part < end;
        if (names_a_cell(item) && !(is_there && is_passed_as(item, part, at)))
            return false;
        part = is_there ? part + part->span : part;
    }
    return true;
}

static bool is_passed_as(const struct expr *expr, const struct json *value,
                         const struct occasion *at)
{
    if (!expr->is_data || expr->kind == EXPR_LIST || expr->kind == EXPR_TUPLE)
        return are_passed_as(expr, value, at);
    struct buffer text = {0};
    put_data_as_text(&text, expr, at);
    bool is_same = value_text(value) && strcmp(buffer_text(&text), value_text(value)) == 0;
    buffer_free(&text);
    return is_same;
}

/* Moves `next` past a plain value for each part of `expr` that names the cell, if they match. */
static bool skip_matches(const struct expr *expr, const struct json **next, const struct json *end,
                         const struct occasion *at)
{
    if (!expr->is_data || expr->kind == EXPR_LIST || expr->kind == EXPR_TUPLE) {
        EXPR_FOR_EACH (item, expr->items)
            if (names_a_cell(item) && !skip_matches(item, next, end, at))
                return false;
        return true;
    }
    while (*next < end && (*next)->kind >= JSON_ARRAY)
        ++*next;
    return *next < end && is_passed_as(expr, (*next)++, at);
}

static bool is_chosen_as(const struct expr *call, const struct json *choice,
                         const struct occasion *at)
{
    const struct json *end = choice + choice->span;
    return skip_matches(call, &choice, end, at) && (choice == end || choice->key);
}

static bool
find_cell(const struct interface *interface, const struct json *value, struct move *move,
          bool (*fits)(const struct expr *, const struct json *, const struct occasion *))
{
    const struct expr *call = move_call(interface_find(interface, LINE_MOVE));
    int side = interface->game->fixed_side;
    struct event event = {.player = 1};
    struct playthrough game = {{{interface->game, {0}}, move, .count = 1}, &event, .count = 1};
    for (int cell = 0; value && cell < side * side; cell++) {
        *move = (struct move){{cell / side, cell % side}};
        if (fits(call, value, &(struct occasion){interface, &game, 0}))
            return true;
    }
    return false;
}

bool cell_of_arguments(const struct interface *interface, const struct json *arguments,
                       struct move *move)
{
    return find_cell(interface, arguments, move, are_passed_as);
}

bool cell_of_choice(const struct interface *interface, const struct json *choice, struct move *move)
{
    return find_cell(interface, choice, move, is_chosen_as);
}

const struct json *player_in_arguments(const struct interface *interface,
                                       const struct json *arguments)
{
    const struct expr *item = move_call(interface_find(interface, LINE_MOVE))->items;
    JSON_FOR_EACH (argument, arguments) {
        if (item && expr_has_term(item, TERM_TURN) && !names_a_cell(item))
            return argument;
        item = item ? item->next : NULL;
    }
    return NULL;
}
