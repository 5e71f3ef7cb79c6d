#include "grade/trial.h"

#include "base/escape.h"
#include "grade/driver.h"
#include "output/canonical.h"

enum { LONGEST_ERROR = 200 };

/* Wall time only catches sleepers, so it stretches when jobs must share a core. */
struct limits candidate_limits(const struct grader *grader, size_t moves)
{
    int cores = core_count();
    return (struct limits){.cpu_ms = grader->cpu_ms,
                           .wall_ms =
                               (2 * grader->cpu_ms + 1000) * ((grader->jobs + cores - 1) / cores),
                           .memory_kib = grader->memory_mib * 1024,
                           .output_bytes = (1 << 20) + 4 * MAX_ANSWER * (int64_t)moves};
}

static bool is_over(const struct trial *trial)
{
    return trial->was_cut_short || (trial->sought && trial->failure.verdict);
}

/* Takes over the outcome. */
static void record(struct trial *trial, const struct submission *submission, size_t index,
                   struct outcome *outcome, const struct run_result *result)
{
    trial->passed += outcome->verdict == VERDICT_AC;
    if (verdict_is_limit(outcome->verdict)) {
        trial->limit = outcome->verdict;
        trial->was_cut_short = true;
    }
    if (!outcome->verdict || trial->failure.verdict ||
        (trial->sought && outcome->verdict != trial->sought)) {
        outcome_free(outcome);
        return;
    }
    put_without_folder(&outcome->log, submission, &result->log);
    trial->failure = *outcome;
    trial->failed_index = index;
}

static void judge_answers(struct trial *trial, const struct submission *submission, size_t index,
                          struct reply answers, const struct run_result *result)
{
    struct outcome outcome = {0};
    struct evidence evidence = outcome_of_answers(&outcome, submission, &trial->games[index],
                                                  answers.text, answers.length);
    trial->saw_known_form |= evidence.known_form;
    trial->saw_foreign_form |= evidence.foreign_form;
    trial->saw_output |= answers.length > 0;
    if (trial->learnt_conventions)
        *trial->learnt_conventions = evidence.conventions;
    record(trial, submission, index, &outcome, result);
}

static void judge_ending(struct trial *trial, const struct submission *submission, size_t index,
                         struct run_result *result)
{
    struct outcome outcome = {0};
    outcome_of_ending(&outcome, submission, result);
    if (submission->entry.shape == SHAPE_PROGRAM)
        put_bytes(&outcome.found, result->output.data, result->output.length);
    enum ending ending = result->usage.ending;
    trial->start_error = ending == ENDED_UNSTARTED ? result->usage.code : 0;
    trial->was_cut_short |= ending > ENDED_BY_SIGNAL;
    record(trial, submission, index, &outcome, result);
}

static bool run(struct trial *trial, const struct submission *submission, struct runner *runner,
                const struct run *request, struct run_result *result)
{
    if (!grader_run(submission->grader, runner, request, result))
        return false;
    trial->cpu_ms = GREATER(trial->cpu_ms, result->usage.cpu_ms);
    trial->memory_kib = GREATER(trial->memory_kib, result->usage.memory_kib);
    return true;
}

static bool try_program(struct trial *trial, const struct submission *submission,
                        struct runner *runner, size_t index, struct run_result *result)
{
    struct buffer input = {0};
    put_script(&input, &trial->games[index]);
    struct run request = {submission->program.items, input.data, input.length, WIRE_STANDARD,
                          candidate_limits(submission->grader, trial->games[index].count)};
    bool ran = run(trial, submission, runner, &request, result);
    if (ran && run_succeeded(result))
        judge_answers(trial, submission, index,
                      (struct reply){result->output.data, result->output.length}, result);
    else if (ran)
        judge_ending(trial, submission, index, result);
    buffer_free(&input);
    return ran;
}

/* False when the driver has no more to say. */
static bool judge_reply(struct trial *trial, const struct submission *submission, size_t index,
                        struct replies *replies, struct run_result *result)
{
    struct reply reply;
    if (reply_take(replies, "answer ", &reply)) {
        judge_answers(trial, submission, index, reply, result);
    } else if (reply_take(replies, "error ", &reply)) {
        struct outcome outcome = {.verdict = VERDICT_RE};
        put_text(&outcome.reason, "raised ");
        put_visible_bytes(&outcome.reason, reply.text, LESSER(reply.length, LONGEST_ERROR));
        record(trial, submission, index, &outcome, result);
    } else {
        if (reply_take(replies, "memory", &reply))
            result->usage.ending = OVER_MEMORY;
        return false;
    }
    return true;
}

static void judge_replies(struct trial *trial, const struct submission *submission,
                          struct run_result *result)
{
    struct replies replies = {&result->output, 0};
    struct reply reply;
    size_t index = 0;
    /* A limit that is noticed only after the last answer still falls on the last game. */
    size_t answerable = trial->count - (result->usage.ending >= OVER_CPU_TIME);
    if (reply_take(&replies, "ready", &reply) && reply_take(&replies, "loaded", &reply))
        while (index < answerable && !is_over(trial) &&
               judge_reply(trial, submission, index, &replies, result))
            index++;
    if (index < trial->count && !is_over(trial)) {
        judge_ending(trial, submission, index, result);
        trial->was_cut_short = true;
    }
}

static bool try_driver(struct trial *trial, const struct submission *submission,
                       struct runner *runner, struct run_result *result)
{
    struct buffer input = {0};
    size_t moves = 0;
    put_driver_job(&input, submission, "run");
    for (size_t i = 0; i < trial->count; i++) {
        put_driver_game(&input, &trial->games[i]);
        moves += trial->games[i].count + 10; /* a game may make moves of its own */
    }
    struct run request = {submission->driver.items, input.data, input.length, WIRE_ASIDE,
                          candidate_limits(submission->grader, moves)};
    bool ran = run(trial, submission, runner, &request, result);
    if (ran)
        judge_replies(trial, submission, result);
    buffer_free(&input);
    return ran;
}

bool trial_run(struct trial *trial, const struct submission *submission, struct runner *runner)
{
    struct run_result result = {0};
    bool ran = true;
    if (submission->entry.shape != SHAPE_PROGRAM)
        ran = try_driver(trial, submission, runner, &result);
    else
        for (size_t i = 0; ran && i < trial->count && !is_over(trial); i++)
            ran = try_program(trial, submission, runner, i, &result);
    run_result_free(&result);
    return ran;
}
