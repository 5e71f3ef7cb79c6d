/* Carries out a plan's calls. */
#include "runtime.h"

enum { MOST_CALLS = 256, MOST_LOGGED = 2048, LOG_ALLOWANCE = 1 << 15 };
enum action { INVOKE, CONSTRUCT, FIELDS, FIELD, UNLESS };

struct call {
    enum action action;
    gj_value operand;
    const struct gj_routine *routine;
};

static struct {
    struct gj_bytes request;
    struct call calls[MOST_CALLS];
    size_t count;
    bool listens;
    long long patience;
} plan;

static struct {
    void *object;
    const char *owner;
    const struct call *call;
    gj_value arguments[GJ_MOST_ARGUMENTS];
    int argument_count;
    int last_truth; /* what the last step returned: 0, 1, or -1 for anything else */
    long long raises;
} game;

static struct call read_call(gj_value call)
{
    gj_value kind = gj_first(call), operand = gj_next(kind);
    enum action action = gj_text_is(kind, "constructor") ? CONSTRUCT
                         : gj_text_is(kind, "fields")    ? FIELDS
                         : gj_text_is(kind, "field")     ? FIELD
                         : gj_text_is(kind, "unless")    ? UNLESS
                                                         : INVOKE;
    return (struct call){action, operand, action <= CONSTRUCT ? gj_routine_at(operand) : NULL};
}

void gj_adopt_plan(gj_value request)
{
    plan.request.length = plan.count = 0;
    gj_append(&plan.request, request, strlen(request));
    request = plan.request.data;
    plan.listens = gj_number(gj_lookup(request, "listen"));
    plan.patience = gj_number(gj_lookup(request, "patience"));
    for (gj_value call = gj_first(gj_lookup(request, "calls")); call && plan.count < MOST_CALLS;
         call = gj_next(call))
        plan.calls[plan.count++] = read_call(call);
}

static void make_call(void)
{
    const struct call *call = game.call;
    if (call->action == FIELDS)
        gj_put_object(game.owner, game.object);
    else if (call->action == FIELD)
        gj_put_field(game.owner, game.object, call->operand);
    else if (call->routine && call->routine->invoke)
        call->routine->invoke(&game.object, game.arguments, game.argument_count);
    else
        gj_note_raise("runtime", "it cannot be called with these arguments");
    if (call->action == CONSTRUCT && call->routine) {
        game.owner = call->routine->owner;
        gj_put_null();
    }
}

static void read_step(gj_value step)
{
    gj_value item = gj_first(step);
    size_t index = (size_t)gj_number(item);
    if (index >= plan.count)
        gj_fail("find a step's call");
    game.call = &plan.calls[index];
    for (game.argument_count = 0;
         (item = gj_next(item)) && game.argument_count < GJ_MOST_ARGUMENTS;)
        game.arguments[game.argument_count++] = item;
}

static void put_raise(const struct gj_raised *raised)
{
    gj_open("{\"raised\":{");
    gj_put_pair("kind", raised->kind);
    gj_put_pair("text", raised->text);
    if (raised->line) {
        gj_put_key("line");
        gj_put_integer(raised->line);
    }
    gj_close("}");
}

/* Only once the value is written is it known whether anything was printed. */
static void wrap_returned(size_t start)
{
    static const char opening[] = "{\"returned\":";
    size_t length = gj_reply.length - start;
    gj_close(opening);
    memmove(gj_reply.data + start + strlen(opening), gj_reply.data + start, length);
    memcpy(gj_reply.data + start, opening, sizeof opening - 1);
}

static int truth_of(const char *value)
{
    if (!strcmp(value, "true") || !strcmp(value, "1"))
        return 1;
    return !strcmp(value, "false") || !strcmp(value, "0") ? 0 : -1;
}

/* Returns whether the game goes on. */
static bool observe(void)
{
    size_t before = gj_reply.length, start = before + (before > 1);
    const struct gj_raised *raised = gj_guarded(make_call);
    const char *printed = NULL;
    size_t length = plan.listens ? gj_take_printed(&printed) : 0;
    game.last_truth = raised ? -1 : truth_of(gj_reply.data + start);
    if (raised) {
        gj_rewind_reply(before);
        put_raise(raised);
    } else if (length) {
        wrap_returned(start);
    }
    if (length) {
        gj_put_key("printed");
        gj_put_bytes(printed, length);
    }
    gj_close(raised || length ? "}" : "");
    return !raised || (++game.raises < plan.patience && game.call->action != CONSTRUCT &&
                       strcmp(raised->kind, "input") != 0 && strcmp(raised->kind, "memory") != 0);
}

static void log_printed(void)
{
    static size_t logged;
    const char *printed;
    size_t length = gj_take_printed(&printed), kept = length < MOST_LOGGED ? length : MOST_LOGGED;
    if (logged < LOG_ALLOWANCE && gj_write(STDERR_FILENO, printed + length - kept, kept))
        logged += kept;
}

void gj_play(gj_value steps)
{
    bool goes_on = true, passes_over = false;
    memset(&game, 0, sizeof game);
    game.owner = "";
    gj_open("[");
    for (gj_value step = gj_first(steps); step && goes_on; step = gj_next(step)) {
        read_step(step);
        if (passes_over || game.call->action == UNLESS) {
            passes_over = !passes_over && game.last_truth == gj_number(game.call->operand);
            gj_put_null();
        } else {
            goes_on = observe();
        }
    }
    gj_close("]");
    log_printed();
    gj_send();
}
