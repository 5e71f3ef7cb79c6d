#include "grade/execute/execute.h"

#include "grade/execute/console.h"
#include "output/canonical.h"

/* What may be written for each move: an answer, or else whole objects and boards. */
enum { STATEMENT_BYTES = 4 * MAX_ANSWER, OWN_FORM_BYTES = 32 << 10, MOST_OUTPUT = 256 << 20 };

struct executor executor_of(const struct build *build)
{
    return (struct executor){
        .build = build, .runner = runner_pool_take(&build->account->runners, &build->bench.site)};
}

void executor_stop(struct executor *executor)
{
    runner_pool_return(&executor->build->account->runners, executor->runner);
}

static struct limits limits_for(const struct executor *executor, const struct request *requests,
                                size_t count)
{
    const struct settings *settings = executor->build->settings;
    int64_t cpu_ms = build_time_limit(executor->build), idle_ms = 2 * cpu_ms + 1000,
            output_bytes = 1 << 20;
    int64_t total_ms = budget_grant(&executor->build->account->budget, settings, cpu_ms, count);
    if (executor->cpu_ms > 0 && executor->cpu_ms < cpu_ms) {
        idle_ms = idle_ms * executor->cpu_ms / cpu_ms;
        cpu_ms = executor->cpu_ms;
    }
    for (size_t i = 0; i < count; i++)
        output_bytes += (int64_t)requests[i].game->count *
                        (requests[i].plan->is_statement_form ? STATEMENT_BYTES : OWN_FORM_BYTES);
    return (struct limits){.cpu_ms = cpu_ms,
                           .idle_ms = idle_ms,
                           .total_ms = count > 0 ? total_ms : INT64_MAX,
                           .memory_kib = settings->memory_mib * 1024,
                           .output_bytes =
                               count > 0 ? LESSER(output_bytes, MOST_OUTPUT) : MOST_OUTPUT,
                           .file_bytes = SCRATCH_BYTES};
}

/* Our folders have random names, which mean nothing to a reader and differ from run to run. */
static void shorten_our_paths(struct run_result *result, const struct executor *executor)
{
    const struct build *build = executor->build;
    const char *folders[] = {build->folder, build->bench.env.shared, executor->runner.scratch};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        make_paths_relative(&result->output, folders[i]);
        make_paths_relative(&result->log, folders[i]);
    }
}

/* Runs a process that is to serve these requests. */
static bool run_for(struct executor *executor, struct run run, const struct request *requests,
                    size_t count, struct run_result *result)
{
    const struct build *build = executor->build;
    if (build->account->budget.is_spent) {
        result->usage = (struct usage){.ending = OVER_TOTAL_TIME};
        result->output.length = result->log.length = 0;
        return true;
    }
    run.limits = limits_for(executor, requests, count);
    run.zygote = build->bench.env.zygote.items;
    if (count > 0)
        run.seed = requests->plan->shape == SHAPE_CONSOLE ? 1 : requests->game->seed;
    bool ran = host_run(build->host, &executor->runner, &run, result);
    budget_charge(&build->account->budget, result->usage);
    shorten_our_paths(result, executor);
    return ran;
}

static struct run driver_run(const struct executor *executor, const struct buffer *input)
{
    return (struct run){executor->build->bench.env.driver.items, input->data, input->length,
                        .wiring = WIRE_ASIDE};
}

bool execute_in_driver(struct executor *executor, const struct buffer *input,
                       struct run_result *result)
{
    return run_for(executor, driver_run(executor, input), NULL, 0, result);
}

bool lines_next(struct lines *lines)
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

bool lines_next_is(struct lines *lines, const char *text)
{
    return lines_next(lines) && lines->length == strlen(text) &&
           memcmp(lines->text, text, lines->length) == 0;
}

struct execution {
    struct executor *executor;
    const struct request *first, *next, *end;
    observer *observe;
    void *context;
    struct recording recording;
    struct run_result result;
    struct buffer input;
};

static struct recording *begin_recording(struct execution *execution)
{
    recording_reset(&execution->recording, execution->next->plan, execution->next->game);
    return &execution->recording;
}

static void deliver(struct execution *execution)
{
    recording_share_out(&execution->recording);
    size_t index = (size_t)(execution->next++ - execution->first);
    if (!execution->observe(execution->context, index, &execution->recording, &execution->result))
        execution->next = execution->end;
}

static void deliver_output(struct execution *execution)
{
    struct recording *recording = begin_recording(execution);
    struct run_result *result = &execution->result;
    recording->is_broken_off = !run_succeeded(result) && result->usage.ending != ENDED_WAITING;
    if (recording->plan->shape == SHAPE_CONSOLE)
        recording_take_run(recording, result, execution->executor->build->language);
    else if (!recording->plan->is_statement_form)
        recording_take_output(recording, GREATER(recording->game->count, 1) - 1,
                              result->output.data, result->output.length);
    deliver(execution);
}

