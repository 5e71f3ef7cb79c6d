/* What the glue has bound, and the facts that describe it. */
#include "runtime.h"

#include <stdio.h>

struct member {
    const char *enum_key, *name;
    long long value;
};

struct field {
    const char *owner, *name;
    gj_reader *read;
};

struct binder {
    void (*bind)(void);
};

static struct gj_bytes binders, routines, members, fields;

/* NOLINTBEGIN(bugprone-macro-parentheses): `entry` is being declared */
#define FOR_EACH_ENTRY(tag, entry, table) \
    for (const struct tag *entry = (const void *)(table).data; \
         (entry) && (const char *)(entry) < (table).data + (table).length; (entry)++)
/* NOLINTEND(bugprone-macro-parentheses) */

void gj_enlist(void (*bind)(void))
{
    if (gj_is_driver)
        gj_append(&binders, &(struct binder){bind}, sizeof(struct binder));
}

void gj_bind_all(void)
{
    FOR_EACH_ENTRY (binder, binder, binders)
        binder->bind();
}

void gj_add_routine(const char *kind, const char *owner, const char *name, const char *returns,
                    gj_invoker *invoke)
{
    struct gj_routine routine = {kind, owner, name, returns, .invoke = invoke};
    gj_append(&routines, &routine, sizeof routine);
}

void gj_add_parameter(const char *name, const char *type, int is_optional)
{
    struct gj_routine *routine = (struct gj_routine *)(routines.data + routines.length) - 1;
    if (routine->count < GJ_MOST_ARGUMENTS)
        routine->parameters[routine->count++] = (struct gj_parameter){name, type, is_optional};
}

void gj_add_member(const char *enum_key, const char *name, long long value)
{
    gj_append(&members, &(struct member){enum_key, name, value}, sizeof(struct member));
}

void gj_add_field(const char *owner, const char *name, gj_reader *read)
{
    gj_append(&fields, &(struct field){owner, name, read}, sizeof(struct field));
}

/* A routine's key is its index. */
const struct gj_routine *gj_routine_at(gj_value key)
{
    size_t index = key ? strtoul(key + 1, NULL, 10) : routines.length;
    return index < routines.length / sizeof(struct gj_routine)
               ? (const struct gj_routine *)routines.data + index
               : NULL;
}

long long gj_member_value(gj_value enum_key, gj_value name)
{
    FOR_EACH_ENTRY (member, member, members)
        if (gj_text_is(enum_key, member->enum_key) && gj_text_is(name, member->name))
            return member->value;
    return 0;
}

void gj_put_member(const char *enum_key, long long value)
{
    FOR_EACH_ENTRY (member, member, members) {
        if (member->value == value && strcmp(member->enum_key, enum_key) == 0) {
            gj_open("{");
            gj_put_pair("text", member->name);
            gj_close("}");
            return;
        }
    }
    gj_put_integer(value);
}

void gj_put_object(const char *owner, const void *object)
{
    if (!object)
        gj_put_null();
    if (!object || !gj_open_fields(0))
        return;
    FOR_EACH_ENTRY (field, field, fields) {
        if (strcmp(field->owner, owner) == 0) {
            gj_put_key(field->name);
            field->read(object);
        }
    }
    gj_close_fields();
}

void gj_put_field(const char *owner, const void *object, gj_value name)
{
    FOR_EACH_ENTRY (field, field, fields) {
        if (gj_text_is(name, field->name) && strcmp(field->owner, owner) == 0) {
            field->read(object);
            return;
        }
    }
    gj_put_null();
}

static void put_parameter(const struct gj_parameter *parameter)
{
    gj_open("{");
    gj_put_pair("name", parameter->name);
    gj_put_pair("type", parameter->type);
    if (parameter->is_optional)
        gj_open("\"optional\":true");
    gj_close("}");
}

static void describe_routine(const struct gj_routine *routine)
{
    char key[24];
    if (snprintf(key, sizeof key, "%td", routine - (const struct gj_routine *)routines.data) < 0)
        gj_fail("describe");
    gj_open("{");
    gj_put_pair("kind", routine->kind);
    gj_put_pair("key", key);
    gj_put_pair("name", routine->name);
    gj_put_pair("owner", routine->owner);
    gj_put_pair("returns", routine->returns);
    gj_open("\"params\":[");
    for (int i = 0; i < routine->count; i++)
        put_parameter(&routine->parameters[i]);
    gj_close("]}");
    gj_send();
}

static void describe_enum(const char *key)
{
    gj_open("{");
    gj_put_pair("kind", "enum");
    gj_put_pair("key", key);
    gj_put_pair("name", key);
    gj_open("\"members\":[");
    FOR_EACH_ENTRY (member, member, members)
        if (strcmp(member->enum_key, key) == 0)
            gj_put_text(member->name);
    gj_close("]}");
    gj_send();
}

void gj_describe(void)
{
    const char *last_key = "";
    FOR_EACH_ENTRY (member, member, members) {
        if (strcmp(member->enum_key, last_key) != 0)
            describe_enum(member->enum_key);
        last_key = member->enum_key;
    }
    FOR_EACH_ENTRY (gj_routine, routine, routines)
        describe_routine(routine);
}
