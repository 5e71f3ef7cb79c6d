#include "grade_puppet.h"

#include <stdlib.h>

#include "base/escape.h"
#include "base/text.h"
#include "grade/assess.h"
#include "support.h"

static const struct puppet *current;

struct serving {
    struct json_document plan, request;
    struct reaction reaction;
    struct buffer *out;
};

static const struct json *item_at(const struct json *array, int index)
{
    JSON_FOR_EACH (item, array)
        if (index-- == 0)
            return item;
    return NULL;
}

int argument_number(const struct json *argument)
{
    return (int)strtol(argument->text, NULL, 10);
}

static struct errand errand_of(const struct json *calls, const struct json *written)
{
    const struct json *call = item_at(calls, argument_number(written + 1)), *key = item_at(call, 1);
    struct errand errand = {call[1].text, key ? key->text : "", .count = (int)written->count - 1};
    for (int i = 0; i < errand.count; i++)
        errand.arguments[i] = item_at(written, i + 1);
    return errand;
}

static void observe(struct serving *serving, const struct errand *errand)
{
    struct reaction *reaction = &serving->reaction;
    reaction->value.length = reaction->printed.length = 0;
    reaction->raised = NULL;
    current->react(current->self, errand, reaction);
    if (reaction->raised)
        put_format(serving->out, "{\"raised\":{\"kind\":\"%s\",\"text\":\"Error: no\"}",
                   reaction->raised);
    else
        put_format(serving->out, "{\"returned\":%s",
                   reaction->value.length > 0 ? buffer_text(&reaction->value) : "null");
    if (json_flag(serving->plan.values, "listen")) {
        put_text(serving->out, ",\"printed\":");
        put_json(serving->out, buffer_text(&reaction->printed));
    }
    put_char(serving->out, '}');
}

static void serve_game(struct serving *serving, const struct json *game)
{
    const struct json *plan = serving->plan.values;
    int patience = argument_number(json_member(plan, "patience"));
    bool skips = false;
    put_char(serving->out, '[');
    JSON_FOR_EACH (written, game) {
        struct errand errand = errand_of(json_member(plan, "calls"), written);
        put_text(serving->out, written > game + 1 ? "," : "");
        if (skips || strcmp(errand.kind, "unless") == 0) {
            skips = !skips && !serving->reaction.raised &&
                    strcmp(buffer_text(&serving->reaction.value), errand.key) == 0;
            put_text(serving->out, "null");
            continue;
        }
        observe(serving, &errand);
        if (serving->reaction.raised && (--patience == 0 || written == game + 1))
            break;
    }
    put_text(serving->out, "]\n");
}

static void serve_line(struct serving *serving, const char *line, size_t length)
{
    bool is_plan = starts_with(line, "{\"calls\"");
    const struct json *request =
        json_parse(is_plan ? &serving->plan : &serving->request, line, length);
    cr_assert_not_null(request, "%.*s", (int)length, line);
    if (request->kind == JSON_ARRAY)
        serve_game(serving, request);
    for (const char *c = current->facts; json_member(request, "describe") && *c; c++)
        put_char(serving->out, (char)(*c == '\'' ? '"' : *c));
}

static bool serve(struct runner *runner, const struct run *run, struct run_result *result,
                  struct fault *fault)
{
    (void)runner, (void)fault;
    struct serving serving = {.out = &result->output};
    result->output.length = 0;
    if (run->wiring != WIRE_ASIDE) {
        put_text(&result->output, "True\n");
        return true;
    }
    put_text(&result->output, "\"ready\"\n\"loaded\"\n");
    for (const char *line = run->input, *end = line + run->input_length; line < end;) {
        const char *next = memchr(line, '\n', (size_t)(end - line));
        serve_line(&serving, line, (size_t)(next - line));
        line = next + 1;
    }
    json_document_free(&serving.plan);
    json_document_free(&serving.request);
    buffer_free(&serving.reaction.value);
    buffer_free(&serving.reaction.printed);
    return true;
}

static void ignore_progress(void *context, size_t done, size_t total)
{
    (void)context, (void)done, (void)total;
}

void exam_open(struct exam *exam, const char *game)
{
    struct fault fault;
    *exam = (struct exam){0};
    cr_assert(selection_parse(game, &exam->selection, &fault));
    suite_build(&exam->suite, &exam->selection, DEFAULT_SEED, SWEEP_PROGRAM, NULL);
    for (size_t i = 0; i < exam->suite.count; i++)
        exam->is_chosen[i] = strcmp(exam->suite.groups[i].name, GROUP_LARGE) != 0;
}

struct grade *grade_puppet(const struct puppet *puppet, const struct exam *exam,
                           struct settings settings)
{
    static const struct language language = {.name = "Puppet"};
    struct pool pool = {0};
    struct host host = {.pool = &pool, .run = serve, .note_progress = ignore_progress};
    struct files files = {0};
    struct build build = build_of(&host, &settings, &files);
    build.language = &language;
    struct grade *grade = grade_create("puppet", NULL, exam);
    current = puppet;
    settings.jobs = 1;
    settings.cpu_ms = 1000;
    strvec_add(&build.bench.env.driver, "driver");
    strvec_add(build_env_add_program(&build.bench.env, NULL), "program");
    assess_build(&build, grade);
    build_free(&build);
    return grade;
}

bool has_note(const struct grade *grade, const char *words)
{
    for (size_t i = 0; i < grade->notes.count; i++)
        if (strstr(grade->notes.items[i], words))
            return true;
    return false;
}
