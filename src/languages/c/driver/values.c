/* Reads the submission's memory by its types. */
#include "runtime.h"

struct gj_type gj_void = {.kind = GJ_VOID}, gj_bool = {GJ_BOOL, .size = 1},
               gj_integer = {GJ_INT, .size = sizeof(long long)}, gj_text = {.kind = GJ_TEXT},
               gj_json_list = {.kind = GJ_JSON_LIST}, gj_plan_list = {.kind = GJ_PLAN_LIST},
               gj_scope = {.kind = GJ_SCOPE};

static struct gj_type character = {GJ_CHAR, .size = 1};

/* Where a narrower number lies within a long long. */
static char *low_bytes(long long *number, size_t size)
{
    return (char *)number + (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? sizeof *number - size : 0);
}

void gj_store(void *into, size_t size, long long number)
{
    memcpy(into, low_bytes(&number, size), size);
}

static long long load(const void *at, const struct gj_type *type)
{
    long long number = 0;
    memcpy(low_bytes(&number, type->size), at, type->size);
    long long sign = type->size < sizeof number ? 1LL << (8 * type->size - 1) : 0;
    return type->kind == GJ_UNSIGNED ? number : (number ^ sign) - sign;
}

double gj_read_real(struct value real)
{
    return real.type->size == sizeof(float) ? *(float *)real.at : *(double *)real.at;
}

struct value gj_unwrap(struct value value)
{
    struct gj_type *type = value.type, *held = type->item;
    void *at = value.at;
    if (is_integral(type))
        return (struct value){type, .number = at ? load(at, type) : value.number};
    if (type->kind == GJ_C_STRING || type->kind == GJ_POINTER)
        at = *(void **)at;
    else if (type->kind >= GJ_STRING && type->kind <= GJ_SMART_POINTER)
        at = type->read(at, &(struct gj_position){0});
    else
        return value;
    if (!at)
        return GJ_NULL;
    if (!held)
        return (struct value){&gj_text, .at = at};
    /* Any other pointer may be to an array, of a length that cannot be known. */
    bool is_one = type->kind != GJ_POINTER || held->kind == GJ_CLASS;
    return is_one ? gj_unwrap((struct value){held, .at = at}) : value;
}

bool gj_is_list(struct value value)
{
    enum gj_kind kind = value.type->kind;
    return kind == GJ_ARRAY || kind == GJ_JSON_LIST || kind == GJ_PLAN_LIST ||
           (kind >= GJ_TUPLE && kind <= GJ_MAP && value.type->read);
}

/* It has no type after the last. */
static struct value item_at(struct value list, struct gj_position *position)
{
    const struct value none = {0};
    struct gj_type *type = list.type;
    char *at = list.at;
    long index = position->index;
    if (type->kind == GJ_JSON_LIST) {
        position->iterator[0] = index ? position->iterator[0] : gj_first(at);
        return index < list.number ? gj_take(position->iterator) : none;
    }
    if (type->kind == GJ_PLAN_LIST)
        return index < list.number ? ((struct value *)list.at)[index] : none;
    if (type->kind == GJ_TEXT)
        return at[index] ? (struct value){&character, .at = at + index} : none;
    position->type = type->item;
    if (type->kind == GJ_ARRAY)
        at = index < type->count ? at + (size_t)index * type->item->size : NULL;
    else
        at = type->read(at, position);
    return at ? (struct value){position->type, .at = at} : none;
}

bool gj_advance(struct cursor *cursor)
{
    cursor->item = item_at(cursor->list, &cursor->position);
    cursor->position.index++;
    return cursor->item.type != NULL;
}

long gj_length(struct value list)
{
    long length = 0;
    if (list.type == &gj_json_list || list.type == &gj_plan_list)
        return list.number;
    if (gj_is_list(list) || list.type->kind == GJ_TEXT)
        FOR_EACH_ITEM (each, list)
            length++;
    return length;
}

static bool are_equal(struct value a, struct value b)
{
    if (a.type->kind == GJ_CHAR && b.type->kind == GJ_TEXT)
        return strcmp((char[]){(char)a.number, '\0'}, b.at) == 0;
    if (a.type->kind == GJ_TEXT && b.type->kind == GJ_TEXT)
        return strcmp(a.at, b.at) == 0;
    return is_integral(a.type) && is_integral(b.type) && a.number == b.number;
}

static struct value map_entry(struct value map, struct value key)
{
    FOR_EACH_ITEM (each, map) {
        struct cursor pair = {.list = each.item};
        if (gj_advance(&pair) && are_equal(gj_unwrap(pair.item), key) && gj_advance(&pair))
            return pair.item;
    }
    return GJ_NULL;
}

struct value gj_item(struct value container, struct value key)
{
    struct value list = gj_unwrap(container);
    struct gj_type *type = container.type;
    key = gj_unwrap(key);
    if (list.type->kind == GJ_VOID)
        return list;
    if (list.type->kind == GJ_MAP)
        return map_entry(list, key);
    if (is_integral(key.type) && type->kind == GJ_POINTER && type->item->size)
        return (struct value){type->item,
                              .at = *(char **)container.at + key.number * (long)type->item->size};
    if (!is_integral(key.type) || !(gj_is_list(list) || list.type->kind == GJ_TEXT))
        gj_raise("misfit", "only a list or a map has items, and a list's are numbered");
    FOR_EACH_ITEM (each, list)
        if (each.position.index - 1 == key.number)
            return each.item;
    gj_raise("misfit", "there is no item %lld among %ld", key.number, gj_length(list));
}
