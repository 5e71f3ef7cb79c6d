/* What the glue has bound: types, routines and variables. */
#include "runtime.h"

struct binder {
    void (*bind)(void);
};

struct known {
    struct gj_type type;
    struct known *earlier;
};

struct base {
    struct gj_type *type, *base;
    void *(*convert)(void *object);
};

struct bytes gj_routines, gj_variables;
static struct bytes binders, bases;
static struct known *types;

void gj_register(void (*bind)(void))
{
    if (gj_is_driver)
        gj_append(&binders, &(struct binder){bind}, sizeof(struct binder));
}

/* Searches the newest first, since a long list asks for the same type of row again and again. */
static struct gj_type *intern(struct gj_type wanted)
{
    for (struct known *known = types; known; known = known->earlier) {
        struct gj_type *type = &known->type;
        if (type->kind == wanted.kind && type->item == wanted.item && type->count == wanted.count &&
            (type->key && wanted.key ? strcmp(type->key, wanted.key) == 0
                                     : type->key == wanted.key && type->size == wanted.size))
            return type;
    }
    struct known *known = gj_zeroed(sizeof *known);
    *known = (struct known){wanted, types};
    types = known;
    return &known->type;
}

/* A number that is wider than the runtime's own cannot be read. */
struct gj_type *gj_basic(enum gj_kind kind, unsigned long size)
{
    return intern((struct gj_type){size > sizeof(long long) ? GJ_OTHER : kind, .size = size});
}

struct gj_type *gj_pointer(struct gj_type *item)
{
    return intern((struct gj_type){GJ_POINTER, sizeof(void *), .item = item});
}

struct gj_type *gj_array(struct gj_type *item, long count)
{
    return intern((struct gj_type){GJ_ARRAY, item->size * (size_t)count, item, .count = count});
}

struct gj_type *gj_named(enum gj_kind kind, const char *key, unsigned long size)
{
    struct gj_type *type = intern((struct gj_type){kind, .key = key, .is_plain = true});
    type->size = size > type->size ? size : type->size;
    return type;
}

void gj_add_routine(enum gj_role role, const char *file, struct gj_type *owner, const char *key,
                    struct gj_type *result, gj_invoker *invoke)
{
    struct routine routine = {role, file, key, owner, result, .invoke = invoke};
    gj_append(&gj_routines, &routine, sizeof routine);
}

void gj_add_parameter(const char *name, struct gj_type *type, enum gj_use use, int is_optional)
{
    struct routine *last = (struct routine *)(gj_routines.data + gj_routines.length) - 1;
    last->parameters[last->count++] =
        (struct parameter){name, type, use, .is_optional = is_optional};
    last->takes_object |= use == GJ_SELF && (last->role == GJ_METHOD || type->kind == GJ_POINTER);
}

void gj_add_base(struct gj_type *type, struct gj_type *base, void *(*convert)(void *object))
{
    gj_append(&bases, &(struct base){type, base, convert}, sizeof(struct base));
}

static void add_variable(struct variable variable)
{
    gj_append(&gj_variables, &variable, sizeof variable);
}

void gj_add_field(struct gj_type *owner, const char *key, struct gj_type *type, long offset)
{
    add_variable((struct variable){FIELD, owner, type, key, .offset = offset});
}

void gj_add_variable(struct gj_type *owner, const char *key, struct gj_type *type, void *at)
{
    add_variable((struct variable){GLOBAL, owner, type, key, .at = at});
}

void gj_add_member(struct gj_type *type, const char *key, long long number)
{
    void *at = gj_zeroed(type->size);
    gj_store(at, type->size, number);
    add_variable((struct variable){MEMBER, type, type, key, .at = at});
}

/* Beside the constructor that takes nothing, a plain struct has one that takes each field. */
static void add_field_constructor(struct routine routine)
{
    FOR_EACH_ENTRY (variable, field, gj_variables) {
        if (field->storage != FIELD || field->owner != routine.owner)
            continue;
        if (routine.count == GJ_MOST_ARGUMENTS)
            return;
        routine.parameters[routine.count++] =
            (struct parameter){field->key, field->type, .offset = field->offset};
    }
    if (routine.count > 1)
        gj_append(&gj_routines, &routine, sizeof routine);
}

void gj_bind_all(void)
{
    FOR_EACH_ENTRY (binder, binder, binders)
        binder->bind();
    for (size_t i = 0, count = gj_routines.length / sizeof(struct routine); i < count; i++) {
        const struct routine *routine = (struct routine *)gj_routines.data + i;
        if (routine->role == GJ_IMPLICIT)
            add_field_constructor(*routine);
    }
}

bool gj_is_called(const struct gj_type *type, const char *key)
{
    return type && type->key && strcmp(type->key, key) == 0;
}

bool gj_is_a(const struct gj_type *type, const struct gj_type *ancestor)
{
    FOR_EACH_ENTRY (base, base, bases)
        if (base->type == type && gj_is_a(base->base, ancestor))
            return true;
    return type == ancestor;
}

void gj_put_bases(const struct gj_type *type)
{
    FOR_EACH_ENTRY (base, base, bases) {
        if (base->type == type) {
            gj_put("%s", base->base->key);
            gj_put_bases(base->base);
        }
    }
}

void *gj_as_base(struct value object, const struct gj_type *ancestor)
{
    FOR_EACH_ENTRY (base, base, bases)
        if (base->type == object.type && gj_is_a(base->base, ancestor))
            return gj_as_base((struct value){base->base, .at = base->convert(object.at)}, ancestor);
    return object.type == ancestor ? object.at : NULL;
}

/* Two types may have one key, and then the scope of that name has what is in either. */
bool gj_belongs_to(struct value holder, const struct gj_type *owner)
{
    const struct gj_type *scope = holder.at;
    if (holder.type != &gj_scope)
        return gj_is_a(holder.type, owner);
    return gj_is_a(scope, owner) || (scope && gj_is_called(owner, scope->key));
}

/* Nothing but its name tells an array that holds a text from one that holds a board. */
struct value gj_read_variable(const struct variable *variable, struct value holder)
{
    struct gj_type *type = variable->type;
    char *at = variable->storage == FIELD
                   ? (char *)gj_as_base(holder, variable->owner) + variable->offset
                   : variable->at;
    if (type->kind == GJ_ARRAY && type->item->kind == GJ_CHAR &&
        strcasestr(variable->key, "name") && memchr(at, '\0', type->size))
        type = &gj_text;
    return (struct value){type, .at = at};
}
