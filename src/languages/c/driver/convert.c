/* Makes a value into the type that a parameter declares. */
#include "runtime.h"

#include <alloca.h>

static enum fit fit_if(bool fits)
{
    return fits ? EXACT_FIT : MISFIT;
}

static struct value first_item(struct value list)
{
    struct cursor cursor = {.list = list};
    gj_advance(&cursor);
    return cursor.item;
}

static enum fit fit_number(struct value value, const struct gj_type *type)
{
    enum gj_kind kind = value.type->kind;
    if (kind == GJ_TEXT && strlen(value.at) <= 1 && (type->kind == GJ_CHAR || type->kind == GJ_INT))
        return type->kind == GJ_CHAR ? EXACT_FIT : LOOSE_FIT;
    if (kind == type->kind)
        return fit_if(kind != GJ_ENUM || value.type == type);
    return is_integral(value.type) ? LOOSE_FIT : MISFIT;
}

/* Only the first item is tried here; the others are as they are converted. */
static enum fit fit_items(struct value list, const struct gj_type *type)
{
    if (list.type->kind == GJ_TEXT)
        return type->item->kind == GJ_CHAR ? LOOSE_FIT : MISFIT;
    if (!gj_is_list(list))
        return MISFIT;
    struct value first = first_item(list);
    return first.type ? gj_fit(first, type->item) : EXACT_FIT;
}

/* As an array stands for a pointer to its first item. A row of `int a[n][n]` has no count. */
static bool decays_to(struct value value, const struct gj_type *item)
{
    const struct gj_type *own = value.type->item;
    if (value.type->kind != GJ_ARRAY && value.type->kind != GJ_POINTER)
        return false;
    return own == item || (item->kind == GJ_ARRAY && item->count == 0 && own->item == item->item);
}

static enum fit fit_pointer(struct value value, const struct gj_type *type)
{
    if (value.type->kind == GJ_VOID || decays_to(value, type->item))
        return EXACT_FIT;
    enum fit as_array = type->kind == GJ_POINTER ? fit_items(value, type) : MISFIT;
    return as_array ? as_array : gj_fit(value, type->item);
}

static enum fit fit_text(struct value value, const struct gj_type *type)
{
    if (value.type->kind == GJ_TEXT || value.type->kind == GJ_CHAR)
        return value.type->kind == GJ_TEXT ? EXACT_FIT : LOOSE_FIT;
    return type->kind == GJ_C_STRING ? fit_pointer(value, gj_pointer(gj_basic(GJ_CHAR, 1)))
                                     : MISFIT;
}

enum fit gj_fit(struct value value, struct gj_type *type)
{
    value = gj_unwrap(value);
    if (is_integral(type) || type->kind == GJ_REAL)
        return fit_number(value, type);
    if (gj_is_a(value.type, type))
        return EXACT_FIT;
    if (type->kind == GJ_CLASS)
        return gj_choose_constructor(&(struct call){0}, type, value) ? LOOSE_FIT : MISFIT;
    if (type->kind <= GJ_VOID || (type->kind >= GJ_STRING && !type->make))
        return MISFIT;
    if (type->kind == GJ_C_STRING || type->kind == GJ_STRING)
        return fit_text(value, type);
    if (type->kind == GJ_POINTER || type->kind == GJ_OPTIONAL || type->kind == GJ_SMART_POINTER)
        return fit_pointer(value, type);
    return fit_items(value, type);
}

static void convert_number(struct value value, const struct gj_type *type, void *into)
{
    long long number = value.type->kind == GJ_TEXT ? *(char *)value.at : value.number;
    if (type->kind != GJ_REAL) {
        gj_store(into, type->size, type->kind == GJ_BOOL ? number != 0 : number);
        return;
    }
    double real = value.type->kind == GJ_REAL ? gj_read_real(value) : (double)number;
    if (type->size == sizeof(float))
        *(float *)into = (float)real;
    else
        *(double *)into = real;
}

/* An array of numbers may be longer than the list, as one that holds a text is. */
static void fill(struct value list, struct gj_type *type, void *into)
{
    struct cursor place = {.list = {type, .at = into}};
    FOR_EACH_ITEM (each, list) {
        if (!gj_advance(&place))
            gj_raise("misfit", "a list has more than the %ld items that fit", type->count);
        gj_convert(each.item, place.item.type, place.item.at);
    }
    if (!(type->kind == GJ_ARRAY && is_integral(type->item)) && gj_advance(&place))
        gj_raise("misfit", "a list has fewer than the %ld items that it needs", type->count);
}

