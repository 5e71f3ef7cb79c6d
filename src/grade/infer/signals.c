#include "grade/infer/signals.h"

#include "grade/execute/shown.h"
#include "grade/verify/claims.h"

enum { MOST_FEATURES = 150, MOST_OPEN_VALUES = 4, MOST_ALTERNATIVES = 8 };

/* A solution with a bug must still be read, so a feature may hold at one open moment in eight. */
enum { OPEN_MOMENTS_PER_MISTAKE = 8 };

static bool holds(const struct feature *feature, const struct observation *seen)
{
    if (feature->kind != FEATURE_HAS)
        return values_equal(feature->value, seen->value) == (feature->kind == FEATURE_IS);
    const char *text = observation_text(seen);
    return (text && text_has(text, feature->text)) ||
           (seen->printed && seen->printed != text && text_has(seen->printed, feature->text));
}

/* False if it holds in too many open games to be one. */
static bool add_feature(struct features *features, const struct evidence *evidence,
                        struct feature feature)
{
    if (!feature.text || features->count == MOST_FEATURES)
        return true;
    for (size_t i = 0; i < features->count; i++)
        if (features->items[i].kind == feature.kind &&
            strcmp(features->items[i].text, feature.text) == 0)
            return true;
    for (size_t i = 0; i < evidence->count; i++) {
        const struct sample *sample = &evidence->samples[i];
        if (!features->trace->seen[i].value || !holds(&feature, &features->trace->seen[i]))
            continue;
        if (sample->moment == MOMENT_OPEN &&
            ++feature.opens * OPEN_MOMENTS_PER_MISTAKE > evidence->open_count)
            return false;
        feature.early |= sample->moment == MOMENT_OPEN ? game_of(sample) : 0;
        feature.ends |= sample->moment == MOMENT_END ? game_of(sample) : 0;
        feature.lates += sample->moment >= MOMENT_LATE;
        feature.lates_played += sample->moment == MOMENT_LATE_PLAYED;
    }
    features->items[features->count++] = feature;
    return true;
}

static bool add_phrase(struct features *features, const struct evidence *evidence,
                       const char *start, size_t length)
{
    const char *text = arena_copy(&evidence->prober->arena, start, length);
    bool is_phrase =
        has_words(text, length) && !strpbrk(text, "\n|") && quoted(evidence->prober, text, length);
    return !is_phrase ||
           add_feature(features, evidence, (struct feature){FEATURE_HAS, .text = text});
}

/*
 * Each word, and each pair of neighbours. Rows of marks are no words. "Draw!" may tell a draw where
 * each prompt asks for a cell to draw in.
 */
static void add_phrases(struct features *features, const struct evidence *evidence,
                        const char *text)
{
    for (struct word word = {0}, last = {0}; text && word_next(&word, text); last = word) {
        char next = word.start[word.length];
        if (!add_phrase(features, evidence, word.start, word.length) &&
            (next == '!' || next == '.'))
            add_phrase(features, evidence, word.start, word.length + 1);
        if (last.start)
            add_phrase(features, evidence, last.start,
                       (size_t)(word.start - last.start) + word.length);
    }
}

/*
 * A count that reaches 3 only at a win tells nothing, so whole values count only in a place that
 * keeps still while a game is open, or just shows whose turn it is. Sets `usual`.
 */
static bool is_steady(struct features *features, const struct evidence *evidence)
{
    const struct json *values[MOST_OPEN_VALUES];
    size_t counts[MOST_OPEN_VALUES] = {0}, distinct = 0, total = 0;
    for (size_t i = 0; i < evidence->count; i++) {
        const struct json *value = features->trace->seen[i].value;
        if (!value || evidence->samples[i].moment != MOMENT_OPEN)
            continue;
        size_t index = 0;
        while (index < distinct && !values_equal(values[index], value))
            index++;
        if (index == distinct && distinct < MOST_OPEN_VALUES)
            values[distinct++] = value;
        if (index < distinct)
            counts[index]++;
        total++;
    }
    for (size_t i = 0; i < distinct; i++)
        if (4 * counts[i] >= 3 * total)
            features->usual = values[i];
    return features->usual || distinct <= 2;
}

static void add_value(struct features *features, const struct evidence *evidence,
                      enum feature_kind kind, const struct json *value)
{
    add_feature(features, evidence,
                (struct feature){kind, value, .text = literal_of(evidence->prober, value)});
}

