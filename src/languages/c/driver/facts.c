/* Describes the catalog. */
#include "runtime.h"

static void put_type_name(const struct gj_type *type)
{
    static const char *const names[GJ_SCOPE] = {
        [GJ_VOID] = "void",    [GJ_BOOL] = "bool", [GJ_CHAR] = "char",     [GJ_INT] = "int",
        [GJ_UNSIGNED] = "int", [GJ_ENUM] = "int",  [GJ_C_STRING] = "text", [GJ_STRING] = "text"};
    const struct gj_type *item = type->item;
    if (type->key) {
        gj_put_raw(type->kind == GJ_ENUM ? "enum:" : "class:");
        gj_put_raw(type->key);
    } else if (!item || item->kind <= GJ_VOID) {
        gj_put_raw(names[type->kind] ? names[type->kind] : "other");
    } else if (type->kind == GJ_OPTIONAL || type->kind == GJ_SMART_POINTER ||
               (type->kind == GJ_POINTER && item->kind == GJ_CLASS)) {
        put_type_name(item);
    } else {
        gj_put_raw("[");
        put_type_name(item);
        gj_put_raw("]");
    }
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
    gj_put("{\"name\":%s,\"type\":\"", parameter->name);
    put_type_name(holds_text(type) ? text : type);
    gj_put_raw(parameter->is_optional ? "\",\"optional\":true}" : "\"}");
}

static void describe_routine(const struct routine *routine, const struct gj_type *owner)
{
    bool makes = routine->role >= GJ_FACTORY;
    const struct gj_type *result = makes ? owner : routine->result;
    gj_put("{\"kind\":%s", makes                        ? "constructor"
                           : routine->role == GJ_METHOD ? "method"
                                                        : "function");
    gj_put("\"key\":%s,\"owner\":%s,\"file\":%s,\"params\":[", routine->key,
           owner ? owner->key : NULL, routine->file);
    for (int i = 0; i < routine->count; i++) {
        if (routine->parameters[i].use < GJ_SELF)
            put_parameter(&routine->parameters[i]);
        else if (routine->parameters[i].use == GJ_RESULTS)
            result = routine->parameters[i].type;
    }
    if (makes) {
        gj_put("],\"bases\":[");
        gj_put_bases(owner);
    }
    gj_put("],\"returns\":\"");
    put_type_name(result);
    gj_put_raw("\"}");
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

static void describe_enums(void)
{
    const struct gj_type *last = NULL;
    FOR_EACH_ENTRY (variable, member, gj_variables) {
        if (member->storage == MEMBER && member->type != last && member->type->key) {
            gj_put("{\"kind\":\"enum\",\"key\":%s,\"members\":[", member->type->key);
            gj_put_names((struct value){.type = member->type});
            gj_put("]}");
            gj_send();
        }
        last = member->storage == MEMBER ? member->type : NULL;
    }
}

void gj_describe(char *const *passed_over)
{
    for (; *passed_over; passed_over += 2) {
        gj_put("{\"kind\":\"passed over\",\"raised\":{\"kind\":\"lacks\"");
        gj_put("\"text\":%s,\"package\":%s,\"file\":%s}}", passed_over[1], passed_over[1],
               passed_over[0]);
        gj_send();
    }
    describe_enums();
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
            gj_put("%s", last = routine->key);
    }
    FOR_EACH_ENTRY (variable, variable, gj_variables)
        if (gj_belongs_to(holder, variable->owner))
            gj_put("%s", variable->key);
}
