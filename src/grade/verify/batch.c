#include "grade/verify/batch.h"

#include <stdlib.h>

#include "base/memory.h"
#include "grade/verify/adapt.h"
#include "grade/verify/ending.h"
#include "grade/verify/explain.h"

/* A driver that has died is started again for the games that are left, but that is slow. */
enum { MOST_RESTARTS = 25 };

struct batch {
    const struct build *build;
    const struct batch_order *order;
    struct tally *tally;
    size_t *indexes; /* of each request's game, in the order */
    size_t restarts;
    struct buffer answers;
};

static void judge_answers(struct batch *batch, const struct recording *recording,
                          const struct run_result *run, struct ruling *ruling)
{
    const struct plan *plan = recording->plan;
    const struct script *script = &recording->game->script;
    const struct buffer *answers = plan->program ? &run->output : &batch->answers;
    const struct observation *start = recording_failed_start(recording);
    struct tally *tally = batch->tally;
    batch->answers.length = 0;
    const struct observation *failed = start || plan->program ? start : put_returned_answers(&batch->answers, recording);
    if (batch->order->surveys)
        survey_answers(&tally->survey, script->setup.game, answers);
    if (failed) {
        size_t slot = start ? (size_t)(start - recording->start) : plan->move_slot;
        rule_on_line_raise(ruling, batch->build, plan->interface, plan->slots[slot].line, failed->raised);
        tally->own_raises += !observation_raised(failed, " runtime memory ");
        return;
    }
    unsigned left = rule_on_answers(ruling, script, answers, tally->conventions, batch->build->settings->color);
    if (batch->order->surveys)
        tally->conventions = left;
    if (ruling->verdict && plan->program)
        put_bytes(&ruling->found, answers->data, answers->length);
    else if (ruling->verdict)
        put_answers_as_lines(&ruling->found, answers);
}

static void judge_ending(struct batch *batch, const struct plan *plan, struct run_result *run,
                         struct ruling *ruling)
{
    rule_on_ending(ruling, batch->build, run);
    if (plan->shape == SHAPE_PROGRAM)
        put_bytes(&ruling->found, run->output.data, run->output.length);
    batch->tally->start_error = run->usage.ending == ENDED_UNSTARTED ? run->usage.code : 0;
    batch->tally->was_cut_short |= run->usage.ending > ENDED_BY_SIGNAL ||
                                   (!plan->program && ++batch->restarts > MOST_RESTARTS);
}

/* Only a batch's first failure is reported, so the others are not put into words. */
static void judge_claims(struct batch *batch, const struct recording *recording, struct ruling *ruling)
{
    struct violation violation = find_violation(batch->order->verifier, recording);
    if (violation.meaning && !violation.raised && batch->tally->failure.verdict)
        ruling->verdict = VERDICT_WA;
    else if (violation.meaning)
        rule_on_violation(ruling, batch->build, &violation, recording);
}

static void count_ruling(struct batch *batch, const struct script *game, enum verdict verdict)
{
    struct tally *tally = batch->tally;
    tally->tried++;
    tally->passed += verdict == VERDICT_AC;
    if (!verdict && !tally->unread)
        tally->unread = what_is_unread(batch->order->verifier, game);
    if (verdict_is_limit(verdict)) {
        tally->limit = verdict;
        tally->was_cut_short = true;
    }
}

static bool observe(void *context, size_t index, struct recording *recording, struct run_result *run)
{
    struct batch *batch = context;
    struct tally *tally = batch->tally;
    enum verdict sought = batch->order->sought;
    struct ruling ruling = {0};
    tally->cpu_ms = GREATER(tally->cpu_ms, run->usage.cpu_ms);
    tally->memory_kib = GREATER(tally->memory_kib, run->usage.memory_kib);
    tally->read_input |= run->usage.read_input;
    if (recording->is_broken_off)
        judge_ending(batch, recording->plan, run, &ruling);
    else if (recording->plan->is_statement_form)
        judge_answers(batch, recording, run, &ruling);
    else
        judge_claims(batch, recording, &ruling);
    count_ruling(batch, &batch->order->games[batch->indexes[index]], ruling.verdict);
    if (ruling.verdict && !tally->failure.verdict && (!sought || ruling.verdict == sought)) {
        put_without_folder(&ruling.log, batch->build, &run->log);
        if (!ruling.script.setup.game)
            ruling.script = script_copy(&recording->game->script);
        ruling_move(&tally->failure, &ruling);
        tally->failed_index = batch->indexes[index];
    }
    ruling_free(&ruling);
    return !tally->was_cut_short && !(sought && tally->failure.verdict);
}

bool batch_run(struct executor *executor, const struct batch_order *order, struct tally *tally)
{
    struct batch batch = {executor->build, order, tally, must_allocate(order->count, sizeof(size_t)), .restarts = 0};
    struct playthrough *games = must_allocate(order->count, sizeof *games);
    struct request *requests = must_allocate(order->count, sizeof *requests);
    size_t count = 0;
    for (size_t i = 0; i < order->count; i++) {
        requests[count] = (struct request){&order->verifier->plan, &games[count]};
        batch.indexes[count] = i;
        count += adapt_game(&games[count], order->verifier, &order->games[i], !order->is_verbatim);
    }
    tally->unfit = order->count - count;
    tally->conventions = order->verifier->conventions;
    bool ran = execute(executor, requests, count, observe, &batch);
    for (size_t i = 0; i < count; i++)
        playthrough_free(&games[i]);
    free(games);
    free(requests);
    free(batch.indexes);
    buffer_free(&batch.answers);
    return ran;
}
