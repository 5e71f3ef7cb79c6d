#include "grade/entry.h"

#include "base/escape.h"
#include "base/text.h"
#include "grade/driver.h"
#include "judge/wording.h"
#include "output/canonical.h"

enum { MOST_ENTRIES = 200, MOST_TIMEOUTS = 2, LONGEST_SHOWN = 300 };

struct entries {
    size_t count;
    struct entry items[MOST_ENTRIES + 1]; /* and the program */
};

/* "Game.move" answers to that, to "Game" and to "move". */
static bool answers_to(const char *name, const char *wanted)
{
    const char *dot = strchr(name, '.');
    return strcmp(name, wanted) == 0 ||
           (dot && (strcmp(dot + 1, wanted) == 0 ||
                    (starts_with(name, wanted) && name + strlen(wanted) == dot)));
}

/* Each line is "entry SHAPE NAME CALL". */
static void read_entries(struct entries *entries, struct replies *replies, const char *wanted)
{
    struct reply reply;
    for (int index = 0; entries->count < MOST_ENTRIES && reply_take(replies, "entry ", &reply);
         index++) {
        char *name = strchr(reply.text, ' '), *call = name ? strchr(++name, ' ') : NULL;
        if (!call)
            return;
        *call++ = '\0';
        enum shape shape = starts_with(reply.text, "class") ? SHAPE_CLASS : SHAPE_FUNCTION;
        if (!wanted || answers_to(name, wanted))
            entries->items[entries->count++] = (struct entry){shape, index, name, call};
    }
}

static bool read_listing(struct submission *submission, struct grade *grade,
                         struct run_result *result, struct entries *entries)
{
    struct replies replies = {&submission->entry_texts, 0};
    struct reply reply;
    submission->entry_texts = result->output;
    result->output = (struct buffer){0};
    put_without_folder(&grade->detail, submission, &result->log);
    if (!reply_take(&replies, "ready", &reply) && result->usage.ending <= ENDED_UNSTARTED)
        return grade_blame_toolchain(grade, "the interpreter does not work: ",
                                     result->usage.ending == ENDED_UNSTARTED
                                         ? strerror(result->usage.code)
                                         : buffer_text(&grade->detail));
    if (reply_take(&replies, "syntax ", &reply))
        return grade_settle(grade, VERDICT_CE, "does not parse: ", reply.text);
    read_entries(entries, &replies, submission->grader->entry_name);
    return true;
}

static bool ask_driver(struct submission *submission, struct grade *grade, struct runner *runner,
                       struct entries *entries)
{
    const struct grader *grader = submission->grader;
    struct buffer job = {0};
    struct run_result result = {0};
    put_driver_job(&job, submission, grader->as_program ? "check" : "list");
    struct run run = {submission->driver.items, job.data, job.length, WIRE_ASIDE,
                      candidate_limits(grader, 0)};
    bool listed = grader_run(grader, runner, &run, &result) &&
                  read_listing(submission, grade, &result, entries);
    run_result_free(&result);
    buffer_free(&job);
    return listed;
}

enum merit { NO_FIT, FITS, CRASHES_AS_PROGRAM, HITS_A_LIMIT, ANSWERS_IN_FORM, IS_MEANT, PASSES };

/*
 * A helper with the right number of parameters fits as well as the real entry does, so among those
 * that fail the examples, the one that looks most like an attempt at them is taken.
 */
static enum merit merit_of(const struct submission *submission, const struct trial *trial)
{
    const struct entry *entry = &submission->entry;
    if (trial->passed == trial->count)
        return PASSES;
    if (entry->shape == SHAPE_CLASS || (entry->name && answers_to(entry->name, "solution")))
        return IS_MEANT;
    if (trial->saw_known_form)
        return ANSWERS_IN_FORM;
    if (trial->limit)
        return HITS_A_LIMIT;
    if (entry->shape == SHAPE_PROGRAM && trial->failure.verdict == VERDICT_RE)
        return submission->never_reads_input ? FITS : CRASHES_AS_PROGRAM;
    bool is_only_a_library = entry->shape == SHAPE_PROGRAM && submission->driver.count > 0 &&
                             !submission->grader->as_program && !trial->saw_output;
    return is_only_a_library ? NO_FIT : FITS;
}

struct choice {
    enum merit merit;
    struct entry entry;
    unsigned conventions;
    struct trial trial;
};

