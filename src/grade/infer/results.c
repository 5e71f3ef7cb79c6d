#include "grade/infer/results.h"

void add_claim(struct results *results, const char **lines, const char *keyword, const char *claim)
{
    *lines = FORMAT(results->prober, "%s%s%s %s\n", *lines, **lines ? "also " : "", keyword, claim);
}

void leave_unread(struct results *results, const char *aspect, const char *reason)
{
    const char *text = quoted(results->prober, reason, strlen(reason));
    results->unread_lines = FORMAT(results->prober, "%sunread %s %s\n", results->unread_lines,
                                   aspect, text ? text : "\"it was not understood\"");
}

static struct signal draw_signal(const struct evidence *evidence, const struct features *features)
{
    struct signal strict =
        signal_of(evidence, features, evidence->drawn, evidence->won, TOPIC_DRAW);
    struct signal also_when_full = signal_of(evidence, features, evidence->drawn,
                                             evidence->won & ~evidence->won_when_full, TOPIC_DRAW);
    return also_when_full.claim && (!strict.claim || mentions(also_when_full.claim, TOPIC_DRAW))
               ? also_when_full
               : strict;
}

static void find_signals(struct teller *teller, const struct evidence *evidence,
                         const struct trace *trace)
{
    teller->features = features_of(evidence, trace);
    game_set all = (evidence->won | evidence->drawn) & teller->features.known;
    struct signal win =
        signal_of(evidence, &teller->features, evidence->won, evidence->drawn, TOPIC_WIN);
    struct signal end = signal_of(evidence, &teller->features, all, 0, TOPIC_WIN);
    teller->draw = draw_signal(evidence, &teller->features);

    if (evidence->drawn & all && end.claim && end.first->ends == all && !end.early)
        teller->end = end;
    /* A phrase that only some wins have does not make the others untold. */
    bool is_part_of_end = speaks_of_a_win_at_every_end(teller) && win.ends != (evidence->won & all);
    if (win.ends & ~evidence->won_when_full && !is_part_of_end)
        teller->win = win;
}

static const struct routine *query_of(const struct teller *teller)
{
    return teller->features.trace->parent ? NULL : teller->features.trace->routine;
}

/* Of the ways to call one query, only the one that fits best is a way that was meant. */
static void keep_best_calls(struct results *results)
{
    FOR_EACH (struct teller, each, results)
        FOR_EACH (struct teller, other, results) {
            if (!query_of(each) || query_of(each) != query_of(other))
                continue;
            int lead = count_games(other->win.ends & ~other->win.early) -
                       count_games(each->win.ends & ~each->win.early);
            if (other->win.claim && (lead > 0 || (lead == 0 && other < each)))
                each->win = each->draw = each->end = (struct signal){0};
            if (other->draw.claim && other < each)
                each->draw = (struct signal){0};
        }
}

/* What the move shows at a win on the last cell too may mean only that the board is full. */
static bool surely_tells_draws(const struct evidence *evidence, const struct teller *teller)
{
    const struct signal *draw = &teller->draw;
    if (!draw->claim || draw->is_unsure ||
        !is_most_of(draw->ends, evidence->drawn & teller->features.known))
        return false;
    bool is_never_at_a_win = evidence->won_when_full && !(draw->ends & evidence->won);
    return mentions(draw->claim, TOPIC_DRAW) ||
           (!draw->early &&
            (teller->features.trace->channel == CHANNEL_QUERY || is_never_at_a_win));
}

/* Two places at most, since each costs a step at every move. */
static void bind_draws(struct results *results, const struct evidence *evidence)
{
    FOR_EACH (struct teller, each, results) {
        const struct trace *trace = each->features.trace;
        if (!surely_tells_draws(evidence, each) || (results->draw && trace->has_crashed))
            continue;
        game_set excused = trace->channel == CHANNEL_QUERY ? evidence->won_when_full : 0;
        add_claim(results, &results->draw_lines, "draw", each->draw.claim);
        results->wrong |= ((each->draw.ends ^ evidence->drawn) & each->features.known & ~excused) |
                          each->draw.early;
        if (results->draw)
            return;
        results->draw = &each->draw;
        results->tells_draws = true;
    }
}

/* Words that only a full board brings may call a win on the last cell a draw. */
static void doubt_draws_at_wins(struct results *results, const struct evidence *evidence)
{
    FOR_EACH (struct teller, each, results)
        if (each->draw.ends & evidence->won && each->draw.first->kind == FEATURE_HAS &&
            !results->tells_draws && each->features.trace->channel != CHANNEL_QUERY &&
            !mentions(each->draw.claim, TOPIC_ALREADY))
            leave_unread(results, "draw",
                         FORMAT(results->prober, "`%s` may tell a draw, but not at draws alone",
                                each->draw.claim));
}

/* An end that is no win is a draw, unless every end is called one. */
static void bind_end(struct results *results)
{
    FOR_EACH (struct teller, each, results) {
        if (!each->end.claim || results->tells_draws)
            continue;
        add_claim(results, &results->draw_lines, "over", each->end.claim);
        results->tells_draws = true;
        if (mentions(each->end.claim, TOPIC_DRAW))
            leave_unread(results, "draw",
                         FORMAT(results->prober, "`%s` holds at a win too", each->end.claim));
    }
}

struct results results_of(const struct evidence *evidence)
{
    struct results results = NO_RESULTS;
    results.prober = evidence->prober;
    results.items =
        arena_allocate(&results.prober->arena, evidence->trace_count, sizeof(struct teller));
    results.wrong = evidence->refused;
    TRACE_FOR_EACH (trace, evidence)
        find_signals(&results.items[results.count++], evidence, trace);
    keep_best_calls(&results);
    bind_draws(&results, evidence);
    bind_wins(&results, evidence);
    doubt_draws_at_wins(&results, evidence);
    bind_end(&results);
    doubt_results(&results);
    return results;
}
