/* Plays a game: evaluates each step, and writes what was observed. */
#include "runtime.h"

enum { MOST_LOGGED = 2048, LOG_ALLOWANCE = 1 << 15 };

static bool listens, reloads;
static long long patience;
static const char *step;

/* A request holds no other object, and a quote within a string is escaped, so a search will do. */
static const char *member(const char *request, const char *key)
{
    const char *found = strstr(request, key);
    return found ? found + strlen(key) : NULL;
}

void gj_adopt_plan(const char *request)
{
    listens = gj_decode(member(request, "\"listen\":")).number;
    reloads = gj_decode(member(request, "\"reload\":")).number;
    patience = gj_decode(member(request, "\"patience\":")).number;
    gj_compile_plan(member(request, "\"plan\":"));
}

static void take_step(void)
{
    gj_put_value(gj_evaluate(step));
    gj_release_scratch();
}

static bool was_raised(const char *kind)
{
    return strcmp(gj_raised.kind, kind) == 0;
}

static void put_raise(void)
{
    gj_put("{\"raised\":{\"kind\":%s,\"text\":%s", gj_raised.kind, gj_raised.text);
    if (was_raised("absent")) {
        gj_put("\"name\":%s,\"names\":[", gj_raised.text);
        gj_put_names(gj_raised.searched[0]);
        gj_put_names(gj_raised.searched[1]);
        gj_put("]");
    }
    if (gj_raised.line) {
        gj_put("\"file\":%s,\"line\":", gj_raised.file);
        gj_put_integer(gj_raised.line);
    }
    gj_put("}");
}

/* Only once the value is written is it known whether anything was printed. */
static void wrap_returned(size_t start)
{
    static const char opening[] = "{\"returned\":";
    size_t length = gj_reply.length - start;
    gj_put_raw(opening);
    memmove(gj_reply.data + start + strlen(opening), gj_reply.data + start, length);
    memcpy(gj_reply.data + start, opening, sizeof opening - 1);
}

/* False if the step raised. */
static bool observe(void)
{
    size_t before = gj_reply.length;
    bool returned = gj_guarded(take_step), is_declined = !returned && was_raised("declined");
    const char *printed = NULL;
    size_t length = listens ? gj_take_printed(&printed) : 0;
    if (returned && !length)
        return true;
    if (!returned)
        gj_reply.length = before;
    if (returned)
        wrap_returned(before + (before > 1));
    else if (is_declined)
        gj_put("{\"declined\":true");
    else
        put_raise();
    if (length) {
        gj_put("\"printed\":");
        gj_put_quoted(printed, length);
    }
    gj_put("}");
    return returned || is_declined;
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
    gj_put("[");
    for (step = gj_first(steps); step; step = gj_next(step))
        if (!observe() && (++raises == patience || gj_lacks_game() || was_raised("input") ||
                           was_raised("memory")))
            break;
    gj_put("]");
    log_printed(logged);
    gj_send();
    return !gj_is_tainted && !reloads;
}
