#include "grade/session.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/escape.h"
#include "base/memory.h"
#include "grade/review/review.h"
#include "os/interrupt.h"

enum { WIDEST_NAME_COLUMN = 48 };

struct session {
    const struct session_plan *plan;
    const struct host *host;
    struct roster roster;
    struct report_context context;
    pthread_mutex_t lock; /* over the rest, and both output streams */
    struct buffer *out;
    struct buffer *reports; /* each waits here until those before it are written */
    size_t written, finished;
    struct totals totals;
    enum exit_code code;
};

static void show_progress(const struct session *session, size_t done, size_t total)
{
    if (session->host->shows_progress)
        (void)fprintf(stderr, "\rgrading: %zu of %zu %s\033[K", done, total,
                      session->roster.count > 1 ? "submissions" : "batches of cases");
}

static void note_progress(void *context, size_t done, size_t total)
{
    const struct session *session = context;
    if (session->roster.count == 1)
        show_progress(session, done, total);
}

static void report_trouble(struct session *session, const char *subject, const char *message)
{
    pthread_mutex_lock(&session->lock);
    host_complain(session->host, subject, message);
    session->code = CODE_TROUBLE;
    pthread_mutex_unlock(&session->lock);
}

/* Those that follow an unfinished one wait for it, unless there will be no more. */
static void write_reports(struct session *session, bool is_final)
{
    host_erase_progress(session->host);
    while (session->written < session->roster.count &&
           (is_final || session->reports[session->written].data)) {
        struct buffer *next = &session->reports[session->written++];
        put_bytes(session->out, next->data, next->length);
        buffer_free(next);
    }
    if (is_final && session->plan->form->end)
        session->plan->form->end(session->out, &session->totals);
    if (!buffer_flush(session->out))
        interrupt_request();
    if (!is_final && session->roster.count > 1 && session->finished < session->roster.count)
        show_progress(session, session->finished, session->roster.count);
}

/* Takes over the report. */
static void publish(struct session *session, size_t index, struct buffer report,
                    const struct report_context *context)
{
    pthread_mutex_lock(&session->lock);
    const struct scorecard *card = context->card;
    for (size_t i = 0; i < context->part_count; i++) {
        enum verdict verdict = context->grades[i]->verdict;
        bool falls_short = card ? scorecard_count(card, MET) < card->count : verdict != VERDICT_AC;
        session->code = worse_code(session->code, falls_short ? CODE_AT_FAULT : CODE_OK);
        session->totals.of[verdict]++;
        session->totals.of[VERDICT_SKIP]--;
    }
    session->reports[index] = report;
    session->finished++;
    write_reports(session, false);
    pthread_mutex_unlock(&session->lock);
}

/* What is for the candidate comes last, since the grades are edited for it. */
static void report_on(struct session *session, size_t index, struct report_context *context)
{
    const struct session_plan *plan = session->plan;
    const struct grade *first = context->grades[0];
    if (first->lacks_toolchain)
        report_trouble(session, context->candidate->name, first->reason.data);
    else if (first->verdict && context->settings->prints_interface)
        host_complain(session->host, context->candidate->name, first->reason.data);

    struct outdir cases = {plan->save_folder, session->host->complain};
    struct fault fault;
    size_t parts = context->part_count;
    for (size_t i = 0; cases.folder && i < parts; i++)
        if (!save_failures(context->grades[i], context->candidate, &cases,
                           session->roster.count * parts > 1 ? index * parts + i + 1 : 0, &fault))
            report_trouble(session, cases.folder, fault.message);

    struct buffer report = {0};
    if (plan->form->is_for_candidate)
        address_candidate(context);
    put_grades(&report, plan->form, context);
    struct outdir feedback = {plan->feedback_folder, session->host->complain};
    if (feedback.folder && !save_feedback(context, &feedback, &fault))
        report_trouble(session, feedback.folder, fault.message);
    publish(session, index, report, context);
}

static void grade_one(void *argument, size_t index)
{
    struct session *session = argument;
    if (interrupted())
        return;
    struct report_context context = session->context;
    struct grade *grades[MOST_PARTS] = {NULL};
    size_t parts = context.part_count;
    context.candidate = &session->roster.candidates[index];
    context.grades = grades;
    for (size_t i = 0; i < parts; i++)
        grades[i] = grade_create(&context.exams[i]);
    assess(session->host, context.candidate, grades, parts, context.card ? review : NULL);
    context.card = context.card ? &grades[0]->scorecard : NULL;
    for (size_t i = 0; i < parts; i++)
        grade_tidy(grades[i]);
    if (!interrupted())
        report_on(session, index, &context);
    for (size_t i = 0; i < parts; i++)
        grade_destroy(grades[i]);
}

static size_t name_column_width(const struct roster *roster)
{
    size_t widest = strlen("submission");
    for (size_t i = 0; i < roster->count; i++) {
        size_t width = visible_width(roster->candidates[i].name);
        if (width > widest && width <= WIDEST_NAME_COLUMN)
            widest = width;
    }
    return widest;
}

static void grade_all(struct session *session)
{
    size_t count = session->roster.count;
    session->context.name_width = name_column_width(&session->roster);
    session->totals.of[VERDICT_SKIP] = count * session->context.part_count;
    session->reports = must_allocate(count, sizeof *session->reports);
    if (session->plan->form->begin)
        session->plan->form->begin(session->out, &session->context);
    if (count > 1)
        write_reports(session, false);
    pool_for_each(session->host->pool, count, grade_one, session);
    write_reports(session, true);
    free(session->reports);
}

enum exit_code session_run(struct buffer *out, struct host *host, const struct session_plan *plan)
{
    struct session session = {plan, host, .context = plan->context,
                              .lock = PTHREAD_MUTEX_INITIALIZER, .out = out};
    struct fault fault;
    struct refusal refusal = {0};
    host->note_progress = note_progress;
    host->context = &session;
    if (!host_open(host))
        return host_close(host, CODE_TROUBLE);
    if (host->settings->has_sandbox && !host_add_sandbox(host, &fault)) {
        host_give_up(host, "%s", fault.message);
    } else if (!roster_open(&session.roster, host, &plan->candidates, &refusal)) {
        host_complain(host, plan->candidates.round, buffer_text(&refusal.reason));
        session.code = refusal.blames_toolchain ? CODE_TROUBLE : CODE_BAD_INPUT;
    } else {
        host->submission_count = session.roster.count;
        grade_all(&session);
    }
    refusal_free(&refusal);
    roster_close(&session.roster);
    return host_close(host, session.code);
}
