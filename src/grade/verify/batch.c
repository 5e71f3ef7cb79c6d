#include "grade/verify/batch.h"

#include <stdlib.h>

#include "base/memory.h"
#include "grade/verify/adapt.h"
#include "grade/verify/ending.h"
#include "grade/verify/explain.h"

/* A driver that has died is started again for the games that are left, but that is slow. */
enum { MOST_RESTARTS = 25 };

/* Where a request's game came from. */
struct origin {
    struct batch_job *job;
    size_t index;
};

struct judging {
    const struct build *build;
    struct origin *origins;
    const struct batch_order *order; /* these two are of the game in hand */
    struct tally *tally;
    size_t restarts;
    struct buffer answers;
};

static void judge_answers(struct judging *judging, const struct recording *recording,
                          const struct run_result *run, struct ruling *ruling)
{
    const struct plan *plan = recording->plan;
    const struct script *script = &recording->game->script;
    const struct buffer *answers = plan->program ? &run->output : &judging->answers;
    const struct observation *start = recording_failed_start(recording);
    struct tally *tally = judging->tally;
    judging->answers.length = 0;
    const struct observation *failed =
        start || plan->program ? start : put_returned_answers(&judging->answers, recording);
    if (judging->order->surveys)
        survey_answers(&tally->survey, script->setup.game, answers);
    if (failed) {
        size_t slot = start ? (size_t)(start - recording->start) : plan->move_slot;
        rule_on_line_raise(ruling, judging->build, plan->interface, plan->slots[slot].line,
                           failed->raised);
        tally->own_raises += !observation_raised(failed, " runtime memory ");
        return;
    }
    unsigned left = rule_on_answers(ruling, script, answers, tally->conventions,
                                    judging->build->settings->color);
    if (judging->order->surveys)
        tally->conventions = left;
    if (ruling->verdict && plan->program)
        put_bytes(&ruling->found, answers->data, answers->length);
    else if (ruling->verdict)
        put_answers_as_lines(&ruling->found, answers);
}

static void judge_ending(struct judging *judging, const struct plan *plan, struct run_result *run,
                         struct ruling *ruling)
{
    rule_on_ending(ruling, judging->build, run);
    if (plan->shape == SHAPE_PROGRAM)
        put_bytes(&ruling->found, run->output.data, run->output.length);
    judging->tally->start_error = run->usage.ending == ENDED_UNSTARTED ? run->usage.code : 0;
    judging->tally->was_cut_short |= run->usage.ending > ENDED_BY_SIGNAL ||
                                     (!plan->program && ++judging->restarts > MOST_RESTARTS);
}

/* Only a batch's first failure is reported, so the others are not put into words. */
static void judge_claims(struct judging *judging, const struct recording *recording,
                         struct ruling *ruling)
{
    struct violation violation = find_violation(judging->order->verifier, recording);
    if (violation.meaning && !violation.raised && judging->tally->failure.verdict)
        ruling->verdict = VERDICT_WA;
    else if (violation.meaning)
        rule_on_violation(ruling, judging->build, &violation, recording);
}

static void count_ruling(struct judging *judging, const struct script *game, enum verdict verdict)
{
    struct tally *tally = judging->tally;
    tally->tried++;
    tally->passed += verdict == VERDICT_AC;
    if (!verdict && !tally->unread)
        tally->unread = what_is_unread(judging->order->verifier, game);
    if (verdict_is_limit(verdict)) {
        tally->limit = verdict;
        tally->was_cut_short = true;
    }
}

static bool observe(void *context, size_t index, struct recording *recording,
                    struct run_result *run)
{
    struct judging *judging = context;
    struct origin origin = judging->origins[index];
    struct tally *tally = judging->tally = &origin.job->tally;
    judging->order = &origin.job->order;
    enum verdict sought = judging->order->sought;
    struct ruling ruling = {0};
    tally->cpu_ms = GREATER(tally->cpu_ms, run->usage.cpu_ms);
    tally->memory_kib = GREATER(tally->memory_kib, run->usage.memory_kib);
    tally->read_input |= run->usage.read_input;
    if (recording->is_broken_off)
        judge_ending(judging, recording->plan, run, &ruling);
    else if (recording->plan->is_statement_form)
        judge_answers(judging, recording, run, &ruling);
    else
        judge_claims(judging, recording, &ruling);
    count_ruling(judging, &judging->order->games[origin.index], ruling.verdict);
    if (ruling.verdict && !tally->failure.verdict && (!sought || ruling.verdict == sought)) {
        put_without_folder(&ruling.log, judging->build, &run->log);
        if (!ruling.script.setup.game)
            ruling.script = script_copy(&recording->game->script);
        ruling_move(&tally->failure, &ruling);
        tally->failed_index = origin.index;
    }
    ruling_free(&ruling);
    return !tally->was_cut_short && (tally->read_input || !judging->order->stops_unless_read) &&
           !(sought && tally->failure.verdict);
}

bool batches_run(struct executor *executor, struct batch_job *jobs, size_t job_count)
{
    size_t total = 0, count = 0;
    for (size_t i = 0; i < job_count; i++)
        total += jobs[i].order.count;
    struct judging judging = {executor->build, must_allocate(total, sizeof(struct origin)),
                              .restarts = 0};
    struct playthrough *games = must_allocate(total, sizeof *games);
    struct request *requests = must_allocate(total, sizeof *requests);
    for (struct batch_job *job = jobs; job < jobs + job_count; job++) {
        const struct batch_order *order = &job->order;
        job->tally.conventions = order->verifier->conventions;
        for (size_t i = 0; i < order->count; i++) {
            requests[count] = (struct request){&order->verifier->plan, &games[count]};
            judging.origins[count] = (struct origin){job, i};
            bool fits =
                adapt_game(&games[count], order->verifier, &order->games[i], !order->is_verbatim);
            count += fits;
            job->tally.unfit += !fits;
        }
    }
    bool ran = execute(executor, requests, count, observe, &judging);
    for (size_t i = 0; i < count; i++)
        playthrough_free(&games[i]);
    free(games);
    free(requests);
    free(judging.origins);
    buffer_free(&judging.answers);
    return ran;
}

bool batch_run(struct executor *executor, const struct batch_order *order, struct tally *tally)
{
    struct batch_job job = {*order, {0}};
    bool ran = batches_run(executor, &job, 1);
    *tally = job.tally;
    return ran;
}
