/* A violation in words, with the calls that led to it. */
#include "grade/verify/claims.h"

#include "base/escape.h"
#include "base/memory.h"
#include "grade/execute/shown.h"
#include "grade/verify/ending.h"
#include "judge/explain.h"
#include "output/answers.h"
#include "output/describe.h"

enum { MOST_CALLS_KEPT = 200 };

static void put_move_made(struct buffer *out, const struct plan *plan, const struct occasion *at)
{
    const char *separator = "typing \"";
    if (plan->shape == SHAPE_CLASS) {
        put_filled_in(out, plan_move(plan, at)->expr, at);
        return;
    }
    INTERFACE_FOR_EACH (line, plan->interface) {
        if (line->keyword == LINE_TYPE) {
            put_text(out, separator);
            put_data_as_text(out, line->value, at);
            separator = " / ";
        }
    }
    put_text(out, plan->shape == SHAPE_CONSOLE ? "\"" : "it");
}

struct call_writer {
    struct buffer *out;
    const struct recording *recording;
    size_t last_move;
};

/* A line for each set-up call and each move, with what was asked after it. */
static void put_call(void *context, size_t index, const struct occasion *at)
{
    const struct call_writer *writer = context;
    const struct plan *plan = writer->recording->plan;
    const struct slot *slot = &plan->slots[index];
    bool is_move = index >= plan->move_slot && slot->timing <= AT_DIRECTED_MOVE;
    const struct observation *seen =
        recording_slot(writer->recording, at->move, is_move ? plan->move_slot : index);
    if (!slot->line || !seen->value || at->move > writer->last_move)
        return;
    put_text(writer->out, writer->out->length == 0           ? ""
                          : slot->timing <= AT_DIRECTED_MOVE ? "\n"
                                                             : "; ");
    if (slot->line->keyword == LINE_PLAYERS)
        put_text(writer->out, slot->expr == slot->line->value ? "p1 = " : "p2 = ");
    if (is_move)
        put_move_made(writer->out, plan, at);
    else
        put_filled_in(writer->out, slot->expr, at);
    if (seen->is_declined) {
        put_text(writer->out, " was not called, as the `valid` line said no");
    } else if (seen->printed || seen->raised || seen->value->kind != JSON_NULL ||
               slot->line->keyword > LINE_THEN) {
        put_text(writer->out, " -> ");
        put_observation(writer->out, seen);
    }
}

static void put_calls(struct buffer *out, const struct recording *recording, size_t last_move)
{
    if (!plan_takes_each_move(recording->plan) || last_move > MOST_CALLS_KEPT)
        return;
    plan_visit_steps(recording->plan, recording->game, put_call,
                     &(struct call_writer){out, recording, last_move});
    put_text(out, out->length > 0 ? "\n" : "");
}

static void put_found(struct buffer *out, const struct expr *place,
                      const struct recording *recording, const struct occasion *at)
{
    bool is_the_moves = !place || place->kind >= EXPR_REPLY;
    struct observation seen =
        place ? recording_place(recording, at->move, place) : *recording_reply(recording, at->move);
    if (is_the_moves)
        put_move_made(out, recording->plan, at);
    else
        put_filled_in(out, place, at);
    if (seen.is_declined) {
        put_text(out, " was ruled out by the `valid` line");
        return;
    }
    bool is_printed = place && place->kind == EXPR_PRINTED;
    seen.value = is_printed ? NULL : seen.value;
    bool names_verb =
        seen.raised || (seen.printed && (!seen.value || seen.value->kind == JSON_NULL));
    put_text(out, names_verb                                 ? " "
                  : is_printed                               ? " printed "
                  : is_the_moves || place->kind == EXPR_CALL ? " gave "
                                                             : " is ");
    put_observation(out, &seen);
}

static void put_last_bad_attempt(struct buffer *out, const struct playthrough *game, size_t move)
{
    while (move-- > 0)
        if (event_is_futile(&game->events[move])) {
            put_format(out, "; move %zu %s, and had to change nothing", move + 1,
                       game->events[move].reason);
            return;
        }
}

static void put_summary(struct buffer *out, const struct violation *violation,
                        const struct recording *recording)
{
    const struct playthrough *game = recording->game;
    size_t move = violation->move;
    put_text(out, plan_answers_each_move(recording->plan) ? "" : "after ");
    put_move_name(out, game->script.setup.game, move + 1,
                  move < game->script.count ? &game->script.moves[move] : NULL);
    if (violation->is_about_result)
        put_format(out, ": expected \"%s\", but ", status_text(game->events[move].status));
    else
        put_text(out, " is legal, but ");
    bool has_ended = recording->plan->shape == SHAPE_CONSOLE && move > 0 &&
                     !recording_reply(recording, move)->value;
    put_text(out, has_ended ? "it had ended: " : "");
    put_found(out, violation->place, recording,
              &(struct occasion){recording->plan->interface, game, move - has_ended});
    put_format(out, " (read as %s)", violation->meaning);
    put_last_bad_attempt(out, game, move);
}

static void draw_position(struct difference *difference, const struct playthrough *game,
                          size_t move, bool color)
{
    struct match match = {0};
    struct event event;
    if (!match_start(&match, &game->script.setup, false))
        memory_exhausted();
    for (size_t i = 0; i <= move; i++)
        if (i < game->script.count ? match_apply(&match, &game->script.moves[i], 1, &event) == 0
                                   : !match_finish(&match, &event))
            memory_exhausted();
    explain_move(difference, move + 1, &(struct picture){&match, &event, 0, color});
    match_free(&match);
}

void rule_on_violation(struct ruling *ruling, const struct build *build,
                       const struct violation *violation, const struct recording *recording)
{
    const struct plan *plan = recording->plan;
    put_calls(&ruling->calls, recording, violation->move);
    put_bytes(&ruling->found, ruling->calls.data, ruling->calls.length);
    ruling->script = script_copy(&recording->game->script);
    if (plan_takes_each_move(plan))
        ruling->script.count = LESSER(ruling->script.count, violation->move + 1);
    if (violation->raised) {
        rule_on_raise(ruling, build, plan->interface, violation->line, violation->raised);
        return;
    }
    struct buffer summary = {0};
    struct difference *difference = &ruling->difference;
    put_summary(&summary, violation, recording);
    put_visible_bytes(&difference->summary, summary.data, summary.length);
    buffer_free(&summary);
    draw_position(difference, recording->game, violation->move, build->settings->color);
    ruling->verdict = VERDICT_WA;
    ruling->is_of_a_claim = violation->line != NULL;
    put_format(&ruling->reason, "%s; %s", buffer_text(&difference->summary),
               buffer_text(&difference->cause));
}
