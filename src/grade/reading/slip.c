#include "grade/reading/slip.h"

#include "base/escape.h"
#include "base/memory.h"
#include "grade/calls/shown.h"
#include "judge/explain.h"
#include "output/answers.h"
#include "output/describe.h"

enum { MOST_CALLS_KEPT = 200 };

static void put_step(struct buffer *out, const struct call *call, const struct sight *sight,
                     const struct occasion *occasion)
{
    if (!call->kind || !sight_was_taken(sight))
        return;
    put_text(out, out->length > 0 && out->data[out->length - 1] != '\n' ? "; " : "");
    put_call(out, call, occasion);
    if (sight->raised || sight->printed || sight->returned->kind != JSON_NULL || call->count == 0) {
        put_text(out, " -> ");
        put_sight(out, sight);
    }
}

static void put_turn(struct buffer *out, const struct turn *turn, const struct occasion *occasion)
{
    const struct plan *plan = occasion->plan;
    if (turn->guarded_by)
        put_step(out, &turn->guarded_by->call, &turn->guard, occasion);
    if (!turn_was_declined(turn))
        put_step(out, &plan->move, &turn->move, occasion);
    for (int i = 0; i < plan->ask_count; i++)
        put_step(out, &plan->asks[i], &turn->asks[i], occasion);
    put_step(out, &plan->pass, &turn->pass, occasion);
    put_char(out, '\n');
}

/* Up to the one that went wrong. */
static void put_calls(struct buffer *out, const struct recording *recording, size_t last)
{
    const struct plan *plan = recording->plan;
    const struct playthrough *game = recording->game;
    struct occasion occasion = {plan, &game->script, game->events, 0};
    struct transcript transcript;
    struct turn turn;
    if (plan->shape == SHAPE_PROGRAM || last > MOST_CALLS_KEPT)
        return;
    if (plan->build.kind) {
        put_call(out, &plan->build, &occasion);
        put_char(out, '\n');
    }
    transcript_open(&transcript, &(struct take){plan, &game->script, game->events},
                    recording->steps);
    for (; occasion.move <= last && transcript_next(&transcript, &turn); occasion.move++)
        put_turn(out, &turn, &occasion);
}

static void put_found(struct buffer *out, const struct viewer *viewer, const struct plan *plan,
                      int place)
{
    const struct playthrough *game = viewer->game;
    struct sight sight = place == PLACE_GUARD ? viewer->turn.guard : viewer_sight(viewer, place);
    const struct call *call = place == PLACE_GUARD  ? &viewer->turn.guarded_by->call
                              : place >= PLACE_ASKS ? &plan->asks[place - PLACE_ASKS]
                                                    : &plan->move;
    if (plan_takes_each_move(plan))
        put_call(out, call, &(struct occasion){plan, &game->script, game->events, viewer->index});
    else
        put_text(out, "it");
    put_text(out, call->kind == CALL_FIELD ? " is "
                  : sight.raised           ? " "
                  : place == PLACE_PRINT   ? (sight.printed ? " " : " printed ")
                  : json_is(sight.returned, JSON_NULL) && sight.printed ? " "
                                                                        : " gave ");
    put_sight(out, &sight);
}

static void put_last_refusal(struct buffer *out, const struct playthrough *game, size_t index)
{
    while (index-- > 0)
        if (event_is_futile(&game->events[index])) {
            put_format(out, "; move %zu %s, and had to change nothing", index + 1,
                       game->events[index].reason);
            return;
        }
}

static void put_summary(struct buffer *out, const struct slip *slip, const struct reading *reading,
                        const struct recording *recording)
{
    const struct script *script = &recording->game->script;
    struct viewer viewer;
    viewer_open(&viewer, recording, reading->pace);
    while (viewer_next(&viewer) && viewer.index < slip->index)
        continue;
    put_text(out, reading->pace == PACE_ONCE ? "after " : "");
    put_move_name(out, script->setup.game, slip->index + 1,
                  slip->index < script->count ? &script->moves[slip->index] : NULL);
    if (slip->is_about_the_move)
        put_text(out, " is legal, but ");
    else
        put_format(out, ": expected \"%s\", but ", status_text(viewer.event->status));
    put_found(out, &viewer, recording->plan, slip->place);
    put_format(out, " (read as %s)", slip->meaning);
    put_last_refusal(out, recording->game, slip->index);
    viewer_close(&viewer);
}

static void explain_slip(struct ruling *ruling, const struct slip *slip,
                         const struct playthrough *game, bool color)
{
    struct match match = {0};
    struct event event;
    if (!match_start(&match, &game->script.setup, false))
        memory_exhausted();
    for (size_t i = 0; i <= slip->index; i++)
        if (i < game->script.count ? match_apply(&match, &game->script.moves[i], 1, &event) == 0
                                   : !match_finish(&match, &event))
            memory_exhausted();
    explain_move(&ruling->difference, slip->index + 1, &(struct picture){&match, &event, 0, color});
    match_free(&match);
}

const struct json *rule_on_claims(struct ruling *ruling, const struct reading *reading,
                                  const struct recording *recording, bool color)
{
    struct slip slip = find_slip(reading, recording);
    if (!slip.meaning)
        return NULL;
    put_calls(&ruling->calls, recording, slip.index);
    put_bytes(&ruling->found, ruling->calls.data, ruling->calls.length);
    ruling->script = script_copy(&recording->game->script);
    if (reading->pace == PACE_EACH_CALL)
        ruling->script.count = LESSER(ruling->script.count, slip.index + 1);
    if (slip.raised)
        return slip.raised;
    struct buffer summary = {0};
    struct difference *difference = &ruling->difference;
    put_summary(&summary, &slip, reading, recording);
    put_visible_bytes(&difference->summary, summary.data, summary.length);
    buffer_free(&summary);
    explain_slip(ruling, &slip, recording->game, color);
    ruling->verdict = VERDICT_WA;
    put_format(&ruling->reason, "%s; %s", buffer_text(&difference->summary),
               buffer_text(&difference->cause));
    return NULL;
}
