/*
 * A group is cut into chunks, each for a fresh process, and chunks run side by side. Where the
 * cuts fall, and which chunks count, never depends on timing, so --jobs cannot change a result.
 *
 * Starting a process is most of a small chunk's cost, so those are first tried in bundles that
 * share one. From that a chunk is believed if it passes, or if its first failure comes again alone.
 * The first try also asks nothing during a game's lead-in, though play may depend on being asked.
 */
#include "grade/verify/schedule.h"

#include <stdlib.h>

#include "base/escape.h"
#include "base/memory.h"
#include "grade/verify/adapt.h"

/* The cheaper a chunk is to start, the smaller, which keeps the cores equally busy. */
enum { PROGRAM_CHUNK = 6, SERIES_CHUNK = 50, DRIVER_CHUNK = 1250 };
enum { CHUNK_MOVES = 60000 };

enum { BUNDLE_GAMES = 120, BUNDLE_MOVES = 6000 };

struct chunk {
    struct group_result *result;
    struct batch_job job;
    size_t moves;
    size_t bundle_size; /* of the bundle that begins here; else 0 */
    atomic_bool was_cut_short;
};

struct schedule {
    const struct build *build;
    const struct verifier *verifier;
    struct group_result *results;
    struct chunk *chunks;
    size_t count, capacity;
    size_t first_large; /* the longest start first, so that the cores finish together */
    atomic_size_t done;
};

static size_t chunk_size(const struct plan *plan)
{
    return !plan->program ? DRIVER_CHUNK : plan_has_series(plan) ? SERIES_CHUNK : PROGRAM_CHUNK;
}

/* A long game goes alone, so that it is not charged for the garbage of another. */
static void cut_into_chunks(struct schedule *schedule, struct group_result *result)
{
    const struct script *games = result->group->cases.items;
    size_t most = chunk_size(&schedule->verifier->plan);
    if (strcmp(result->group->name, GROUP_LARGE) == 0)
        schedule->first_large = schedule->count;
    for (size_t start = 0, end; start < result->total; start = end) {
        size_t moves = games[start].count;
        for (end = start + 1;
             end < result->total && end - start < most && moves + games[end].count <= CHUNK_MOVES;
             end++)
            moves += games[end].count;
        schedule->chunks = must_have_room(schedule->chunks, schedule->count, &schedule->capacity,
                                          sizeof *schedule->chunks);
        schedule->chunks[schedule->count++] =
            (struct chunk){result,
                           {{schedule->verifier, games + start, .count = end - start}, {0}},
                           .moves = moves};
    }
}