struct features features_of(const struct evidence *evidence, const struct trace *trace)
{
    struct prober *prober = evidence->prober;
    struct feature items[MOST_FEATURES];
    struct features features = {trace, .items = items};
    bool has_values = is_steady(&features, evidence) && trace->channel != CHANNEL_PRINTED;
    size_t opens_known = 0;
    for (size_t i = 0; i < evidence->count; i++) {
        const struct sample *sample = &evidence->samples[i];
        opens_known += trace->seen[i].value && sample->moment == MOMENT_OPEN;
        if (trace->seen[i].value && sample->moment == MOMENT_END)
            features.known |= game_of(sample);
    }
    if (has_values && features.usual)
        add_value(&features, evidence, FEATURE_IS_NOT, features.usual);
    for (size_t i = 0; i < evidence->count && 3 * opens_known >= evidence->open_count; i++) {
        const struct observation *seen = &trace->seen[i];
        if (!seen->value || evidence->samples[i].moment == MOMENT_OPEN)
            continue;
        if (has_values)
            add_value(&features, evidence, FEATURE_IS, seen->value);
        if (seen->printed || seen->value->kind == JSON_STRING ||
            (trace->channel != CHANNEL_FIELD && !json_member(seen->value, "member")))
            add_phrases(&features, evidence, observation_text(seen));
    }
    features.items = arena_allocate(&prober->arena, features.count, sizeof *items);
    memcpy(features.items, items, features.count * sizeof *items);
    return features;
}

static const char *operand_of(struct prober *prober, const struct feature *feature)
{
    return feature->kind == FEATURE_HAS ? quoted(prober, feature->text, strlen(feature->text))
                                        : feature->text;
}

const char *claim_of(struct prober *prober, const struct features *features,
                     const struct feature *feature, bool is_negated)
{
    return FORMAT(
        prober, "%s %s%s %s", features->trace->place, feature->kind == FEATURE_HAS ? "has" : "is",
        (feature->kind == FEATURE_IS_NOT) != is_negated ? " not" : "", operand_of(prober, feature));
}

/* Among features that cover as many games: a word on the topic, an exact value, a single word. */
static int rate(const struct feature *feature, game_set wanted, enum topic topic)
{
    int covered = count_games(feature->ends & wanted);
    bool is_on_topic = feature->kind != FEATURE_IS_NOT && mentions(feature->text, topic);
    return covered == 0 ? 0
                        : 16 * covered + 8 * is_on_topic + 2 * (int)feature->kind +
                              !strchr(feature->text, ' ');
}

/* One that may err may be early, or if it is named for the topic, come at a few unwanted ends. */
static const struct feature *best_feature(const struct features *features, game_set wanted,
                                          game_set unwanted, bool may_err, enum topic topic)
{
    const struct feature *best = NULL;
    int best_rating = 0;
    FOR_EACH (const struct feature, each, features) {
        bool is_strict = !(each->ends & unwanted);
        bool is_on_topic =
            each->kind != FEATURE_IS &&
            mentions(each->kind == FEATURE_HAS ? each->text : features->trace->place, topic);
        bool is_allowed = !may_err
                              ? is_strict && each->opens == 0
                              : is_strict || (is_on_topic && !is_most_of(each->ends, unwanted));
        int rating = is_allowed ? rate(each, wanted, topic) : 0;
        if (rating > best_rating) {
            best = each;
            best_rating = rating;
        }
    }
    return best;
}

/* Features that never hold in an open game, joined by `or`. */
static struct signal exact_signal(struct prober *prober, const struct features *features,
                                  game_set wanted, game_set unwanted, enum topic topic)
{
    struct signal signal = {features, .first = NULL};
    const struct feature *last = NULL;
    for (int count = 0; count < MOST_ALTERNATIVES; count++) {
        const struct feature *next =
            best_feature(features, wanted & ~signal.ends, unwanted, false, topic);
        if (!next)
            break;
        bool repeats_verb = last && last->kind == next->kind && next->kind != FEATURE_IS_NOT;
        const char *claim =
            repeats_verb ? operand_of(prober, next) : claim_of(prober, features, next, false);
        signal.claim = last ? FORMAT(prober, "%s or %s", signal.claim, claim) : claim;
        signal.first = last ? signal.first : next;
        signal.is_unsure |= count_games(next->ends) == 1;
        signal.ends |= next->ends;
        last = next;
    }
    return signal;
}

struct signal signal_of(const struct evidence *evidence, const struct features *features,
                        game_set wanted, game_set unwanted, enum topic topic)
{
    wanted &= features->known;
    struct signal signal = exact_signal(evidence->prober, features, wanted, unwanted, topic);
    const struct feature *loose = best_feature(features, wanted, unwanted, true, topic);
    if (loose && count_games(loose->ends & wanted) > count_games(signal.ends & wanted) &&
        is_most_of(loose->ends, wanted))
        signal = (struct signal){
            features,    loose,        claim_of(evidence->prober, features, loose, false),
            loose->ends, loose->early, false};
    int covered = count_games(signal.ends & wanted);
    return covered >= 2 && 5 * covered >= count_games(wanted) ? signal : (struct signal){0};
}