static bool try_entries(struct submission *submission, struct runner *runner,
                        const struct entries *entries, struct choice *best)
{
    const struct script_list *examples = &submission->grader->suite.groups[0].cases;
    int timeouts = 0;
    for (size_t i = 0; i < entries->count && best->merit < PASSES && timeouts < MOST_TIMEOUTS;
         i++) {
        submission->entry = entries->items[i];
        submission->conventions = CONVENTION_ANY;
        struct trial trial = {.games = examples->items,
                              .count = examples->count,
                              .learnt_conventions = &submission->conventions};
        bool ran = trial_run(&trial, submission, runner);
        enum merit merit = merit_of(submission, &trial);
        timeouts += trial.limit == VERDICT_TLE;
        outcome_free(merit > best->merit ? &best->trial.failure : &trial.failure);
        if (merit > best->merit)
            *best = (struct choice){merit, submission->entry, submission->conventions, trial};
        if (!ran)
            return false;
    }
    return true;
}

static bool settle_no_entry(const struct grader *grader, struct grade *grade)
{
    if (grader->entry_name)
        return grade_settle(grade, VERDICT_NG, "no entry: nothing that fits is named ",
                            grader->entry_name);
    const struct game *game = grader->selection.setup.game;
    grade_settle(grade, VERDICT_NG, "no entry: no function fits solution(", "");
    for (int i = 0; i < game->param_count; i++)
        put_format(&grade->reason, "%s, ", game->params[i].name);
    put_format(&grade->reason, "%s), no class fits, and as a program it prints nothing",
               game->moves_name);
    return false;
}

static bool settle_unknown_form(const struct submission *submission, struct grade *grade,
                                struct trial *trial)
{
    const struct game *game = submission->grader->selection.setup.game;
    struct outcome *outcome = &trial->failure;
    struct buffer *detail = &grade->detail;
    grade_settle(grade, VERDICT_NG, "no answer in a recognised form (try --outcome-only): ", "");
    put_text(&grade->reason,
             buffer_text(outcome->verdict == VERDICT_WA ? &outcome->difference.summary
                                                        : &outcome->reason));
    detail->length = 0;
    put_format(detail, "called:    %s\non:        ",
               submission->entry.call ? submission->entry.call : "as a program");
    put_script_line(detail, &trial->games[trial->failed_index]);
    put_text(detail, outcome->found.length > 0 ? "\ncame back: " : "\ncame back: nothing");
    put_visible_bytes(detail, outcome->found.data, LESSER(outcome->found.length, LONGEST_SHOWN));
    put_format(detail, "\nexpected:  %s%s\n",
               game->answer_kind == ANSWER_STATUS ? "" : "for each move, ", game->answer_form);
    return false;
}

static bool settle_unstarted(const struct submission *submission, struct grade *grade, int error)
{
    if (submission->language->tool)
        return grade_blame_toolchain(grade, "cannot start the program: ", strerror(error));
    return grade_settle(grade, VERDICT_NG, "cannot start it: ", strerror(error));
}

static bool adopt(struct submission *submission, struct grade *grade, struct choice *best)
{
    if (best->merit == NO_FIT)
        return settle_no_entry(submission->grader, grade);
    const struct entry *entry = &best->entry;
    submission->entry = *entry;
    submission->conventions = best->conventions;
    grade->shape = entry->shape;
    if (entry->name)
        grade->entry = text_format(
            "%.*s", (int)strcspn(entry->name, entry->shape == SHAPE_CLASS ? "." : ""), entry->name);
    if (best->trial.start_error)
        return settle_unstarted(submission, grade, best->trial.start_error);
    if (best->trial.saw_foreign_form && !best->trial.saw_known_form)
        return settle_unknown_form(submission, grade, &best->trial);
    grade->detail.length = 0;
    return true;
}

bool entry_choose(struct submission *submission, struct grade *grade, struct trial *examples)
{
    struct runner runner = {.site = &submission->site};
    struct entries entries = {0};
    struct choice best = {0};
    bool has_driver = submission->driver.count > 0;
    bool listed = !has_driver || ask_driver(submission, grade, &runner, &entries);
    if (!has_driver || !submission->grader->entry_name)
        entries.items[entries.count++] = (struct entry){.shape = SHAPE_PROGRAM};
    bool chosen = listed && try_entries(submission, &runner, &entries, &best) &&
                  adopt(submission, grade, &best);
    runner_stop(&runner);
    *examples = best.trial;
    return chosen;
}
