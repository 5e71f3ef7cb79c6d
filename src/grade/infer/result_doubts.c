/* Signs that places which agree with the rules may yet not be telling the result. */
#include "grade/infer/results.h"

#include <string.h>

static const char *aspect_of(enum topic topic)
{
    return topic == TOPIC_WIN ? "win" : "draw";
}

/* A move that tells wins in words, or keeps a field for draws, was meant to tell draws too. */
static bool was_meant_to_tell_draws(const struct teller *teller)
{
    const struct trace *trace = teller->features.trace;
    const struct feature *win = teller->is_bound ? teller->win.first : NULL;
    if (trace->channel == CHANNEL_QUERY || teller->end.claim)
        return false;
    return (win && (win->kind == FEATURE_HAS || mentions(win->text, TOPIC_WIN))) ||
           (mentions(trace->place, TOPIC_DRAW) && json_is(teller->features.usual, JSON_BOOLEAN));
}

/* Is there a word on the topic that comes at all of these ends, and in no open game? */
static bool always_mentions(const struct features *features, game_set games, enum topic topic)
{
    FOR_EACH (const struct feature, each, features)
        if (each->kind == FEATURE_HAS && !each->opens && !(games & ~each->ends) &&
            mentions(each->text, topic))
            return true;
    return false;
}

/* A draw may be told as a win for the empty mark, as in "  wins". "No winner" is not that. */
static void doubt_draws_in_words_of_a_win(struct results *results)
{
    const struct signal *draw = results->draw;
    FOR_EACH (struct teller, each, results) {
        if (draw != &each->draw || draw->first->kind != FEATURE_HAS ||
            always_mentions(draw->features, draw->ends, TOPIC_DRAW) ||
            always_mentions(draw->features, draw->ends, TOPIC_EMPTY))
            continue;
        if (always_mentions(draw->features, draw->ends, TOPIC_WIN) ||
            (each->end.claim && strchr(draw->first->text, ' ')))
            leave_unread(results, "draw",
                         FORMAT(results->prober, "`%s` tells a draw in the words of a win",
                                each->features.trace->place));
    }
}

/* What a move says of wins, it must say of draws: a field or a query does not stand in. */
static void doubt_draws_told_elsewhere(struct results *results)
{
    enum channel source = CHANNEL_QUERY;
    FOR_EACH (struct teller, each, results)
        if (results->draw ? results->draw == &each->draw : each->end.claim != NULL)
            source = LESSER(source, each->features.trace->channel);
    FOR_EACH (struct teller, each, results) {
        const struct trace *trace = each->features.trace;
        bool is_further =
            source == CHANNEL_QUERY || (source == CHANNEL_FIELD && trace->channel < source);
        if (results->tells_draws && is_further && was_meant_to_tell_draws(each)) {
            leave_unread(results, "draw",
                         FORMAT(results->prober, "the move tells no draw in `%s`; only a %s does",
                                trace->place, source == CHANNEL_QUERY ? "query" : "field"));
            return;
        }
    }
}

/* A signal need only come at the right moves, so it may be a refusal, or the other result. */
static bool is_misworded(const struct signal *signal, enum topic topic)
{
    const struct feature *feature = signal->first;
    if (!feature || feature->kind == FEATURE_IS_NOT || mentions(feature->text, topic))
        return false;
    if (json_is(feature->value, JSON_NULL))
        return signal->features->trace->channel == CHANNEL_REPLY;
    if (mentions(feature->text, TOPIC_REFUSAL))
        return true;
    return topic == TOPIC_WIN ? mentions(feature->text, TOPIC_DRAW)
                              : feature->kind == FEATURE_IS && mentions(feature->text, TOPIC_WIN) &&
                                    !mentions(feature->text, TOPIC_EMPTY);
}

/* One place that words it well is enough. */
static void doubt_wording(struct results *results, enum topic topic)
{
    const char *claim = NULL;
    FOR_EACH (struct teller, each, results) {
        const struct signal *signal = topic == TOPIC_WIN ? &each->win : &each->draw;
        if (topic == TOPIC_WIN ? !each->is_bound : !results->draw || !signal->claim)
            continue;
        if (!is_misworded(signal, topic))
            return;
        claim = signal->claim;
    }
    if (claim)
        leave_unread(results, aspect_of(topic),
                     FORMAT(results->prober, "at a %s `%s`, which does not say so",
                            aspect_of(topic), claim));
}

static const char *claim_about(const struct teller *teller, enum topic topic)
{
    const char *claim = topic == TOPIC_WIN ? teller->win.claim : teller->draw.claim;
    return claim ? claim : teller->end.claim;
}

/* A query or a winner's field that is named for this result, and tells it in no way of asking. */
static bool is_silent_on(const struct results *results, const struct teller *teller,
                         enum topic topic)
{
    const struct trace *trace = teller->features.trace;
    const struct json *value = trace->seen->value;
    FOR_EACH (struct teller, each, results)
        if ((each == teller ||
             (trace->routine && each->features.trace->routine == trace->routine)) &&
            (each->is_bound || claim_about(each, topic)))
            return false;
    if (!value || trace->seen->printed)
        return false;
    if (trace->routine && (value->kind == JSON_BOOLEAN || value->kind == JSON_NUMBER))
        return mentions(trace->routine->key, topic);
    return topic == TOPIC_WIN && value->kind < JSON_ARRAY && mentions(trace->place, TOPIC_WINNER) &&
           !(trace->routine && trace->routine->returns_nothing);
}

/* Helpers do not stand in for what is named for a result, unless the move tells it too. */
static void doubt_helpers(struct results *results, enum topic topic)
{
    bool are_parts = topic == TOPIC_WIN && results->joins_parts;
    FOR_EACH (struct teller, each, results) {
        bool is_told = topic == TOPIC_WIN ? each->is_bound : results->draw == &each->draw;
        const char *claim = claim_about(each, topic);
        if (!are_parts && ((is_told && each->features.trace->channel != CHANNEL_QUERY) ||
                           (claim && mentions(claim, topic))))
            return;
    }
    FOR_EACH (struct teller, each, results)
        if (is_silent_on(results, each, topic)) {
            leave_unread(results, aspect_of(topic),
                         FORMAT(results->prober, "`%s` tells no %s", each->features.trace->place,
                                aspect_of(topic)));
            return;
        }
}

void doubt_results(struct results *results)
{
    doubt_draws_told_elsewhere(results);
    doubt_draws_in_words_of_a_win(results);
    doubt_wording(results, TOPIC_WIN);
    doubt_wording(results, TOPIC_DRAW);
    if (results->tells_wins &&
        !results->wrong) /* an unread win would excuse those that it misses */
        doubt_helpers(results, TOPIC_WIN);
    if (results->draw)
        doubt_helpers(results, TOPIC_DRAW);
}
