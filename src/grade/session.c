#include "grade/session.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/escape.h"
#include "base/memory.h"
#include "grade/report/plain.h"
#include "grade/report/save.h"
#include "grade/submission/host_setup.h"
#include "os/interrupt.h"

enum { WIDEST_NAME_COLUMN = 48 };

struct session {
    const struct session_plan *plan;
    struct host host;
    struct roster roster;
    struct report_context context;
    pthread_mutex_t lock;   /* over the rest, and both output streams */
    struct buffer *reports; /* each waits here until those before it are written */
    size_t written, finished;
    struct totals totals;
    bool progress_is_shown;
    enum exit_code code;
};

static void erase_progress(struct session *session)
{
    if (session->progress_is_shown)
        (void)fputs("\r\033[K", stderr);
    session->progress_is_shown = false;
}

static void show_progress(struct session *session, size_t done, size_t total)
{
    session->progress_is_shown = session->plan->shows_progress;
    if (session->progress_is_shown)
        (void)fprintf(stderr, "\rgrading: %zu of %zu %s\033[K", done, total,
                      session->roster.count > 1 ? "submissions" : "batches of cases");
}

static void note_progress(void *context, size_t done, size_t total)
{
    struct session *session = context;
    pthread_mutex_lock(&session->lock);
    if (session->roster.count == 1)
        show_progress(session, done, total);
    pthread_mutex_unlock(&session->lock);
}

static void report_trouble(struct session *session, const char *subject, const char *message)
{
    pthread_mutex_lock(&session->lock);
    erase_progress(session);
    if (!interrupted())
        session->plan->complain("%s%s%s", subject, *subject ? ": " : "", message);
    session->code = CODE_TROUBLE;
    pthread_mutex_unlock(&session->lock);
}

static void give_up(void *context, const struct fault *fault)
{
    report_trouble(context, "", fault->message);
    interrupt_request();
}

/* Those that follow an unfinished one wait for it, unless there will be no more. */
static void write_reports(struct session *session, bool is_final)
{
    const struct session_plan *plan = session->plan;
    for (; session->written < session->roster.count &&
           (is_final || session->reports[session->written].data);
         session->written++) {
        struct buffer *next = &session->reports[session->written];
        put_bytes(plan->out, next->data, next->length);
        buffer_free(next);
    }
    if (is_final && plan->form->end)
        plan->form->end(plan->out, &session->totals);
    if (!buffer_flush(plan->out))
        interrupt_request();
}

static void publish(struct session *session, size_t index, const struct report_context *context,
                    struct grade *const *grades)
{
    pthread_mutex_lock(&session->lock);
    erase_progress(session);
    put_grades(&session->reports[index], session->plan->form, context, grades);
    const struct scorecard *card = grades[0]->scorecard;
    for (size_t i = 0; i < context->part_count; i++) {
        bool falls_short =
            card ? scorecard_count(card, MET) < card->count : grades[i]->verdict != VERDICT_AC;
        session->code = worse_code(session->code, falls_short ? CODE_AT_FAULT : CODE_OK);
        session->totals.of[grades[i]->verdict]++;
        session->totals.of[VERDICT_SKIP]--;
    }
    write_reports(session, false);
    if (++session->finished < session->roster.count)
        show_progress(session, session->finished, session->roster.count);
    pthread_mutex_unlock(&session->lock);
}

static void save_files(struct session *session, size_t index, const struct report_context *context,
                       struct grade *const *grades)
{
    const struct session_plan *plan = session->plan;
    struct outdir cases = {plan->save_folder, plan->complain};
    struct outdir feedback = {plan->feedback_folder, plan->complain};
    struct fault fault;
    size_t parts = plan->context.part_count;
    for (size_t i = 0; cases.folder && i < parts; i++)
        if (!save_failures(grades[i], context->candidate, &cases,
                           session->roster.count * parts > 1 ? index * parts + i + 1 : 0, &fault))
            report_trouble(session, cases.folder, fault.message);
    if (feedback.folder && !save_feedback(grades, context, &feedback, &fault))
        report_trouble(session, feedback.folder, fault.message);
}

static void grade_one(void *argument, size_t index)
{
    struct session *session = argument;
    const struct session_plan *plan = session->plan;
    const struct candidate *candidate = &session->roster.candidates[index];
    struct report_context context = session->context;
    context.candidate = candidate;
    struct grade *grades[MOST_PARTS] = {NULL};
    size_t parts = plan->context.part_count;
    if (interrupted())
        return;
    for (size_t i = 0; i < parts; i++)
        grades[i] = grade_create(candidate->name, candidate->command, &plan->context.exams[i]);
    assess(&session->host, context.settings, candidate, grades, parts, plan->follow_up);
    for (size_t i = 0; i < parts; i++)
        grade_make_plain(grades[i]);
    if (!interrupted()) {
        if (grades[0]->lacks_toolchain)
            report_trouble(session, grades[0]->name, buffer_text(&grades[0]->reason));
        else if (grades[0]->verdict && context.settings->prints_interface)
            plan->complain("%s: %s", grades[0]->name, buffer_text(&grades[0]->reason));
        save_files(session, index, &context, grades);
        publish(session, index, &context, grades);
    }
    for (size_t i = 0; i < parts; i++)
        grade_destroy(grades[i]);
}

static bool set_up(struct session *session)
{
    struct fault fault;
    session->context.has_sandbox = session->plan->sandbox != SANDBOX_OFF;
    session->host.sandbox.allowed = &session->context.settings->allowed;
    if (host_open(&session->host, &fault) &&
        (!session->context.has_sandbox || host_add_sandbox(&session->host, &fault)))
        return true;
    report_trouble(session, "", fault.message);
    return false;
}

static bool list_candidates(struct session *session)
{
    const struct roster_request *request = &session->plan->candidates;
    struct fault fault;
    if (roster_open(&session->roster, &session->host, request, &fault))
        return true;
    if (!interrupted())
        session->plan->complain("%s: %s", request->round, fault.message);
    session->code = worse_code(session->code, fault.code);
    return false;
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
    const struct session_plan *plan = session->plan;
    size_t count = session->roster.count;
    session->host.submission_count = count;
    session->context.name_width = name_column_width(&session->roster);
    session->totals.of[VERDICT_SKIP] = count * plan->context.part_count;
    session->reports = must_allocate(count, sizeof *session->reports);
    if (plan->form->begin)
        plan->form->begin(plan->out, &session->context);
    if (count > 1) {
        write_reports(session, false);
        show_progress(session, 0, count);
    }
    pool_for_each(session->host.pool, count, grade_one, session);
    erase_progress(session);
    write_reports(session, true);
    free(session->reports);
}

enum exit_code session_run(const struct session_plan *plan)
{
    struct pool pool = {plan->context.settings->jobs - 1};
    struct session session = {.plan = plan,
                              .host = {.pool = &pool,
                                       .give_up = give_up,
                                       .note_progress = note_progress,
                                       .context = &session},
                              .context = plan->context,
                              .lock = PTHREAD_MUTEX_INITIALIZER};
    if (set_up(&session) && list_candidates(&session))
        grade_all(&session);
    roster_close(&session.roster);
    host_close(&session.host);
    return session.code;
}
