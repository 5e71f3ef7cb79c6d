/*
 * A group is cut into chunks, each with a keeper of its own, and chunks run side by side. Where the
 * cuts fall, and which chunks count, never depends on timing, so --jobs cannot change a result.
 */
#include "grade/rubric.h"

#include <stdlib.h>

#include "base/memory.h"
#include "grade/reduce.h"

enum { PROGRAM_CHUNK = 50, DRIVER_CHUNK = 2000, CHUNK_MOVES = 60000 };

struct chunk {
    struct group_result *result;
    struct trial trial;
    atomic_bool was_cut_short;
};

struct rubric {
    const struct submission *submission;
    struct grade *grade;
    struct chunk *chunks;
    size_t count, capacity;
    atomic_size_t done;
};

static void add_chunk(struct rubric *rubric, struct group_result *result, struct trial trial)
{
    rubric->chunks =
        must_have_room(rubric->chunks, rubric->count, &rubric->capacity, sizeof *rubric->chunks);
    rubric->chunks[rubric->count++] = (struct chunk){result, trial, false};
}

/* A long game goes alone, so that it is not charged for the garbage of another. */
static void cut_into_chunks(struct rubric *rubric, struct group_result *result)
{
    const struct script *games = result->group->cases.items;
    size_t most = rubric->submission->entry.shape == SHAPE_PROGRAM ? PROGRAM_CHUNK : DRIVER_CHUNK;
    for (size_t start = 0, end; start < result->total; start = end) {
        size_t moves = games[start].count;
        for (end = start + 1; end < result->total && end - start < most; end++)
            if ((moves += games[end].count) > CHUNK_MOVES)
                break;
        add_chunk(rubric, result, (struct trial){.games = games + start, .count = end - start});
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

static void run_chunk(void *context, size_t index)
{
    struct rubric *rubric = context;
    const struct grader *grader = rubric->submission->grader;
    struct chunk *chunk = &rubric->chunks[index];
    if (!follows_a_cut(rubric, index)) {
        struct runner runner = {.site = &rubric->submission->site};
        bool ran = trial_run(&chunk->trial, rubric->submission, &runner);
        chunk->was_cut_short = !ran || chunk->trial.was_cut_short;
        runner_stop(&runner);
    }
    grader->note_progress(grader->context, ++rubric->done, rubric->count);
}

/* Takes over the trial's failure. */
static void add_trial(struct group_result *result, struct trial *trial)
{
    result->passed += trial->passed;
    result->cpu_ms = GREATER(result->cpu_ms, trial->cpu_ms);
    result->memory_kib = GREATER(result->memory_kib, trial->memory_kib);
    if (group_failed(result))
        return;
    result->verdict = trial->failure.verdict;
    if (group_failed(result)) {
        result->failure.outcome = trial->failure;
        result->failure.script = script_copy(&trial->games[trial->failed_index]);
        trial->failure = (struct outcome){0};
    }
}

static void reduce_group(void *context, size_t index)
{
    struct rubric *rubric = context;
    struct group_result *result = &rubric->grade->groups[index];
    if (group_failed(result))
        failure_reduce(&result->failure, rubric->submission);
}

void rubric_run(const struct submission *submission, struct grade *grade, struct trial *examples)
{
    const struct grader *grader = submission->grader;
    struct rubric rubric = {.submission = submission, .grade = grade};
    bool hangs = grader->is_chosen[0] && examples->limit == VERDICT_TLE;
    for (size_t i = 0; i < grade->group_count; i++) {
        struct group_result *result = &grade->groups[i];
        if (submission->entry.shape == SHAPE_PROGRAM)
            result->total = result->group->program_count;
        if (result->group == grader->suite.groups)
            add_trial(result, examples);
        else if (!hangs)
            cut_into_chunks(&rubric, result);
    }
    pool_for_each(grader->pool, rubric.count, run_chunk, &rubric);
    for (size_t i = 0; i < rubric.count; i++) {
        if (!follows_a_cut(&rubric, i))
            add_trial(rubric.chunks[i].result, &rubric.chunks[i].trial);
        outcome_free(&rubric.chunks[i].trial.failure);
    }
    free(rubric.chunks);
    pool_for_each(grader->pool, grade->group_count, reduce_group, &rubric);
}
