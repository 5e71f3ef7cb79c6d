#include "grade/calls/facts.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static void read_parameters(struct routine *routine, const struct json *parameters)
{
    if (!json_is(parameters, JSON_ARRAY))
        return;
    JSON_FOR_EACH (parameter, parameters) {
        if (routine->count < MOST_PARAMETERS)
            routine->parameters[routine->count] =
                (struct parameter){json_text(parameter, "name"), json_text(parameter, "type")};
        routine->count++;
        if (!json_flag(parameter, "optional"))
            routine->required = routine->count;
    }
}

static void add_routine(struct facts *facts, enum routine_kind kind, const struct json *fact)
{
    facts->routines = must_have_room(facts->routines, facts->routine_count,
                                     &facts->routine_capacity, sizeof *facts->routines);
    struct routine *routine = &facts->routines[facts->routine_count++];
    *routine = (struct routine){.kind = kind,
                                .key = json_text(fact, "key"),
                                .name = json_text(fact, "name"),
                                .owner = json_text(fact, "owner"),
                                .is_private = json_flag(fact, "private"),
                                .is_variadic = json_flag(fact, "variadic"),
                                .nests = json_flag(fact, "nests"),
                                .returns_nothing = strcmp(json_text(fact, "returns"), "void") == 0};
    read_parameters(routine, json_member(fact, "params"));
}

bool facts_add(struct facts *facts, const char *line, size_t length)
{
    static const char *const kinds[] = {"function", "constructor", "method"};
    struct json_document document = {0};
    const struct json *fact = json_parse(&document, line, length);
    if (!json_member(fact, "kind") || facts->line_count == MOST_FACTS) {
        json_document_free(&document);
        return false;
    }
    facts->lines = must_have_room(facts->lines, facts->line_count, &facts->line_capacity,
                                  sizeof *facts->lines);
    facts->lines[facts->line_count++] = document;
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++)
        if (strcmp(json_text(fact, "kind"), kinds[kind]) == 0)
            add_routine(facts, (enum routine_kind)kind, fact);
    return true;
}

void facts_free(struct facts *facts)
{
    for (size_t i = 0; i < facts->line_count; i++)
        json_document_free(&facts->lines[i]);
    free(facts->lines);
    free(facts->routines);
    *facts = (struct facts){0};
}

const struct json *facts_find(const struct facts *facts, const char *kind, size_t index)
{
    for (size_t i = 0; i < facts->line_count; i++)
        if (strcmp(json_text(facts->lines[i].values, "kind"), kind) == 0 && index-- == 0)
            return facts->lines[i].values;
    return NULL;
}

struct parameter routine_parameter(const struct routine *routine, int index)
{
    return index < LESSER(routine->count, MOST_PARAMETERS) ? routine->parameters[index]
                                                           : (struct parameter){"", "any"};
}

bool routine_is_method_of(const struct routine *routine, const struct routine *constructor)
{
    return routine->kind == ROUTINE_METHOD && strcmp(routine->owner, constructor->owner) == 0;
}

void put_signature(struct buffer *out, const struct routine *routine)
{
    if (*routine->owner && routine->kind != ROUTINE_CONSTRUCTOR)
        put_format(out, "%s.", routine->owner);
    put_format(out, "%s(", routine->name);
    for (int i = 0; i < routine->count; i++) {
        struct parameter parameter = routine_parameter(routine, i);
        put_format(out, "%s%s", i > 0 ? ", " : "",
                   *parameter.name ? parameter.name : parameter.type);
    }
    put_char(out, ')');
}