static void add_items(struct value list, const struct gj_type *type, void *into)
{
    void *item = alloca(type->item->size);
    FOR_EACH_ITEM (each, list) {
        gj_convert(each.item, type->item, memset(item, 0, type->item->size));
        type->add(into, item);
    }
}

/* On the heap, since the submission may keep it or free it. An array ends with a zeroed item. */
static struct value make_target(struct value value, const struct gj_type *pointer)
{
    struct gj_type *item = pointer->item, *type = item;
    if (pointer->kind == GJ_POINTER && fit_items(value, pointer)) {
        long length = gj_length(value);
        if (item->kind == GJ_ARRAY && item->count == 0 && length > 0)
            item = gj_array(item->item, gj_length(gj_unwrap(first_item(value))));
        type = gj_array(item, length);
    }
    struct value target = {type, .at = gj_zeroed(type->size + item->size)};
    if (type == item)
        gj_convert(value, type, target.at);
    else
        fill(value, type, target.at);
    return target;
}

/* If something has to be made for it to point to, that replaces `*given`. */
static void *point_to(struct value *given, const struct gj_type *pointer)
{
    struct value value = gj_unwrap(*given);
    gj_keep(value.at);
    if (value.type->kind == GJ_VOID)
        return NULL;
    if (pointer->kind == GJ_C_STRING) {
        if (value.type->kind == GJ_TEXT)
            return value.at;
        pointer = gj_pointer(gj_basic(GJ_CHAR, 1));
    }
    if (decays_to(value, pointer->item))
        return value.type->kind == GJ_ARRAY ? value.at : *(void **)value.at;
    void *at = gj_as_base(given->type == pointer->item ? *given : value, pointer->item);
    if (at)
        return at;
    *given = make_target(value, pointer);
    return given->at;
}

static void convert_object(struct value value, struct gj_type *type, void *into)
{
    struct call call = {.self = {type, .at = into}};
    if (gj_choose_constructor(&call, type, value)) {
        value = gj_unwrap(gj_invoke(&call));
        if (call.routine->role != GJ_FACTORY)
            return;
    }
    void *from = gj_as_base(value, type);
    if (!from || !(type->make || type->is_plain))
        gj_raise("misfit", "this value cannot be copied");
    if (type->make)
        type->make(into, from);
    else
        memcpy(into, from, type->size);
}

static void convert_fitting(struct value *given, struct gj_type *type, void *into)
{
    struct value value = gj_unwrap(*given);
    enum gj_kind kind = type->kind;
    if (is_integral(type) || kind == GJ_REAL) {
        convert_number(value, type, into);
    } else if (kind == GJ_POINTER || kind == GJ_C_STRING) {
        *(void **)into = point_to(given, type);
    } else if (kind == GJ_ARRAY) {
        fill(value, type, into);
    } else if (kind <= GJ_CLASS || !type->make) {
        convert_object(value, type, into);
    } else if (kind == GJ_STRING) {
        type->make(into, value.type == &gj_text ? value.at : (char[]){(char)value.number, '\0'});
    } else if (kind == GJ_OPTIONAL) {
        struct parameter content = {.type = type->item, .use = GJ_MOVED};
        type->make(into, value.type->kind == GJ_VOID ? NULL : gj_argument(&value, &content));
    } else if (kind == GJ_SMART_POINTER) {
        type->make(into, point_to(given, type));
    } else {
        type->make(into, NULL);
        if (kind == GJ_TUPLE)
            fill(value, type, into);
        else
            add_items(value, type, into);
    }
}

void gj_convert(struct value value, struct gj_type *type, void *into)
{
    if (value.type == &gj_integer && !value.at && type->kind == GJ_INT) /* most of a long game */
        gj_store(into, type->size, value.number);
    else if (gj_fit(value, type))
        convert_fitting(&value, type, into);
    else
        gj_raise("misfit", "an item of a list is not of the type that it needs");
}

void *gj_argument(struct value *given, const struct parameter *parameter)
{
    struct gj_type *type = parameter->type;
    void *at = gj_as_base(given->type == type ? *given : gj_unwrap(*given), type);
    if (at && parameter->use != GJ_MOVED)
        return parameter->use == GJ_CHANGED ? gj_keep(at) : at;
    at = gj_scratch(type->size);
    convert_fitting(given, type, at);
    if (parameter->use == GJ_CHANGED)
        *given = (struct value){type, .at = gj_keep(at)};
    else if (type->destroy && type->kind >= GJ_STRING)
        gj_destroy_later(type->destroy, at);
    return at;
}
