#include "grade/verify/batch.h"

#include <stdlib.h>

#include "base/memory.h"
#include "grade/verify/adapt.h"
#include "grade/verify/claims.h"
#include "grade/verify/ending.h"

/* A driver that has died is started again for the games that are left, but that is slow. */
enum { MOST_RESTARTS = 25 };

/* Where a request's game came from. */
struct origin {
    struct batch_job *job;
    size_t index;
};

/* What the observer of an execution keeps between games. */
struct batch_judge {
    const struct build *build;
    struct origin *origins;
    const struct batch_order *order; /* these two are of the game in hand */
    struct tally *tally;
    size_t restarts;
    struct buffer answers;
};

static void judge_answers(struct batch_judge *judge, const struct recording *recording,
                          const struct run_result *run, struct ruling *ruling)
{
    const struct plan *plan = recording->plan;
    const struct script *script = &recording->game->script;
    const struct buffer *answers = plan->program ? &run->output : &judge->answers;
    const struct observation *start = recording_failed_start(recording);
    struct tally *tally = judge->tally;
    judge->answers.length = 0;
    const struct observation *failed =
        start || plan->program ? start : put_returned_answers(&judge->answers, recording);
    if (judge->order->surveys)
        survey_answers(&tally->survey, script->setup.game, answers);
    if (failed) {
        size_t slot = start ? (size_t)(start - recording->start) : plan->move_slot;
        rule_on_raise(ruling, judge->build, plan->interface, plan->slots[slot].line,
                      failed->raised);
        tally->own_raises += !observation_raised(failed, " runtime memory ");
        return;
    }
    unsigned left =
        rule_on_answers(ruling, script, answers, tally->conventions, judge->build->settings->color);
    if (judge->order->surveys)
        tally->conventions = left;
    if (ruling->verdict && plan->program)
        put_bytes(&ruling->found, answers->data, answers->length);
    else if (ruling->verdict)
        put_answers_as_lines(&ruling->found, answers);
}

static void judge_ending(struct batch_judge *judge, const struct plan *plan, struct run_result *run,
                         struct ruling *ruling)
{
    ruling->verdict = explain_ending(&ruling->reason, judge->build, run);
    /* A game for people may pause for effect, in a busy loop too. Only --budget fails that. */
    if (plan->shape == SHAPE_CONSOLE && run->usage.ending == OVER_TOTAL_TIME &&
        !judge->build->settings->budget_ms)
        ruling->verdict = VERDICT_NG;
    if (plan->shape == SHAPE_PROGRAM && ruling->verdict == VERDICT_TLE && judge->order->surveys)
        survey_answers(&judge->tally->survey, plan->interface->game, &run->output);
    if (plan->shape == SHAPE_PROGRAM)
        put_bytes(&ruling->found, run->output.data, run->output.length);
    judge->tally->start_error = run->usage.ending == ENDED_UNSTARTED ? run->usage.code : 0;
    judge->tally->was_cut_short |= run->usage.ending > ENDED_BY_SIGNAL ||
                                   (!plan->program && ++judge->restarts > MOST_RESTARTS);
}

/* Only a batch's first failure is reported, so the others are not put into words. */
static void judge_claims(struct batch_judge *judge, const struct recording *recording,
                         struct ruling *ruling)
{
    struct violation violation = find_violation(judge->order->verifier, recording);
    if (violation.meaning && !violation.raised && judge->tally->failure.verdict)
        ruling->verdict = VERDICT_WA;
    else if (violation.meaning)
        rule_on_violation(ruling, judge->build, &violation, recording);
}

static bool crashes_before_its_result(const struct verifier *verifier,
                                      const struct recording *recording)
{
    return recording->crashes_at_end && find_violation(verifier, recording).is_unsaid;
}

static void count_ruling(struct batch_judge *judge, const struct script *game, enum verdict verdict)
{
    struct tally *tally = judge->tally;
    tally->tried++;
    tally->passed += verdict == VERDICT_AC;
    if (!verdict && !tally->unread)
        tally->unread = what_is_unread(judge->order->verifier, game);
    if (verdict_is_limit(verdict)) {
        tally->limit = verdict;
        tally->was_cut_short = true;
    }
}

static bool observe(void *context, size_t index, struct recording *recording,
                    struct run_result *run)
{
    struct batch_judge *judge = context;
    struct origin origin = judge->origins[index];
    struct tally *tally = judge->tally = &origin.job->tally;
    judge->order = &origin.job->order;
    enum verdict sought = judge->order->sought;
    struct ruling ruling = {0};
    tally->cpu_ms = GREATER(tally->cpu_ms, run->usage.cpu_ms);
    tally->memory_kib = GREATER(tally->memory_kib, run->usage.memory_kib);
    tally->read_input |= run->usage.read_input;
    if (recording->is_broken_off || crashes_before_its_result(judge->order->verifier, recording))
        judge_ending(judge, recording->plan, run, &ruling);
    else if (recording->plan->is_statement_form)
        judge_answers(judge, recording, run, &ruling);
    else
        judge_claims(judge, recording, &ruling);
    count_ruling(judge, &judge->order->games[origin.index], ruling.verdict);
    if (ruling.verdict && !tally->failure.verdict && (!sought || ruling.verdict == sought)) {
        put_bytes(&ruling.log, run->log.data, run->log.length);
        if (!ruling.script.setup.game)
            ruling.script = script_copy(&recording->game->script);
        ruling_move(&tally->failure, &ruling);
        tally->failed_index = origin.index;
    }
    ruling_free(&ruling);
    return !tally->was_cut_short && (tally->read_input || !judge->order->stops_unless_read) &&
           !(sought && tally->failure.verdict);
}

bool batches_run(struct executor *executor, struct batch_job *jobs, size_t job_count)
{
    size_t total = 0, count = 0;
    for (size_t i = 0; i < job_count; i++)
        total += jobs[i].order.count;
    struct batch_judge judge = {executor->build, must_allocate(total, sizeof(struct origin)),
                                .restarts = 0};
    struct playthrough *games = must_allocate(total, sizeof *games);
    struct request *requests = must_allocate(total, sizeof *requests);
    FOR_EACH_OF (struct batch_job, job, jobs, job_count) {
        const struct batch_order *order = &job->order;
        job->tally.conventions = order->verifier->conventions;
        for (size_t i = 0; i < order->count; i++) {
            requests[count] = (struct request){&order->verifier->plan, &games[count]};
            judge.origins[count] = (struct origin){job, i};
            bool fits =
                adapt_game(&games[count], order->verifier, &order->games[i], !order->is_verbatim);
            games[count].script.lead_in = order->skips_lead_ins ? order->games[i].lead_in : 0;
            count += fits;
            job->tally.unfit += !fits;
        }
    }
    bool ran = execute(executor, requests, count, observe, &judge);
    for (size_t i = 0; i < count; i++)
        playthrough_free(&games[i]);
    free(games);
    free(requests);
    free(judge.origins);
    buffer_free(&judge.answers);
    return ran;
}

bool batch_run(struct executor *executor, const struct batch_order *order, struct tally *tally)
{
    struct batch_job job = {*order, {0}};
    bool ran = batches_run(executor, &job, 1);
    *tally = job.tally;
    return ran;
}
