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

static void adopt_outcome(struct failure *failure, struct reduction *reduction)
{
    outcome_free(&failure->outcome);
    failure->outcome = reduction->outcome;
    reduction->outcome = (struct outcome){0};
}

/* The moves after the first wrong answer seldom matter, and that cut needs no search. */
static bool cut_tail(struct script *script, const struct outcome *outcome,
                     struct reduction *reduction)
{
    struct script head = *script;
    head.count = outcome->difference.move_number;
    if (head.count == 0 || head.count >= script->count || probe(reduction, &head, 1) != 0)
        return false;
    script->count = head.count;
    return true;
}

static void shrink_failure(struct failure *failure, struct reduction *reduction)
{
    const struct submission *submission = reduction->submission;
    bool is_program = submission->entry.shape == SHAPE_PROGRAM;
    struct shrinker shrinker = {probe, reduction, is_program ? 1 : DRIVER_GAMES_A_RUN,
                                is_program ? PROGRAM_RUNS : DRIVER_RUNS,
                                submission->grader->outcome_only};
    if (cut_tail(&failure->script, &failure->outcome, reduction))
        adopt_outcome(failure, reduction);
    struct script shorter = script_copy(&failure->script);
    /* A game that a driver ran among others must be seen to fail alone. */
    if (shrink(&shrinker, &shorter) && (is_program || probe(reduction, &shorter, 1) == 0)) {
        adopt_outcome(failure, reduction);
        script_free(&failure->script);
        failure->script = shorter;
    } else {
        script_free(&shorter);
    }
}

void failure_reduce(struct failure *failure, const struct submission *submission)
{
    struct reduction reduction = {
        submission, {.site = &submission->site}, failure->outcome.verdict, {0}};
    if (verdict_is_limit(reduction.verdict))
        return;
    if (submission->entry.shape == SHAPE_PROGRAM) {
        shrink_failure(failure, &reduction);
    } else {
        struct trial alone = {.games = &failure->script, .count = 1};
        failure->needs_other_games =
            trial_run(&alone, submission, &reduction.runner) && alone.passed;
        reduction.outcome = alone.failure;
        if (alone.failure.verdict == reduction.verdict) {
            adopt_outcome(failure, &reduction);
            shrink_failure(failure, &reduction);
        }
    }
    outcome_free(&reduction.outcome);
    runner_stop(&reduction.runner);
}
