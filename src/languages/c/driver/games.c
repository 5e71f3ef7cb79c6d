/* Plays a game: evaluates each step, and writes what was observed. */
#include "runtime.h"

enum { MOST_LOGGED = 2048, LOG_ALLOWANCE = 1 << 15 };

static struct {
    struct expression **expressions;
    long long count, patience;
    bool listens, reloads;
} plan;

static const char *step;

void gj_adopt_plan(const char *request)
{
    const char *list = gj_lookup(request, "\"plan\":");
    plan.listens = gj_decode(gj_lookup(request, "\"listen\":")).number;
    plan.reloads = gj_decode(gj_lookup(request, "\"reload\":")).number;
    plan.patience = gj_decode(gj_lookup(request, "\"patience\":")).number;
    plan.expressions = gj_zeroed((size_t)gj_decode(list).number * sizeof(void *));
    for (const char *item = gj_first(list); item; item = gj_next(item))
        plan.expressions[plan.count++] = gj_compile(item);
}

static void take_step(void)
{
    const char *item = gj_first(step);
    long long index = gj_take(&item).number;
    if (index < 0 || index >= plan.count)
        gj_fail("find a step's expression");
    gj_put_value(gj_evaluate(plan.expressions[index], item));
    gj_release_scratch();
}

static bool is_kind(const struct raised *raised, const char *kind)
{
    return strcmp(raised->kind, kind) == 0;
}

static void put_raise(const struct raised *raised)
{
    gj_put_item("{\"raised\":{");
    gj_put_pair("kind", raised->kind);
    gj_put_pair("text", raised->text);
    if (is_kind(raised, "absent")) {
        gj_put_pair("name", raised->text);
        gj_put_item("\"names\":[");
        gj_put_searched_names();
        gj_put("]");
    }
    if (raised->line) {
        gj_put_pair("file", raised->file);
        gj_put_key("line");
        gj_put_integer(raised->line);
    }
    gj_put("}");
}

/* Only once the value is written is it known whether anything was printed. */
static void wrap_returned(size_t start)
{
    static const char opening[] = "{\"returned\":";
    size_t length = gj_reply.length - start;
    gj_put(opening);
    memmove(gj_reply.data + start + strlen(opening), gj_reply.data + start, length);
    memcpy(gj_reply.data + start, opening, sizeof opening - 1);
}

/* Returns what was raised, or null. */
static const struct raised *observe(void)
{
    size_t before = gj_reply.length;
    const struct raised *raised = gj_guarded(take_step);
    const char *printed = NULL;
    size_t length = plan.listens ? gj_take_printed(&printed) : 0;
    bool is_declined = raised && is_kind(raised, "declined");
    if (raised)
        gj_reply.length = before;
    if (is_declined)
        gj_put_item("{\"declined\":true");
    else if (raised)
        put_raise(raised);
    else if (length)
        wrap_returned(before + (before > 1));
    if (length) {
        gj_put_key("printed");
        gj_put_bytes(printed, length);
    }
    gj_put(raised || length ? "}" : "");
    return is_declined ? NULL : raised;
}

static void log_printed(size_t *logged)
{
    const char *printed;
    size_t length = gj_take_printed(&printed), kept = length < MOST_LOGGED ? length : MOST_LOGGED;
    if (*logged < LOG_ALLOWANCE && gj_write(STDERR_FILENO, printed + length - kept, kept))
        *logged += kept;
}

bool gj_play(const char *steps, size_t *logged)
{
    long long raises = 0;
    gj_forget_variables();
    gj_reset_scratch();
    gj_put_item("[");
    for (step = gj_first(steps); step; step = gj_next(step)) {
        const struct raised *raised = observe();
        if (raised && (++raises == plan.patience || gj_lacks_game() || is_kind(raised, "input") ||
                       is_kind(raised, "memory")))
            break;
    }
    gj_put("]");
    log_printed(logged);
    gj_send();
    return !gj_is_tainted && !plan.reloads;
}