static void put_program_input(struct buffer *out, const struct request *request)
{
    if (request->plan->shape == SHAPE_CONSOLE)
        put_typed_game(out, request->plan, request->game);
    else if (!request->game->seed)
        put_script(out, &request->game->script);
}

static struct strvec command_for(const struct request *request)
{
    struct occasion at = {request->plan->interface, request->game, 0};
    struct strvec command = {0};
    strvec_add_all(&command, (const char *const *)request->plan->program->command.items);
    INTERFACE_FOR_EACH (line, at.interface) {
        if (line->keyword != LINE_ARGUMENT)
            continue;
        struct buffer argument = {0};
        put_data_as_text(&argument, line->value, &at);
        strvec_take(&command, buffer_text(&argument));
    }
    return command;
}

static bool run_program(struct execution *execution)
{
    const struct request *request = execution->next;
    struct buffer *input = &execution->input;
    struct strvec command = command_for(request);
    put_program_input(input, request);
    bool has_terminal = request->plan->shape == SHAPE_CONSOLE || request->game->seed;
    struct run run = {command.items, buffer_text(input), input->length,
                      .wiring = has_terminal ? WIRE_TERMINAL : WIRE_STANDARD};
    bool ran = run_for(execution->executor, run, request, 1, &execution->result);
    if (ran)
        deliver_output(execution);
    strvec_free(&command);
    return ran;
}

static const struct strvec *series_of(const struct plan *plan)
{
    return plan->shape == SHAPE_CONSOLE ? &plan->program->typed_series : &plan->program->series;
}

/* A series has one command line for all of its games. */
bool plan_has_series(const struct plan *plan)
{
    return plan->program && series_of(plan)->count > 0 &&
           !interface_find(plan->interface, LINE_ARGUMENT);
}

/* Gives each game its own output and ending, as far as the process got, and one game at least. */
static void deliver_series(struct execution *execution, const char *text, const char *end)
{
    struct run_result *result = &execution->result;
    struct usage whole = result->usage;
    for (const char *mark = text; mark && execution->next < execution->end;) {
        mark = memchr(text, '\0', (size_t)(end - text));
        bool has_letter = mark && mark + 1 < end && execution->next->plan->shape == SHAPE_CONSOLE;
        result->output.length = result->log.length = 0;
        put_bytes(&result->output, text, (size_t)((mark ? mark : end) - text));
        result->usage = whole;
        result->usage.code |= !mark;
        if (has_letter) {
            result->usage.ending = mark[1] == 'w' ? ENDED_WAITING : ENDED_BY_EXIT;
            result->usage.code = mark[1] == 'x';
        }
        deliver_output(execution);
        text = mark ? mark + 1 + has_letter : end;
    }
}

static bool run_series(struct execution *execution)
{
    struct buffer *input = &execution->input;
    for (const struct request *request = execution->next; request < execution->end; request++) {
        put_program_input(input, request);
        put_char(input, '\0');
    }
    struct run run = {series_of(execution->next->plan)->items, input->data, input->length,
                      .wiring = WIRE_STANDARD};
    if (!run_for(execution->executor, run, execution->next,
                 (size_t)(execution->end - execution->next), &execution->result))
        return false;
    struct buffer all = execution->result.output;
    execution->result.output = (struct buffer){0};
    const char *text = buffer_text(&all);
    deliver_series(execution, text, text + all.length);
    buffer_free(&all);
    return true;
}

static bool run_driver(struct execution *execution)
{
    struct run_result *result = &execution->result;
    for (const struct request *request = execution->next; request < execution->end; request++) {
        if (request == execution->next || request->plan != request[-1].plan)
            put_text(&execution->input, request->plan->request);
        put_game_request(&execution->input, request->plan, request->game);
    }
    if (!run_for(execution->executor, driver_run(execution->executor, &execution->input),
                 execution->next, (size_t)(execution->end - execution->next), result))
        return false;
    struct lines lines = {.output = &result->output};
    /* A limit that is noticed only after the last reply still falls on the last game. */
    const struct request *answered = execution->end - (result->usage.ending >= OVER_CPU_TIME);
    if (lines_next_is(&lines, "\"ready\"") && lines_next_is(&lines, "\"loaded\""))
        while (execution->next < answered && lines_next(&lines) &&
               recording_take_reply(begin_recording(execution), lines.text, lines.length))
            deliver(execution);
    if (execution->next < execution->end) {
        begin_recording(execution)->is_broken_off = true;
        deliver(execution);
    }
    return true;
}

bool execute(struct executor *executor, const struct request *requests, size_t count,
             observer *observe, void *context)
{
    struct execution execution = {executor, requests, requests,    requests + count,
                                  observe,  context,  .input = {0}};
    bool ran = true;
    while (ran && execution.next < execution.end) {
        const struct plan *plan = execution.next->plan;
        execution.input.length = 0;
        ran = !plan->program                                   ? run_driver(&execution)
              : executor->uses_series && plan_has_series(plan) ? run_series(&execution)
                                                               : run_program(&execution);
    }
    recording_free(&execution.recording);
    run_result_free(&execution.result);
    buffer_free(&execution.input);
    return ran;
}
