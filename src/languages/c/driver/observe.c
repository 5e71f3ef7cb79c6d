/* Writes a value as the protocol's VALUE. */
#include "runtime.h"

#include <stdio.h>

enum { DEEPEST = 6, MOST_ITEMS = 128 };

/* The values that one being written lies within, the innermost first. */
struct path {
    struct value value;
    const struct path *outer;
    int depth;
};

static void put_within(struct value value, const struct path *outer);

static void put_real(struct value value)
{
    char text[32];
    double real = gj_read_real(value);
    bool fits = __builtin_isfinite(real) && snprintf(text, sizeof text, "%.17g", real) > 0;
    gj_put_item(fits ? text : "null");
}

static const char *member_name(struct value value)
{
    FOR_EACH_ENTRY (variable, member, gj_variables)
        if (member->storage == MEMBER && member->type == value.type &&
            gj_unwrap(gj_read_variable(member, value)).number == value.number)
            return member->key;
    return NULL;
}

static void put_integral(struct value value)
{
    const char *member = value.type->key ? member_name(value) : NULL;
    if (value.type->kind == GJ_BOOL)
        gj_put_item(value.number ? "true" : "false");
    else if (value.type->kind == GJ_CHAR)
        gj_put("%s", (char[]){(char)value.number, '\0'});
    else if (member)
        gj_put("{\"member\":%s,\"class\":%s}", member, value.type->key);
    else
        gj_put_integer(value.number);
}

static void put_object(const struct path *path)
{
    struct value object = path->value;
    gj_put("{\"fields\":{");
    FOR_EACH_ENTRY (variable, variable, gj_variables) {
        if (variable->storage == (object.type == &gj_scope ? GLOBAL : FIELD) &&
            gj_belongs_to(object, variable->owner)) {
            gj_put("%s:", variable->key);
            put_within(gj_read_variable(variable, object), path);
        }
    }
    if (object.type->key)
        gj_put("},\"class\":%s}", object.type->key);
    else
        gj_put("}}");
}

/* A map whose keys are not strings is a list of pairs. */
static void put_items(const struct path *path)
{
    struct gj_type *type = path->value.type;
    bool has_names = type->kind == GJ_MAP && type->item->item->kind == GJ_STRING;
    gj_put(has_names ? "{\"fields\":{" : "[");
    FOR_EACH_ITEM (each, path->value) {
        if (has_names) {
            gj_put("%s:", (char *)gj_unwrap(gj_item(each.item, GJ_NUMBER(0))).at);
            each.item = gj_item(each.item, GJ_NUMBER(1));
        }
        put_within(each.item, path);
    }
    gj_put(has_names ? "}}" : "]");
}

static bool is_shown(struct value value, const struct path *outer)
{
    for (const struct path *path = outer; path; path = path->outer)
        if (path->value.at == value.at && path->value.type == value.type)
            return false;
    if (outer && gj_is_list(value))
        FOR_EACH_ITEM (each, value)
            if (each.position.index > MOST_ITEMS)
                return false;
    return !outer || outer->depth < DEEPEST;
}

static void put_within(struct value value, const struct path *outer)
{
    value = gj_unwrap(value);
    const struct path path = {value, outer, outer ? outer->depth + 1 : 1};
    enum gj_kind kind = value.type->kind;
    if (is_integral(value.type))
        put_integral(value);
    else if (kind == GJ_REAL)
        put_real(value);
    else if (kind == GJ_TEXT || kind == GJ_VOID)
        gj_put("%s", kind == GJ_TEXT ? (char *)value.at : NULL);
    else if (gj_is_list(value) && is_shown(value, outer))
        put_items(&path);
    else if ((kind == GJ_CLASS || kind == GJ_SCOPE) && is_shown(value, outer))
        put_object(&path);
    else
        gj_put("{}");
}

void gj_put_value(struct value value)
{
    put_within(value, NULL);
}
