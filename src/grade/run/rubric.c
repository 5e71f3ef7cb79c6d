/*
 * A group is cut into chunks, each for a fresh process, and chunks run side by side. Where the
 * cuts fall, and which chunks count, never depends on timing, so --jobs cannot change a result.
 */
#include "grade/run/rubric.h"

#include <stdlib.h>

#include "base/memory.h"
#include "grade/reading/adapt.h"
#include "grade/run/reduce.h"

enum { PROGRAM_CHUNK = 50, DRIVER_CHUNK = 2000, CHUNK_MOVES = 60000 };

struct chunk {
    struct group_result *result;
    struct batch_order order;
    struct tally tally;
    atomic_bool was_cut_short;
};

struct rubric {
    const struct build *build;
    const struct entry *entry;
    struct grade *grade;
    struct chunk *chunks;
    size_t count, capacity;
    atomic_size_t done;
};

static void add_chunk(struct rubric *rubric, struct group_result *result, size_t start, size_t end)
{
    rubric->chunks =
        must_have_room(rubric->chunks, rubric->count, &rubric->capacity, sizeof *rubric->chunks);
    rubric->chunks[rubric->count++] = (struct chunk){
        .result = result,
        .order = {rubric->entry, result->group->cases.items + start, .count = end - start}};
}

/* A long game goes alone, so that it is not charged for the garbage of another. */
static void cut_into_chunks(struct rubric *rubric, struct group_result *result)
{
    const struct script *games = result->group->cases.items;
    size_t most = rubric->entry->plan.program ? PROGRAM_CHUNK : DRIVER_CHUNK;
    for (size_t start = 0, end; start < result->total; start = end) {
        size_t moves = games[start].count;
        for (end = start + 1; end < result->total && end - start < most; end++)
            if ((moves += games[end].count) > CHUNK_MOVES)
                break;
        add_chunk(rubric, result, start, end);
    }
}

static bool follows_a_cut(const struct rubric *rubric, size_t index)
{
    const struct chunk *chunks = rubric->chunks;
    for (size_t i = index; i-- > 0 && chunks[i].result == chunks[index].result;)
        if (chunks[i].was_cut_short)
            return true;
    return false;
}

static bool passes_as_a_series(struct performer *performer, struct chunk *chunk)
{
    const struct plan *plan = &chunk->order.entry->plan;
    if (plan->shape != SHAPE_PROGRAM || plan->program->series.count == 0 || chunk->order.count < 2)
        return false;
    performer->plays_series = true;
    bool passes =
        batch_run(performer, &chunk->order, &chunk->tally) && !chunk->tally.failure.verdict;
    performer->plays_series = false;
    if (!passes) {
        ruling_free(&chunk->tally.failure);
        chunk->tally = (struct tally){0};
    }
    return passes;
}

static void run_chunk(void *context, size_t index)
{
    struct rubric *rubric = context;
    const struct host *host = rubric->build->host;
    struct chunk *chunk = &rubric->chunks[index];
    if (!follows_a_cut(rubric, index)) {
        struct performer performer = performer_of(rubric->build);
        bool ran = passes_as_a_series(&performer, chunk) ||
                   batch_run(&performer, &chunk->order, &chunk->tally);
        chunk->was_cut_short = !ran || chunk->tally.was_cut_short;
        performer_stop(&performer);
    }
    host->note_progress(host->context, ++rubric->done, rubric->count);
}

/* Takes over the tally's failure. A failure outranks what could not be judged. */
static void add_tally(struct group_result *result, struct tally *tally)
{
    result->passed += tally->passed - tally->untold;
    result->total -= tally->unfit;
    result->cpu_ms = GREATER(result->cpu_ms, tally->cpu_ms);
    result->memory_kib = GREATER(result->memory_kib, tally->memory_kib);
    if (tally->untold > 0 && !tally->failure.verdict) {
        tally->failure.verdict = VERDICT_NG;
        put_text(&tally->failure.reason, "right as far as it could be read; nothing tells a draw");
    }
    if (tally->failure.verdict && !group_failed(result))
        ruling_move(&result->failure, &tally->failure);
    result->verdict = result->total > 0 ? result->failure.verdict : VERDICT_SKIP;
}

static void reduce_group(void *context, size_t index)
{
    struct rubric *rubric = context;
    struct group_result *result = &rubric->grade->groups[index];
    if (group_failed(result))
        failure_reduce(&result->failure, rubric->build, rubric->entry);
}

void rubric_run(const struct build *build, const struct entry *entry, struct tally *examples,
                struct grade *grade)
{
    struct rubric rubric = {.build = build, .entry = entry, .grade = grade};
    bool hangs = grade->exam->is_chosen[0] && examples->limit == VERDICT_TLE;
    for (size_t i = 0; i < grade->group_count; i++) {
        struct group_result *result = &grade->groups[i];
        if (entry->plan.program)
            result->total = result->group->program_count;
        if (result->group == grade->exam->suite.groups)
            add_tally(result, examples);
        else if (entry->reading && !group_suits(result->group, entry->reading))
            result->total = 0;
        else if (!hangs)
            cut_into_chunks(&rubric, result);
    }
    pool_for_each(build->host->pool, rubric.count, run_chunk, &rubric);
    for (size_t i = 0; i < rubric.count; i++) {
        if (!follows_a_cut(&rubric, i))
            add_tally(rubric.chunks[i].result, &rubric.chunks[i].tally);
        ruling_free(&rubric.chunks[i].tally.failure);
    }
    free(rubric.chunks);
    pool_for_each(build->host->pool, grade->group_count, reduce_group, &rubric);
}
