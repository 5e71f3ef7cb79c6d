/* Some designs leave it to the caller to pass the turn, or to have the result worked out. */
#include "grade/infer/reading.h"

enum { MOST_TRIES = 3 };

static bool tells_nothing(const struct teller *teller)
{
    return !teller->win.claim && !teller->draw.claim && !teller->end.claim;
}

static bool may_pass_turn(const struct reading *reading, const struct teller *teller)
{
    return reading->evidence.board_finding != BOARD_FOUND && !reading_is_faultless(reading) &&
           teller->features.trace->routine->count == 0 && tells_nothing(teller);
}

/* A check may return nothing and set a field, or return true and put the winner's name in one. */
static bool may_set_result(const struct reading *reading, const struct teller *teller)
{
    const struct results *results = &reading->results;
    if (teller->is_bound)
        return !reading->names_winner && reading->evidence.board_field &&
               teller->features.trace->routine->count == 0;
    bool lacks_draws = !results->tells_draws && reading->evidence.prober->game->announces_draws;
    return (!results->tells_wins || lacks_draws) && tells_nothing(teller) &&
           json_is(teller->features.usual, JSON_NULL);
}

static bool is_plain_call(const struct trace *trace, const struct reading *reading)
{
    return trace->channel == CHANNEL_QUERY && !trace->parent && !trace->routine->is_getter &&
           !trace->has_crashed && trace != reading->evidence.board &&
           !mentions(trace->routine->key, TOPIC_START);
}

static bool is_named_for(const char *call, bool passes_turn)
{
    return passes_turn ? mentions(call, TOPIC_TURN)
                       : mentions(call, TOPIC_WIN) || mentions(call, TOPIC_DRAW);
}

/* The turn passes after the result has been read, and the result is worked out before. */
static void try_follow_ups(struct prober *prober, struct reading *reading, bool passes_turn)
{
    const struct reading first = *reading;
    int tries = 0;
    for (int is_named = 1; is_named >= 0; is_named--)
        FOR_EACH (struct teller, each, &first.results) {
            const struct trace *trace = each->features.trace;
            if (!is_plain_call(trace, &first) ||
                is_named_for(trace->place, passes_turn) != is_named ||
                !(passes_turn ? may_pass_turn : may_set_result)(reading, each) ||
                tries++ >= MOST_TRIES)
                continue;
            const char *line = FORMAT(prober, "then %s\n", trace->place);
            struct reading next =
                passes_turn
                    ? read_draft(prober, first.draft, "", line)
                    : read_draft(prober, first.draft, FORMAT(prober, "%s%s", reading->before, line),
                                 first.after);
            if (reading_fits_better(&next, reading))
                *reading = next;
        }
}

struct reading read_with_follow_ups(struct prober *prober, struct draft_lines draft)
{
    struct reading reading = read_draft(prober, draft, "", "");
    if (!prober->game->has_stacks && reading.results.count > 0 &&
        !interface_passes_player(&reading.evidence.trial->interface))
        try_follow_ups(prober, &reading, true);
    if (*reading.after && reading.results.move_tells_wins)
        leave_unread(&reading.results, "win",
                     "the move tells the result, but the turn passes only if another call is made");
    else
        try_follow_ups(prober, &reading, false);
    return reading;
}
