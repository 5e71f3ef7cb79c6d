#include "grade/execute/facts.h"

#include <stdlib.h>

#include "base/memory.h"
#include "output/canonical.h"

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
    const struct json *owner = json_member(fact, "owner");
    *routine = (struct routine){.kind = kind,
                                .key = json_text(fact, "key"),
                                .file = json_text(fact, "file"),
                                .returns = json_text(fact, "returns"),
                                .owner = json_is(owner, JSON_STRING) ? owner->text : "",
                                .bases = json_member(fact, "bases"),
                                .is_private = json_flag(fact, "private"),
                                .is_variadic = json_flag(fact, "variadic"),
                                .is_getter = json_flag(fact, "getter"),
                                .is_test = json_flag(fact, "test"),
                                .returns_nothing = strcmp(json_text(fact, "returns"), "void") == 0};
    read_parameters(routine, json_member(fact, "params"));
}

/* False when the line is no fact, or one too many. */
static bool add_fact(struct facts *facts, const char *line, size_t length)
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

bool facts_gather(struct facts *facts, struct executor *executor, const struct setup *setup)
{
    struct buffer request = {0};
    put_text(&request, "{\"describe\":[");
    put_params(&request, setup, ",");
    if (setup->game->param_count == 0)
        put_integer(&request, setup->game->fixed_side);
    put_text(&request, "]}\n");
    bool ran = execute_in_driver(executor, &request, &facts->run);
    buffer_free(&request);
    struct lines lines = {.output = &facts->run.output};
    if (!ran || !lines_next_is(&lines, "\"ready\""))
        return ran;
    facts->stage = lines_next_is(&lines, "\"loaded\"") ? DRIVER_LOADED : DRIVER_READY;
    if (!json_member(json_parse(&facts->unloadable, lines.text, lines.length), "unloadable"))
        json_document_free(&facts->unloadable);
    while (lines_next(&lines) && add_fact(facts, lines.text, lines.length))
        continue;
    return true;
}

void facts_free(struct facts *facts)
{
    for (size_t i = 0; i < facts->line_count; i++)
        json_document_free(&facts->lines[i]);
    free(facts->lines);
    free(facts->routines);
    json_document_free(&facts->unloadable);
    run_result_free(&facts->run);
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

const char *routine_name(const struct routine *routine)
{
    const char *slash = strrchr(routine->file, '/'), *stem = slash ? slash + 1 : routine->file,
               *dot = strrchr(stem, '.');
    size_t length = dot ? (size_t)(dot - stem) : 0;
    for (size_t i = 0; i < length; i++)
        if (routine->key[i] != stem[i] && routine->key[i] != '_')
            return routine->key;
    return length > 0 && routine->key[length] == '_' ? routine->key + length + 1 : routine->key;
}

bool routine_makes(const struct routine *routine, const char *class_key)
{
    bool makes = strcmp(routine->owner, class_key) == 0;
    if (json_is(routine->bases, JSON_ARRAY))
        JSON_FOR_EACH (base, routine->bases)
            makes |= strcmp(base->text, class_key) == 0;
    return makes && routine->kind == ROUTINE_CONSTRUCTOR;
}

void put_signature(struct buffer *out, const struct routine *routine)
{
    if (*routine->owner && routine->kind != ROUTINE_CONSTRUCTOR)
        put_format(out, "%s.", routine->owner);
    put_format(out, "%s(", routine->key);
    for (int i = 0; i < LESSER(routine->count, MOST_PARAMETERS); i++) {
        struct parameter parameter = routine->parameters[i];
        put_format(out, "%s%s", i > 0 ? ", " : "",
                   *parameter.name ? parameter.name : parameter.type);
    }
    put_text(out, routine->count > MOST_PARAMETERS ? ", ...)" : ")");
}