static void form_bundles(struct schedule *schedule)
{
    const struct plan *plan = &schedule->verifier->plan;
    struct chunk *first = NULL;
    size_t games = 0, moves = 0;
    for (size_t i = 0; i < schedule->count; i++) {
        struct chunk *chunk = &schedule->chunks[i];
        games += chunk->job.order.count;
        moves += chunk->moves;
        if (!first || games > BUNDLE_GAMES || moves > BUNDLE_MOVES ||
            (plan->program && !plan_has_series(plan)) ||
            strcmp(chunk->result->group->name, GROUP_LARGE) == 0 ||
            strcmp(first->result->group->name, GROUP_LARGE) == 0) {
            first = chunk;
            games = chunk->job.order.count;
            moves = chunk->moves;
        }
        first->bundle_size++;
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

static bool has_passed(const struct batch_job *job)
{
    return job->tally.passed + job->tally.unfit == job->order.count;
}

/* Where running them all again would be slow, only the first game that failed is. */
static bool confirm_failure(struct executor *executor, struct batch_job *job)
{
    struct batch_order order = {job->order.verifier, job->order.games + job->tally.failed_index,
                                .count = 1};
    struct tally alone = {0};
    bool is_confirmed = (order.verifier->plan.program || job->order.skips_lead_ins) &&
                        job->tally.failure.verdict &&
                        job->tally.tried + job->tally.unfit == job->order.count &&
                        !job->order.surveys && batch_run(executor, &order, &alone) &&
                        alone.failure.verdict == job->tally.failure.verdict && !alone.was_cut_short;
    if (is_confirmed)
        ruling_move(&job->tally.failure, &alone.failure);
    ruling_free(&alone.failure);
    return is_confirmed;
}

static bool has_lead_ins(const struct batch_order *order)
{
    return order->verifier->plan.shape == SHAPE_CLASS && order->games[order->count - 1].lead_in > 0;
}

/* Those that it does not settle are left as they were. */
static void try_quickly(struct executor *executor, struct chunk *chunks, size_t count)
{
    const struct batch_order *order = &chunks->job.order;
    if (count < 2 &&
        !(order->count > 1 && (plan_has_series(&order->verifier->plan) || has_lead_ins(order))))
        return;
    struct batch_job *jobs = must_allocate(count, sizeof *jobs);
    for (size_t i = 0; i < count; i++)
        jobs[i] = chunks[i].job;
    jobs->order.skips_lead_ins = count == 1 && has_lead_ins(order);
    executor->uses_series = true;
    batches_run(executor, jobs, count);
    executor->uses_series = false;
    for (size_t i = 0; i < count; i++) {
        if (has_passed(&jobs[i]) || confirm_failure(executor, &jobs[i]))
            chunks[i].job = jobs[i];
        else
            ruling_free(&jobs[i].tally.failure);
    }
    free(jobs);
}

/* False when the host has given up. */
static bool run_alone(struct executor *executor, struct chunk *chunk)
{
    bool is_settled = has_passed(&chunk->job) || chunk->job.tally.failure.verdict;
    bool ran = is_settled || batches_run(executor, &chunk->job, 1);
    chunk->was_cut_short = !ran || chunk->job.tally.was_cut_short;
    return ran;
}

static void run_bundle(void *context, size_t turn)
{
    struct schedule *schedule = context;
    size_t first = (schedule->first_large + turn) % schedule->count;
    const struct host *host = schedule->build->host;
    size_t count = schedule->chunks[first].bundle_size;
    if (count == 0)
        return;
    struct executor executor = executor_of(schedule->build);
    if (!follows_a_cut(schedule, first))
        try_quickly(&executor, &schedule->chunks[first], count);
    for (size_t i = first; i < first + count; i++) {
        if (!follows_a_cut(schedule, i))
            run_alone(&executor, &schedule->chunks[i]);
        host->note_progress(host->context, ++schedule->done, schedule->count);
    }
    executor_stop(&executor);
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

static bool run_examples(struct chunk *examples, const struct build *build, struct refusal *refusal)
{
    struct executor executor = executor_of(build);
    struct tally *tally = &examples->job.tally;
    try_quickly(&executor, examples, 1);
    bool ran = run_alone(&executor, examples);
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
    form_bundles(schedule);
    pool_for_each(schedule->build->host->pool, schedule->count, run_bundle, schedule);
    for (size_t i = 0; i < schedule->count; i++) {
        if (!follows_a_cut(schedule, i))
            add_tally(schedule->chunks[i].result, &schedule->chunks[i].job.tally);
        ruling_free(&schedule->chunks[i].job.tally.failure);
    }
    free(schedule->chunks);
    failures_reduce(schedule->results, group_count, schedule->build, schedule->verifier);
}

bool schedule_run(struct group_result *results, size_t count, const struct build *build,
                  struct verifier *verifier, const struct exam *exam, struct refusal *refusal)
{
    const struct script_list *cases = exam_examples(exam);
    struct chunk examples = {.job.order = {verifier, cases->items, cases->count, .surveys = true}};
    struct schedule schedule = {.build = build, .verifier = verifier, .results = results};
    bool can_go_on = run_examples(&examples, build, refusal);
    bool hangs = exam->is_chosen[0] && examples.job.tally.limit == VERDICT_TLE;
    verifier->conventions = examples.job.tally.conventions;
    for (struct group_result *result = results; can_go_on && result < results + count; result++) {
        if (verifier->plan.program)
            result->total = result->group->program_count;
        if (result->group == exam->suite.groups)
            add_tally(result, &examples.job.tally);
        else if (!group_suits(result->group, verifier))
            result->total = 0;
        else if (!hangs)
            cut_into_chunks(&schedule, result);
    }
    ruling_free(&examples.job.tally.failure);
    if (can_go_on)
        run_groups(&schedule, count);
    return can_go_on;
}
