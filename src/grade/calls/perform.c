#include "grade/calls/perform.h"

#include <string.h>

#include "base/escape.h"
#include "grade/calls/typing.h"
#include "output/canonical.h"

enum { MOVES_A_HEARD_STEP = 16 }; /* what is printed at a step may fill so many answers' room */

struct performer performer_of(const struct build *build)
{
    return (struct performer){
        .build = build, .runner = runner_pool_take(&build->account->runners, &build->bench.site)};
}

void performer_stop(struct performer *performer)
{
    runner_pool_return(&performer->build->account->runners, performer->runner);
}

/* How much a process is given to do. */
struct load {
    size_t games, moves;
};

static struct limits limits_for(const struct performer *performer, struct load load)
{
    const struct settings *settings = performer->build->settings;
    int64_t cpu_ms = settings->cpu_ms, idle_ms = 2 * cpu_ms + 1000;
    if (performer->cpu_ms > 0 && performer->cpu_ms < cpu_ms) {
        idle_ms = idle_ms * performer->cpu_ms / cpu_ms;
        cpu_ms = performer->cpu_ms;
    }
    int64_t total_ms = budget_grant(&performer->build->account->budget, settings, load.games);
    return (struct limits){.cpu_ms = cpu_ms,
                           .idle_ms = idle_ms,
                           .total_ms = load.games > 0 ? total_ms : INT64_MAX,
                           .memory_kib = settings->memory_mib * 1024,
                           .output_bytes = (1 << 20) + 4 * MAX_ANSWER * (int64_t)load.moves,
                           .file_bytes = SCRATCH_BYTES};
}

static bool run(struct performer *performer, struct run request, struct load load,
                struct run_result *result)
{
    const struct build *build = performer->build;
    if (build->account->budget.is_spent) {
        result->usage = (struct usage){.ending = OVER_TOTAL_TIME};
        result->output.length = result->log.length = 0;
        return true;
    }
    request.limits = limits_for(performer, load);
    request.zygote = build->bench.env.zygote.items;
    bool ran = host_run(build->host, &performer->runner, &request, result);
    budget_charge(&build->account->budget, result->usage);
    return ran;
}

static bool run_driver(struct performer *performer, const struct buffer *input, struct load load,
                       struct run_result *result)
{
    char *const *command = performer->build->bench.env.driver.items;
    return run(performer, (struct run){command, input->data, input->length, .wiring = WIRE_ASIDE},
               load, result);
}

/* The whole lines of a driver's output, in turn. */
struct lines {
    const struct buffer *output;
    size_t next;
    const char *text;
    size_t length;
};

static bool next_line(struct lines *lines)
{
    size_t left = lines->output->length - lines->next;
    const char *end = left > 0 ? memchr(lines->output->data + lines->next, '\n', left) : NULL;
    if (!end)
        return false;
    lines->text = lines->output->data + lines->next;
    lines->length = (size_t)(end - lines->text);
    lines->next += lines->length + 1;
    return true;
}

static bool next_line_is(struct lines *lines, const char *text)
{
    return next_line(lines) && lines->length == strlen(text) &&
           memcmp(lines->text, text, lines->length) == 0;
}

bool describe(struct performer *performer, const struct setup *setup,
              struct description *description)
{
    struct buffer request = {0};
    put_text(&request, "{\"describe\":[");
    put_params(&request, setup, ",");
    if (setup->game->param_count == 0)
        put_integer(&request, setup->game->fixed_side);
    put_text(&request, "]}\n");
    bool ran = run_driver(performer, &request, (struct load){0}, &description->run);
    buffer_free(&request);
    struct lines lines = {.output = &description->run.output};
    if (!ran || !next_line_is(&lines, "\"ready\""))
        return ran;
    description->stage = next_line_is(&lines, "\"loaded\"") ? DRIVER_LOADED : DRIVER_READY;
    if (!json_member(json_parse(&description->unloadable, lines.text, lines.length), "unloadable"))
        json_document_free(&description->unloadable);
    while (next_line(&lines) && facts_add(&description->facts, lines.text, lines.length))
        continue;
    return true;
}

void description_free(struct description *description)
{
    json_document_free(&description->unloadable);
    facts_free(&description->facts);
    run_result_free(&description->run);
}

struct show {
    struct performer *performer;
    const struct take *takes;
    size_t count, done;
    audience *attend;
    void *context;
    bool is_over;
    struct json_document document;
    struct run_result result;
    struct buffer text;
};

static void present(struct show *show, const struct json *steps)
{
    struct performance performance = {show->done++, steps, &show->document, &show->result};
    show->is_over = !show->attend(show->context, &performance) || show->done == show->count;
}

