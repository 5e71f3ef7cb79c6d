#include "grade/reduce.h"

#include "suite/shrink.h"

/* A driver takes many games in one run, and a program one. */
enum { DRIVER_RUNS = 16, DRIVER_GAMES_A_RUN = 300, PROGRAM_RUNS = 40 };

struct reduction {
    const struct submission *submission;
    struct runner runner;
    enum verdict verdict;
    struct outcome outcome; /* of the last game that failed in the same way */
};

static int probe(void *context, const struct script *games, size_t count)
{
    struct reduction *reduction = context;
    struct trial trial = {.games = games, .count = count, .sought = reduction->verdict};
    bool ran = trial_run(&trial, reduction->submission, &reduction->runner);
    if (!trial.failure.verdict)
        return !ran || trial.limit ? SHRINK_GIVE_UP : SHRINK_NONE; /* limits are slow to reach */
    outcome_free(&reduction->outcome);
    reduction->outcome = trial.failure;
    return (int)trial.failed_index;
}

static bool is_program(const struct reduction *reduction)
{
    return reduction->submission->entry.shape == SHAPE_PROGRAM;
}

/* Takes over `outcome`. */
static void replace_outcome(struct failure *failure, struct outcome *outcome)
{
    outcome_free(&failure->outcome);
    failure->outcome = *outcome;
    *outcome = (struct outcome){0};
}

static bool shrink_failure(struct failure *failure, struct reduction *reduction)
{
    struct shrinker shrinker = {.probe = probe,
                                .context = reduction,
                                .games_a_probe = is_program(reduction) ? 1 : DRIVER_GAMES_A_RUN,
                                .probes_left = is_program(reduction) ? PROGRAM_RUNS : DRIVER_RUNS,
                                .first_wrong_move = failure->outcome.difference.move_number,
                                .played_moves_only = reduction->submission->grader->outcome_only};
    struct script shorter = script_copy(&failure->script);
    /* A game that a driver ran among others must be seen to fail alone. */
    bool shrunk = shrink(&shrinker, &shorter) &&
                  (is_program(reduction) || probe(reduction, &shorter, 1) == 0);
    script_free(shrunk ? &failure->script : &shorter);
    if (shrunk) {
        failure->script = shorter;
        replace_outcome(failure, &reduction->outcome);
    }
    return shrunk;
}

/* This also leaves only that game's prints in the log. */
static void run_alone(struct failure *failure, struct reduction *reduction)
{
    struct trial alone = {.games = &failure->script, .count = 1};
    trial_run(&alone, reduction->submission, &reduction->runner);
    failure->needs_other_games = alone.passed > 0;
    if (alone.failure.verdict == reduction->verdict)
        replace_outcome(failure, &alone.failure);
    outcome_free(&alone.failure);
}

void failure_reduce(struct failure *failure, const struct submission *submission)
{
    struct reduction reduction = {.submission = submission,
                                  .runner.site = &submission->site,
                                  .verdict = failure->outcome.verdict};
    if (!verdict_is_limit(reduction.verdict) && !shrink_failure(failure, &reduction) &&
        !is_program(&reduction))
        run_alone(failure, &reduction);
    outcome_free(&reduction.outcome);
    runner_stop(&reduction.runner);
}
