#include "grade/selfplay/results.h"

#include <string.h>

#include "base/escape.h"
#include "grade/calls/shown.h"
#include "grade/reading/claims.h"
#include "grade/reading/learn.h"
#include "output/answers.h"

static struct recording recording_of(const struct exhibit *exhibit, const struct plan *plan)
{
    return (struct recording){plan, &exhibit->game, exhibit->spoken.values, {0}};
}

/* Draws are rare, so they are taken first. */
static size_t pick_sample(struct recording sample[MOST_PROBES], const struct exhibit *exhibits,
                          size_t count, const struct plan *plan)
{
    size_t picked = 0;
    for (size_t i = 0; i < 2 * count; i++) {
        const struct exhibit *exhibit = &exhibits[i < count ? i : i - count];
        bool wants_draw = i < count, is_drawn = playthrough_status(&exhibit->game) == STATUS_DRAW;
        if (!exhibit->ruling.verdict && is_drawn == wants_draw &&
            picked < (wants_draw ? MOST_PROBES / 4 : MOST_PROBES))
            sample[picked++] = recording_of(exhibit, plan);
    }
    return picked;
}

/* Unless the usual mark always starts, who "player 1" is cannot be known. */
static bool keep_sure_names(struct reading *reading, const struct exhibit *exhibits, size_t count,
                            const struct style *style)
{
    bool is_in_order = true, has_names = false;
    for (size_t i = 0; i < count; i++)
        is_in_order &= !exhibits[i].first_mark || exhibits[i].first_mark == style->marks[0];
    for (struct tell *tell = reading->tells; tell < reading->tells + reading->tell_count; tell++) {
        tell->names = is_in_order ? tell->names : (struct names){0};
        has_names |= *tell->names.of[0] != '\0';
    }
    return has_names;
}

static void hold_to(const struct reading *reading, struct exhibit *exhibit, const struct plan *plan)
{
    struct recording recording = recording_of(exhibit, plan);
    struct slip slip = find_slip(reading, &recording);
    struct buffer said = {0};
    struct viewer viewer;
    if (!slip.meaning)
        return;
    for (viewer_open(&viewer, &recording, PACE_EACH_CALL);
         viewer_next(&viewer) && viewer.index < slip.index;)
        continue;
    struct sight sight = viewer_sight(&viewer, slip.place);
    put_format(&said, "in a game of its own, after move %zu: expected \"%s\", but it %s",
               slip.index + 1, status_text(viewer.event->status), sight.printed ? "" : "gave ");
    put_sight(&said, &sight);
    put_format(&said, " (read as %s)", slip.meaning);
    exhibit->ruling.verdict = VERDICT_WA;
    put_visible_bytes(&exhibit->ruling.reason, said.data, said.length);
    buffer_free(&said);
}

enum results judge_results(struct exhibit *exhibits, size_t count, const struct style *style)
{
    static const struct plan plan = {SHAPE_CONSOLE, .listens = true};
    struct recording sample[MOST_PROBES];
    struct reading reading;
    size_t picked = pick_sample(sample, exhibits, count, &plan);
    if (picked == 0)
        return RESULTS_UNREAD;
    struct evidence evidence = evidence_of(sample, picked);
    if (!reading_learn(&reading, &evidence, false).is_readable)
        return RESULTS_UNREAD;
    bool has_names = keep_sure_names(&reading, exhibits, count, style);
    for (size_t i = 0; i < count; i++)
        if (!exhibits[i].ruling.verdict)
            hold_to(&reading, &exhibits[i], &plan);
    if (evidence.drawn && !reading_tells_draws(&reading))
        return RESULTS_LACK_DRAWS;
    return has_names ? RESULTS_READ : RESULTS_LACK_NAMES;
}
