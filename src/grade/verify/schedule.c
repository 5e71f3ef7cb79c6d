/*
 * A group is cut into chunks, each for a fresh process, and chunks run side by side. Where the
 * cuts fall, and which chunks count, never depends on timing, so --jobs cannot change a result.
 */
#include "grade/verify/schedule.h"

#include <stdlib.h>

#include "base/escape.h"
#include "base/memory.h"
#include "grade/verify/adapt.h"
#include "grade/verify/reduce.h"

enum { PROGRAM_CHUNK = 50, DRIVER_CHUNK = 2000, CHUNK_MOVES = 60000 };

struct chunk {
    struct group_result *result;
    struct batch_order order;
    struct tally tally;
    atomic_bool was_cut_short;
};

struct schedule {
    const struct build *build;
    const struct verifier *verifier;
    struct group_result *results;
    struct chunk *chunks;
    size_t count, capacity;
    atomic_size_t done;
};

static void add_chunk(struct schedule *schedule, struct group_result *result, size_t start,
                      size_t end)
{
    schedule->chunks = must_have_room(schedule->chunks, schedule->count, &schedule->capacity,
                                      sizeof *schedule->chunks);
    schedule->chunks[schedule->count++] = (struct chunk){
        .result = result,
        .order = {schedule->verifier, result->group->cases.items + start, .count = end - start}};
}

/* A long game goes alone, so that it is not charged for the garbage of another. */
static void cut_into_chunks(struct schedule *schedule, struct group_result *result)
{
    const struct script *games = result->group->cases.items;
    size_t most = schedule->verifier->plan.program ? PROGRAM_CHUNK : DRIVER_CHUNK;
    for (size_t start = 0, end; start < result->total; start = end) {
        size_t moves = games[start].count;
        for (end = start + 1; end < result->total && end - start < most; end++)
            if ((moves += games[end].count) > CHUNK_MOVES)
                break;
        add_chunk(schedule, result, start, end);
    }
}

static bool follows_a_cut(const struct schedule *schedule, size_t index)
{
    const struct chunk *chunks = schedule->chunks;
    for (size_t i = index; i-- > 0 && chunks[i].result == chunks[index].result;)
        if (chunks[i].was_cut_short)
            return true;
    return false;
}

static bool passes_as_a_series(struct executor *executor, struct chunk *chunk)
{
    const struct plan *plan = &chunk->order.verifier->plan;
    if (!plan_has_series(plan) || chunk->order.count < 2)
        return false;
    executor->uses_series = true;
    bool passes =
        batch_run(executor, &chunk->order, &chunk->tally) && !chunk->tally.failure.verdict;
    executor->uses_series = false;
    if (!passes) {
        ruling_free(&chunk->tally.failure);
        chunk->tally = (struct tally){0};
    }
    return passes;
}

static void run_chunk(void *context, size_t index)
{
    struct schedule *schedule = context;
    const struct host *host = schedule->build->host;
    struct chunk *chunk = &schedule->chunks[index];
    if (!follows_a_cut(schedule, index)) {
        struct executor executor = executor_of(schedule->build);
        bool ran = passes_as_a_series(&executor, chunk) ||
                   batch_run(&executor, &chunk->order, &chunk->tally);
        chunk->was_cut_short = !ran || chunk->tally.was_cut_short;
        executor_stop(&executor);
    }
    host->note_progress(host->context, ++schedule->done, schedule->count);
}

/* Takes over the tally's failure. A failure outranks what could not be judged. */
static void add_tally(struct group_result *result, struct tally *tally)
{
    result->passed += tally->passed;
    result->total -= tally->unfit;
    result->cpu_ms = GREATER(result->cpu_ms, tally->cpu_ms);
    result->memory_kib = GREATER(result->memory_kib, tally->memory_kib);
    if (tally->unread && !tally->failure.verdict) {
        tally->failure.verdict = VERDICT_NG;
        put_text(&tally->failure.reason, RIGHT_SO_FAR);
        put_visible(&tally->failure.reason, tally->unread);
    }
    if (tally->failure.verdict && !group_failed(result))
        ruling_move(&result->failure, &tally->failure);
    result->verdict = result->total > 0 ? result->failure.verdict : VERDICT_SKIP;
}

static void reduce_group(void *context, size_t index)
{
    struct schedule *schedule = context;
    struct group_result *result = &schedule->results[index];
    if (group_failed(result))
        failure_reduce(&result->failure, schedule->build, schedule->verifier);
}

static bool run_examples(struct chunk *examples, const struct build *build, struct refusal *refusal)
{
    struct executor executor = executor_of(build);
    struct tally *tally = &examples->tally;
    bool ran =
        passes_as_a_series(&executor, examples) || batch_run(&executor, &examples->order, tally);
    executor_stop(&executor);
    if (tally->start_error && build->language)
        return refuse_toolchain(refusal,
                                "cannot start the program: ", strerror(tally->start_error));
    if (tally->start_error)
        return refuse_with(refusal, VERDICT_NG, "cannot start it: ", strerror(tally->start_error));
    if (tally->failure.verdict == VERDICT_NG)
        return refuse_with(refusal, VERDICT_NG, buffer_text(&tally->failure.reason), "");
    return ran;
}

static void run_groups(struct schedule *schedule, size_t group_count)
{
    struct pool *pool = schedule->build->host->pool;
    pool_for_each(pool, schedule->count, run_chunk, schedule);
    for (size_t i = 0; i < schedule->count; i++) {
        if (!follows_a_cut(schedule, i))
            add_tally(schedule->chunks[i].result, &schedule->chunks[i].tally);
        ruling_free(&schedule->chunks[i].tally.failure);
    }
    free(schedule->chunks);
    pool_for_each(pool, group_count, reduce_group, schedule);
}

bool schedule_run(struct group_result *results, size_t count, const struct build *build,
                  struct verifier *verifier, const struct exam *exam, struct refusal *refusal)
{
    const struct script_list *cases = exam_examples(exam);
    struct chunk examples = {.order = {verifier, cases->items, cases->count, .surveys = true}};
    struct schedule schedule = {.build = build, .verifier = verifier, .results = results};
    bool can_go_on = run_examples(&examples, build, refusal);
    bool hangs = exam->is_chosen[0] && examples.tally.limit == VERDICT_TLE;
    verifier->conventions = examples.tally.conventions;
    for (struct group_result *result = results; can_go_on && result < results + count; result++) {
        if (verifier->plan.program)
            result->total = result->group->program_count;
        if (result->group == exam->suite.groups)
            add_tally(result, &examples.tally);
        else if (!group_suits(result->group, verifier))
            result->total = 0;
        else if (!hangs)
            cut_into_chunks(&schedule, result);
    }
    ruling_free(&examples.tally.failure);
    if (can_go_on)
        run_groups(&schedule, count);
    return can_go_on;
}