/* A program's one step prints what it wrote. */
static void present_output(struct show *show)
{
    struct buffer *text = &show->text, *output = &show->result.output;
    text->length = 0;
    put_text(text, "[{\"returned\":null,\"printed\":");
    put_json_bytes(text, buffer_text(output), show->takes->plan->listens ? output->length : 0);
    put_text(text, "}]");
    present(show, run_succeeded(&show->result)
                      ? json_parse(&show->document, text->data, text->length)
                      : NULL);
}

static bool perform_program(struct show *show)
{
    const struct take *take = &show->takes[show->done];
    struct buffer *text = &show->text;
    text->length = 0;
    put_script(text, take->script);
    struct run request = {take->plan->program->command.items, text->data, text->length,
                          .wiring = WIRE_STANDARD};
    if (!run(show->performer, request, (struct load){1, take->script->count}, &show->result))
        return false;
    present_output(show);
    return true;
}

static bool perform_series(struct show *show)
{
    struct buffer *text = &show->text, *output = &show->result.output;
    for (size_t i = 0; i < show->count; i++) {
        put_script(text, show->takes[i].script);
        put_char(text, '\0');
    }
    struct run request = {show->takes->plan->program->series.items, text->data, text->length,
                          .wiring = WIRE_STANDARD};
    bool ran = run(show->performer, request, (struct load){show->count, 0}, &show->result);
    struct buffer all = *output;
    *output = (struct buffer){0};
    for (size_t start = 0; ran && !show->is_over; start += output->length + 1) {
        output->length = 0;
        put_text(output, buffer_text(&all) + LESSER(start, all.length));
        present_output(show);
    }
    buffer_free(&all);
    return ran;
}

static bool perform_at_console(struct show *show)
{
    const struct take *take = &show->takes[show->done];
    struct buffer *text = &show->text, *log = &show->result.log;
    text->length = 0;
    put_typed_game(text, take);
    struct run request = {take->plan->program->command.items, buffer_text(text), text->length,
                          .wiring = WIRE_TERMINAL};
    if (!run(show->performer, request, (struct load){1, take->script->count}, &show->result))
        return false;
    text->length = 0;
    bool is_sound = put_console_steps(text, take, &show->result);
    for (size_t i = 0; !is_sound && i < show->result.output.length; i++)
        put_char(
            log,
            (char)(show->result.output.data[i] == TYPED_MARK ? '\n' : show->result.output.data[i]));
    present(show, is_sound ? json_parse(&show->document, text->data, text->length) : NULL);
    return true;
}

/* Returns the load, with as many moves as their output may need room for. */
static struct load put_requests(struct buffer *out, const struct take *takes, size_t count)
{
    size_t moves = 0;
    for (size_t i = 0; i < count; i++) {
        const struct plan *plan = takes[i].plan;
        if (i == 0 || plan != takes[i - 1].plan)
            put_plan_request(out, plan);
        put_game_request(out, &takes[i]);
        size_t steps = 1 + (size_t)plan->ask_count;
        /* A game may make moves of its own. */
        moves += (takes[i].script->count + 10) * steps * (plan->is_tried ? MOVES_A_HEARD_STEP : 1);
    }
    return (struct load){count, moves};
}

static bool perform_in_driver(struct show *show)
{
    show->text.length = 0;
    struct load load =
        put_requests(&show->text, show->takes + show->done, show->count - show->done);
    if (!run_driver(show->performer, &show->text, load, &show->result))
        return false;
    struct lines lines = {.output = &show->result.output};
    /* A limit that is noticed only after the last reply still falls on the last game. */
    size_t answerable = show->count - (show->result.usage.ending >= OVER_CPU_TIME);
    bool has_loaded = next_line_is(&lines, "\"ready\"") && next_line_is(&lines, "\"loaded\"");
    while (has_loaded && !show->is_over && show->done < answerable && next_line(&lines)) {
        const struct json *steps = json_parse(&show->document, lines.text, lines.length);
        if (!json_is(steps, JSON_ARRAY))
            break;
        present(show, steps);
    }
    if (!show->is_over)
        present(show, NULL);
    return true;
}

bool perform(struct performer *performer, const struct take *takes, size_t count, audience *attend,
             void *context)
{
    struct show show = {.performer = performer,
                        .takes = takes,
                        .count = count,
                        .attend = attend,
                        .context = context,
                        .is_over = count == 0};
    bool ran = true;
    while (ran && !show.is_over)
        ran = takes->plan->shape == SHAPE_CONSOLE ? perform_at_console(&show)
              : performer->plays_series           ? perform_series(&show)
              : takes->plan->program              ? perform_program(&show)
                                                  : perform_in_driver(&show);
    json_document_free(&show.document);
    run_result_free(&show.result);
    buffer_free(&show.text);
    return ran;
}
