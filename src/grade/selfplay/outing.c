#include "grade/selfplay/outing.h"

#include "base/escape.h"
#include "grade/calls/shown.h"
#include "grade/run/ending.h"

enum { MOST_LIMITS = 2, MOST_WITHOUT_BOARDS = 3 };

struct watcher {
    struct outing *outing;
    const struct build *build;
    const struct take *take;
    int limits;
};

static bool has_rows(const char *text)
{
    char cells[DRAWN_CELLS];
    for (size_t length; *text; text += length + (text[length] != '\0'))
        if (read_cells(text, length = strcspn(text, "\n"), false, cells))
            return true;
    return false;
}

/* A list of cells, or a text, to a line. */
static void put_as_lines(struct buffer *out, const struct json *value)
{
    bool is_leaf = value->span == 1 + value->count && value->kind != JSON_OBJECT;
    JSON_FOR_EACH (item, value)
        is_leaf &= strlen(item->text) < DRAWN_SIDE || item->kind == JSON_NULL;
    if (is_leaf) {
        put_value(out, value);
        put_char(out, '\n');
        return;
    }
    JSON_FOR_EACH (item, value)
        put_as_lines(out, item);
}

/* What it returned is its boards, unless it printed them. */
static void take_sight(struct buffer *text, struct exhibit *exhibit, const struct sight *sight)
{
    struct buffer value = {0}, result = {0};
    put_text(text, sight->printed ? sight->printed : "");
    if (!sight->returned)
        return;
    if (!has_rows(buffer_text(text))) {
        put_as_lines(text, sight->returned);
        return;
    }
    put_value(&value, sight->returned);
    if (sight->returned->kind == JSON_NUMBER)
        put_text(&result, buffer_text(&value));
    else
        put_json(&result, buffer_text(&value));
    exhibit->result = buffer_text(&result);
    buffer_free(&value);
}

static void take_performance(struct watcher *watcher, const struct performance *performance,
                             struct buffer *text, struct exhibit *exhibit)
{
    struct run_result *run = performance->run;
    struct transcript transcript;
    struct turn turn;
    if (!performance->steps) {
        rule_on_ending(&exhibit->ruling, watcher->build, run);
        put_bytes(text, run->output.data, watcher->take->plan->program ? run->output.length : 0);
        watcher->outing->pauses |= run->usage.ending == OVER_IDLE_TIME;
        return;
    }
    transcript_open(&transcript, watcher->take, performance->steps);
    transcript_next(&transcript, &turn);
    take_sight(text, exhibit, &turn.move);
    if (turn.move.raised && !sight_raised(&turn.move, "exit"))
        rule_on_raise(&exhibit->ruling, watcher->build, turn.move.raised);
}

static bool watch(void *context, const struct performance *performance)
{
    struct watcher *watcher = context;
    struct outing *outing = watcher->outing;
    struct exhibit *exhibit = &outing->exhibits[outing->texts.count];
    struct buffer text = {0};
    take_performance(watcher, performance, &text, exhibit);
    strvec_take(&outing->texts, buffer_text(&text));
    outing->shows_boards |= has_rows(text.data);
    outing->cpu_ms = GREATER(outing->cpu_ms, performance->run->usage.cpu_ms);
    outing->memory_kib = GREATER(outing->memory_kib, performance->run->usage.memory_kib);
    watcher->limits += verdict_is_limit(exhibit->ruling.verdict);
    return watcher->limits < MOST_LIMITS && !outing->pauses &&
           (outing->shows_boards || outing->texts.count < MOST_WITHOUT_BOARDS);
}

static bool find_style(struct outing *outing, size_t count)
{
    return outing->shows_boards && !outing->pauses &&
           style_find(&outing->style, outing->texts.items, count);
}

bool outing_make(struct outing *outing, struct performer *performer, const struct take *game)
{
    struct take takes[ROUTINE_GAMES];
    struct watcher watcher = {outing, performer->build, game, 0};
    for (size_t i = 0; i < ROUTINE_GAMES; i++)
        takes[i] = *game;
    perform(performer, takes, game->plan->program ? PROGRAM_GAMES : ROUTINE_GAMES, watch, &watcher);
    if (find_style(outing, outing->texts.count))
        return true;
    if (game->plan->program || !find_style(outing, 1))
        return false;
    /* It keeps its board from one call to the next, so each game needs a process. */
    outing_free(outing);
    for (watcher.limits = 0; outing->texts.count < PROGRAM_GAMES && watcher.limits < MOST_LIMITS;)
        if (!perform(performer, takes, 1, watch, &watcher))
            return false;
    return find_style(outing, outing->texts.count);
}

void outing_free(struct outing *outing)
{
    for (size_t i = 0; i < outing->texts.count; i++)
        exhibit_free(&outing->exhibits[i]);
    strvec_free(&outing->texts);
    *outing = (struct outing){0};
}
