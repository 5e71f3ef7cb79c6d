#include "grade/outcome.h"

#include <inttypes.h>
#include <signal.h>

#include "base/escape.h"
#include "base/memory.h"
#include "output/canonical.h"

enum { LONGEST_QUOTED = 160 };

void outcome_free(struct outcome *outcome)
{
    buffer_free(&outcome->reason);
    buffer_free(&outcome->found);
    buffer_free(&outcome->log);
    difference_free(&outcome->difference);
    outcome->verdict = VERDICT_AC;
}

struct comparison {
    const struct submission *submission;
    struct stream game, answers;
};

static struct evidence compare(struct comparison comparison, enum strictness strictness,
                               struct difference *difference)
{
    const struct submission *submission = comparison.submission;
    struct replay *replay = replay_create((struct replay_options){0});
    struct comparer *comparer =
        comparer_create(&comparison.answers, strictness, submission->grader->color);
    comparer->conventions = submission->conventions;
    replay_open(replay, &comparison.game);
    if (!compare_all(replay, &comparer, 1))
        memory_exhausted(); /* the game is legal, so nothing else can be at fault */
    difference_free(difference);
    *difference = comparer->difference;
    comparer->difference = (struct difference){0};
    struct evidence evidence = {
        .known_form = comparer->answer_count > 0 || difference->kind == WRONG_ANSWER,
        .foreign_form = difference->kind == FOREIGN_ANSWER,
        .conventions = difference->found ? submission->conventions : comparer->conventions};
    comparer_destroy(comparer);
    replay_destroy(replay);
    return evidence;
}

/* In other wording, a solution may answer each move or only the whole game. */
static bool is_one_answer(struct stream answers)
{
    struct answer_reader reader;
    struct answer answer;
    struct answer_due due = {.has_spaces = true, .starts_game = true};
    answer_reader_open(&reader, &answers, false);
    bool has_first = answer_reader_next(&reader, due, &answer) == ANSWER_FOUND;
    return has_first && answer_reader_next(&reader, due, &answer) == ANSWER_MISSING;
}

static void describe_difference(struct outcome *outcome)
{
    struct difference *difference = &outcome->difference;
    outcome->verdict = VERDICT_WA;
    put_text(&outcome->reason, buffer_text(&difference->summary));
    if (difference->move_number > 0)
        put_format(&outcome->reason, "; %s", buffer_text(&difference->cause));
}

struct evidence outcome_of_answers(struct outcome *outcome, const struct submission *submission,
                                   const struct script *script, const char *answers, size_t length)
{
    struct buffer game = {0};
    put_script(&game, script);
    struct comparison comparison = {submission, stream_from_memory(game.data, game.length),
                                    stream_from_memory(answers, length)};
    struct evidence evidence = compare(comparison, COMPARE_FORGIVING, &outcome->difference);
    if (outcome->difference.found && submission->grader->outcome_only) {
        compare(comparison, is_one_answer(comparison.answers) ? COMPARE_RESULT : COMPARE_OUTCOME,
                &outcome->difference);
        evidence.known_form = !outcome->difference.found;
        evidence.foreign_form = false;
    }
    buffer_free(&game);
    if (outcome->difference.found) {
        describe_difference(outcome);
        put_bytes(&outcome->found, answers, length);
    }
    return evidence;
}

static void put_signal(struct buffer *out, int number)
{
    static const char *const names[] = {
        [SIGSEGV] = "SIGSEGV", [SIGABRT] = "SIGABRT", [SIGFPE] = "SIGFPE",   [SIGBUS] = "SIGBUS",
        [SIGILL] = "SIGILL",   [SIGKILL] = "SIGKILL", [SIGTERM] = "SIGTERM", [SIGTRAP] = "SIGTRAP"};
    put_format(out, "was killed by signal %d", number);
    if ((size_t)number < COUNT_OF(names) && names[number])
        put_format(out, " (%s)", names[number]);
}

/* Python ends a traceback with the error; Node and Java put it at the start of an earlier line. */
static void put_last_error(struct buffer *out, struct buffer *log)
{
    const char *last = NULL;
    for (const char *line = buffer_text(log); *line; line += *line == '\n') {
        const char *end = line + strcspn(line, "\n");
        const char *error = strstr(line, "Error"), *exception = strstr(line, "Exception");
        if (*line > ' ' && ((error && error < end) || (exception && exception < end)))
            last = line;
        line = end;
    }
    if (!last)
        return;
    put_text(out, ": ");
    put_visible_bytes(out, last, LESSER(strcspn(last, "\n"), LONGEST_QUOTED));
}

static enum ending true_ending(const struct submission *submission, struct run_result *result)
{
    const char *sign = submission->language->out_of_memory_sign;
    struct usage usage = result->usage;
    if (usage.ending == ENDED_BY_SIGNAL && usage.code == SIGXFSZ)
        return OVER_OUTPUT;
    if (usage.ending <= ENDED_BY_SIGNAL && sign && strstr(buffer_text(&result->log), sign))
        return OVER_MEMORY;
    return usage.ending;
}

static enum verdict describe_ending(struct buffer *reason, const struct grader *grader,
                                    enum ending ending, int code)
{
    switch (ending) {
    case OVER_CPU_TIME:
        put_format(reason, "took more than %g s of processor time", (double)grader->cpu_ms / 1000);
        return VERDICT_TLE;
    case OVER_WALL_TIME:
        put_text(reason, "ran out of time while asleep or waiting");
        return VERDICT_TLE;
    case OVER_MEMORY:
        put_format(reason, "ran out of memory (the limit is %" PRId64 " MiB)", grader->memory_mib);
        return VERDICT_MLE;
    case OVER_OUTPUT:
        put_text(reason, "wrote far more than the answers need");
        return VERDICT_OLE;
    case OVER_PROCESSES:
        put_format(reason, "started more than %d processes or %d threads", MOST_PROCESSES,
                   MOST_THREADS);
        break;
    case ENDED_UNWATCHED:
        put_text(reason, "killed or stopped the process that was watching it");
        break;
    case ENDED_UNSTARTED:
        put_format(reason, "cannot be started: %s", strerror(code));
        break;
    case ENDED_BY_SIGNAL:
        put_signal(reason, code);
        break;
    case ENDED_BY_EXIT:
        put_format(reason, code ? "exited with status %d" : "exited before it had answered", code);
        break;
    }
    return VERDICT_RE;
}

void outcome_of_ending(struct outcome *outcome, const struct submission *submission,
                       struct run_result *result)
{
    enum ending ending = true_ending(submission, result);
    outcome->verdict =
        describe_ending(&outcome->reason, submission->grader, ending, result->usage.code);
    if (ending == ENDED_BY_EXIT)
        put_last_error(&outcome->reason, &result->log);
}
