/* Describes the catalog. */
#include "runtime.h"

static void put_type_name(const struct gj_type *type)
{
    static const char *const names[GJ_SCOPE] = {
        [GJ_VOID] = "void",    [GJ_BOOL] = "bool", [GJ_CHAR] = "char",     [GJ_INT] = "int",
        [GJ_UNSIGNED] = "int", [GJ_ENUM] = "int",  [GJ_C_STRING] = "text", [GJ_STRING] = "text"};
    const struct gj_type *item = type->item;
    if (type->key) {
        gj_put(type->kind == GJ_ENUM ? "enum:" : "class:");
        gj_put(type->key);
    } else if (!item || item->kind <= GJ_VOID) {
        gj_put(names[type->kind] ? names[type->kind] : "other");
    } else if (type->kind == GJ_OPTIONAL || type->kind == GJ_SMART_POINTER ||
               (type->kind == GJ_POINTER && item->kind == GJ_CLASS)) {
        put_type_name(item);
    } else {
        gj_put("[");
        put_type_name(item);
        gj_put("]");
    }
}

static void put_type(const char *key, const struct gj_type *type)
{
    gj_put_key(key);
    gj_put("\"");
    put_type_name(type);
    gj_put("\"");
}

static bool holds_text(const struct gj_type *type)
{
    return type->kind == GJ_ARRAY && type->item->kind == GJ_CHAR;
}

/* In C, a list is a pointer and a length, and a text may be an array. */
static void put_parameter(const struct parameter *parameter)
{
    struct gj_type *type = parameter->type, *text = gj_basic(GJ_C_STRING, sizeof(char *));
    if (parameter->use == GJ_COUNTED)
        type = gj_array(holds_text(type->item) ? text : type->item, 0);
    gj_put_item("{");
    gj_put_pair("name", parameter->name);
    put_type("type", holds_text(type) ? text : type);
    if (parameter->is_optional)
        gj_put_item("\"optional\":true");
    gj_put("}");
}

static void describe_routine(const struct routine *routine, const struct gj_type *owner)
{
    const struct gj_type *result = routine->role >= GJ_FACTORY ? owner : routine->result;
    gj_put_item("{");
    gj_put_pair("kind", routine->role == GJ_FUNCTION ? "function"
                        : routine->role == GJ_METHOD ? "method"
                                                     : "constructor");
    gj_put_pair("key", routine->key);
    gj_put_pair("owner", owner ? owner->key : NULL);
    gj_put_pair("file", routine->file);
    gj_put_item("\"params\":[");
    for (int i = 0; i < routine->count; i++) {
        if (routine->parameters[i].use < GJ_SELF)
            put_parameter(&routine->parameters[i]);
        else if (routine->parameters[i].use == GJ_RESULTS)
            result = routine->parameters[i].type;
    }
    gj_put("]");
    if (routine->role >= GJ_FACTORY) {
        gj_put_item("\"bases\":[");
        gj_put_bases(owner);
        gj_put("]");
    }
    put_type("returns", result);
    gj_put("}");
    gj_send();
}

/* A struct's implicit constructors count only if no function makes or initializes it. */
static const struct routine *first_constructor(const struct gj_type *type)
{
    const struct routine *implicit = NULL;
    FOR_EACH_ENTRY (routine, routine, gj_routines) {
        if (routine->owner == type && routine->role == GJ_IMPLICIT)
            implicit = implicit ? implicit : routine;
        else if (routine->owner == type && routine->role >= GJ_FACTORY)
            return routine;
    }
    return implicit;
}

static bool is_hidden(const struct routine *method, const struct gj_type *heir)
{
    FOR_EACH_ENTRY (routine, other, gj_routines)
        if (other->owner != method->owner && strcmp(other->key, method->key) == 0 &&
            gj_is_a(heir, other->owner) && gj_is_a(other->owner, method->owner))
            return true;
    return false;
}

static void describe_inherited(const struct gj_type *heir)
{
    FOR_EACH_ENTRY (routine, method, gj_routines)
        if (method->role == GJ_METHOD && method->owner != heir && gj_is_a(heir, method->owner) &&
            !is_hidden(method, heir))
            describe_routine(method, heir);
}

static void describe_enum(struct gj_type *type)
{
    gj_put_item("{\"kind\":\"enum\"");
    gj_put_pair("key", type->key);
    gj_put_item("\"members\":[");
    gj_put_names((struct value){.type = type});
    gj_put("]}");
    gj_send();
}

static void describe_passed_over(const char *file, const char *package)
{
    gj_put_item("{\"kind\":\"passed over\",\"raised\":{\"kind\":\"lacks\"");
    gj_put_pair("text", package);
    gj_put_pair("package", package);
    gj_put_pair("file", file);
    gj_put("}}");
    gj_send();
}

void gj_describe(char *const *passed_over)
{
    const struct gj_type *last = NULL;
    for (; *passed_over; passed_over += 2)
        describe_passed_over(passed_over[0], passed_over[1]);
    FOR_EACH_ENTRY (variable, member, gj_variables) {
        if (member->storage == MEMBER && member->type != last && member->type->key)
            describe_enum(member->type);
        last = member->storage == MEMBER ? member->type : NULL;
    }
    FOR_EACH_ENTRY (routine, routine, gj_routines) {
        const struct routine *first =
            routine->role >= GJ_FACTORY ? first_constructor(routine->owner) : NULL;
        if (routine->role != GJ_IMPLICIT || (first && first->role == GJ_IMPLICIT))
            describe_routine(routine, routine->owner);
        if (routine == first)
            describe_inherited(routine->owner);
    }
}

/* Overloads that stand together are named once. */
void gj_put_names(struct value holder)
{
    bool is_top = holder.type == &gj_scope && !holder.at;
    const char *last = "";
    FOR_EACH_ENTRY (routine, routine, gj_routines) {
        bool is_there =
            routine->role >= GJ_FACTORY ? is_top : gj_belongs_to(holder, routine->owner);
        if (is_there && strcmp(routine->key, last) != 0)
            gj_put_text(last = routine->key);
    }
    FOR_EACH_ENTRY (variable, variable, gj_variables)
        if (gj_belongs_to(holder, variable->owner))
            gj_put_text(variable->key);
}
