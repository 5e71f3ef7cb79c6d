/* Turns the groups' first failures into those that are reported. */
#include "grade/verify/schedule.h"

#include "grade/verify/adapt.h"
#include "suite/shrink.h"

/* A driver or a series takes many games in one run, and any other program one. */
enum { SHARED_RUNS = 16, DRIVER_GAMES_A_RUN = 300, SERIES_GAMES_A_RUN = 30, SINGLE_RUNS = 40 };

/* Shrinking is most of the time that a wrong solution takes, so short games are left whole. */
enum { MOST_MOVES_UNSHRUNK = 20 };

struct reduction {
    const struct verifier *verifier;
    struct executor executor;
    enum verdict verdict;
    struct ruling latest; /* on the last game that failed in the same way */
};

static int probe(void *context, const struct script *games, size_t count)
{
    struct reduction *reduction = context;
    struct batch_order order = {reduction->verifier, games, count, reduction->verdict,
                                .is_verbatim = true};
    struct tally tally = {0};
    bool ran = batch_run(&reduction->executor, &order, &tally);
    if (!tally.failure.verdict)
        return !ran || tally.limit ? SHRINK_GIVE_UP : SHRINK_NONE; /* limits are slow to reach */
    ruling_move(&reduction->latest, &tally.failure);
    return (int)tally.failed_index;
}

static bool shrink_failure(struct ruling *failure, struct reduction *reduction)
{
    const struct plan *plan = &reduction->verifier->plan;
    size_t games = !plan->program          ? DRIVER_GAMES_A_RUN
                   : plan_has_series(plan) ? SERIES_GAMES_A_RUN
                                           : 1;
    struct shrinker shrinker = {.probe = probe,
                                .context = reduction,
                                .games_a_probe = games,
                                .probes_left = games > 1 ? SHARED_RUNS : SINGLE_RUNS,
                                .first_wrong_move = failure->difference.move_number,
                                .played_moves_only =
                                    reduction->executor.build->settings->outcome_only};
    struct script shorter = script_copy(&failure->script);
    reduction->executor.uses_series = true;
    bool shrunk = shrink(&shrinker, &shorter);
    reduction->executor.uses_series = false;
    /* A game that was run among others must be seen to fail alone. */
    shrunk = shrunk && (games == 1 || probe(reduction, &shorter, 1) == 0);
    script_free(&shorter);
    if (shrunk)
        ruling_move(failure, &reduction->latest);
    return shrunk;
}

/* This also leaves only that game's prints in the log. */
static void run_alone(struct ruling *failure, struct reduction *reduction)
{
    struct batch_order order = {reduction->verifier, &failure->script, 1, .is_verbatim = true};
    struct tally alone = {0};
    batch_run(&reduction->executor, &order, &alone);
    failure->needs_other_games = alone.passed > 0;
    if (alone.failure.verdict == reduction->verdict)
        ruling_move(failure, &alone.failure);
    ruling_free(&alone.failure);
}

/* A wrong result in a fair game says more than a crash on a bad attempt. */
static bool is_better_shown(const struct group_result *result, const struct group_result *best)
{
    const struct ruling *a = &result->failure, *b = &best->failure;
    if (result->verdict != best->verdict)
        return result->verdict == VERDICT_WA && best->verdict == VERDICT_RE &&
               !a->needs_other_games && has_bad_attempt(&b->script) && !has_bad_attempt(&a->script);
    if (a->needs_other_games != b->needs_other_games)
        return b->needs_other_games;
    if (has_bad_attempt(&a->script) != has_bad_attempt(&b->script))
        return has_bad_attempt(&b->script);
    return a->script.count < b->script.count;
}

const struct group_result *failure_to_show(const struct group_result *results, size_t count)
{
    const struct group_result *best = NULL;
    FOR_EACH_OF (const struct group_result, each, results, count)
        if (group_failed(each) && (!best || is_better_shown(each, best)))
            best = each;
    return best;
}

struct reductions {
    struct group_result *results;
    const struct group_result *shown;
    const struct build *build;
    const struct verifier *verifier;
};

static void reduce_group(void *context, size_t index)
{
    const struct reductions *all = context;
    struct group_result *result = &all->results[index];
    if (!group_failed(result) || verdict_is_limit(result->failure.verdict))
        return;
    struct reduction reduction = {all->verifier, executor_of(all->build),
                                  .verdict = result->failure.verdict};
    bool is_worth_it = result == all->shown || result->failure.script.count > MOST_MOVES_UNSHRUNK;
    if (!(is_worth_it && shrink_failure(&result->failure, &reduction)) &&
        !all->verifier->plan.program)
        run_alone(&result->failure, &reduction);
    ruling_free(&reduction.latest);
    executor_stop(&reduction.executor);
}

void failures_reduce(struct group_result *results, size_t count, const struct build *build,
                     const struct verifier *verifier)
{
    struct reductions all = {results, failure_to_show(results, count), build, verifier};
    pool_for_each(build->host->pool, count, reduce_group, &all);
}
