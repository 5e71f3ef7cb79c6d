#include "grade/session.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "grade/assess.h"
#include "grade/intake/premises.h"
#include "grade/report/save.h"
#include "os/interrupt.h"

struct session {
    const struct session_plan *plan;
    struct host host;
    struct report_context context;
    pthread_mutex_t lock;   /* over the rest, and both output streams */
    struct buffer *reports; /* each waits here until those before it are written */
    size_t written, finished;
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
                      session->plan->count > 1 ? "submissions" : "batches of cases");
}

static void note_progress(void *context, size_t done, size_t total)
{
    struct session *session = context;
    pthread_mutex_lock(&session->lock);
    if (session->plan->count == 1)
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

static void publish(struct session *session, size_t index, struct buffer report, bool passed)
{
    const struct session_plan *plan = session->plan;
    pthread_mutex_lock(&session->lock);
    erase_progress(session);
    session->code = worse_code(session->code, passed ? CODE_OK : CODE_AT_FAULT);
    session->reports[index] = report;
    for (; session->written < plan->count && session->reports[session->written].data;
         session->written++) {
        struct buffer *next = &session->reports[session->written];
        put_bytes(plan->out, next->data, next->length);
        buffer_free(next);
    }
    if (!buffer_flush(plan->out))
        interrupt_request();
    if (++session->finished < plan->count)
        show_progress(session, session->finished, plan->count);
    pthread_mutex_unlock(&session->lock);
}

static void conclude(struct session *session, size_t index, struct grade *grade)
{
    const struct session_plan *plan = session->plan;
    struct buffer report = {0};
    struct fault fault;
    plan->form->put(&report, &session->context, grade);
    if (grade->lacks_toolchain)
        report_trouble(session, grade->name, buffer_text(&grade->reason));
    if (plan->save_folder &&
        !save_failures(grade, &(struct shelf){plan->save_folder, plan->complain},
                       plan->count > 1 ? index + 1 : 0, &fault))
        report_trouble(session, plan->save_folder, fault.message);
    publish(session, index, report, grade->verdict == VERDICT_AC);
}

static void grade_one(void *context, size_t index)
{
    struct session *session = context;
    if (interrupted())
        return;
    struct grade *grade =
        grade_create(session->plan->names[index], session->plan->command, session->context.exam);
    assess(&session->host, session->context.settings, grade);
    if (!interrupted())
        conclude(session, index, grade);
    grade_destroy(grade);
}

static bool set_up(struct session *session)
{
    const struct session_plan *plan = session->plan;
    struct fault fault;
    if (!premises_open(&session->host, &fault)) {
        report_trouble(session, "", fault.message);
        return false;
    }
    if (plan->sandbox == SANDBOX_OFF)
        return true;
    session->context.has_sandbox = premises_enclose(&session->host, &fault);
    if (session->context.has_sandbox)
        return true;
    if (plan->sandbox == SANDBOX_ON || interrupted()) {
        report_trouble(session, "--sandbox on", fault.message);
        return false;
    }
    plan->complain("no sandbox, so submissions run with your rights: %s", fault.message);
    return true;
}

enum exit_code session_run(const struct session_plan *plan)
{
    struct pool pool = {plan->context.settings->jobs - 1};
    struct session session = {.plan = plan,
                              .host = {.pool = &pool,
                                       .submission_count = plan->count,
                                       .give_up = give_up,
                                       .note_progress = note_progress,
                                       .context = &session},
                              .context = plan->context,
                              .lock = PTHREAD_MUTEX_INITIALIZER,
                              .reports = must_allocate(plan->count, sizeof(struct buffer))};
    bool ready = set_up(&session);
    if (ready && plan->form->begin)
        plan->form->begin(plan->out, &session.context);
    if (ready)
        pool_for_each(&pool, plan->count, grade_one, &session);
    erase_progress(&session);
    for (size_t i = 0; i < plan->count; i++)
        buffer_free(&session.reports[i]);
    free(session.reports);
    premises_close(&session.host);
    return session.code;
}
