#include "grade/verify/reduce.h"

#include "suite/shrink.h"

/* A driver or a series takes many games in one run, and any other program one. */
enum { SHARED_RUNS = 16, DRIVER_GAMES_A_RUN = 300, SERIES_GAMES_A_RUN = 30, SINGLE_RUNS = 40 };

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

void failure_reduce(struct ruling *failure, const struct build *build,
                    const struct verifier *verifier)
{
    struct reduction reduction = {
        .verifier = verifier, .executor = executor_of(build), .verdict = failure->verdict};
    if (!verdict_is_limit(reduction.verdict) && !shrink_failure(failure, &reduction) &&
        !verifier->plan.program)
        run_alone(failure, &reduction);
    ruling_free(&reduction.latest);
    executor_stop(&reduction.executor);
}
