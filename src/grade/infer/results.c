#include "grade/infer/results.h"

/* Each costs a step at every move. */
enum { MOST_WIN_LINES = 3, MOST_DRAW_LINES = 2 };

/* How much of the wins a place tells. */
enum cover {
    COVER_NONE,
    COVER_ONE_KIND, /* rows, columns or diagonals alone, as a helper does */
    COVER_KINDS,    /* more of them, each in full, but not all */
    COVER_ONE_PLAYER,
    COVER_PATCHY,
    COVER_ALL,
};

struct learner {
    const struct evidence *evidence;
    struct prober *prober;
    struct results results;
    struct teller *end;
    int win_lines, draw_lines;
    const struct signal *draw; /* the first that was bound */
};

void results_leave_unread(struct results *results, struct prober *prober, const char *aspect,
                          const char *reason)
{
    const char *text = quoted(prober, reason, strlen(reason));
    results->unread = FORMAT(prober, "%sunread %s %s\n", results->unread, aspect,
                             text ? text : "\"it was not understood\"");
}

static const struct trace *trace_of(const struct teller *teller)
{
    return teller->features.trace;
}

static void add_line(struct learner *learner, bool stands_alone, const char *keyword,
                     const char *claim)
{
    learner->results.lines = FORMAT(learner->prober, "%s%s%s %s\n", learner->results.lines,
                                    stands_alone ? "also " : "", keyword, claim);
}

static enum cover cover_of(const struct learner *learner, const struct teller *teller)
{
    const struct evidence *evidence = learner->evidence;
    game_set known = teller->features.known & evidence->won, told = teller->win.ends & known,
             kinds = 0;
    if (!teller->win.claim || teller->win.early || told == known)
        return !teller->win.claim ? COVER_NONE : teller->win.early ? COVER_PATCHY : COVER_ALL;
    if (told == (known & evidence->won_by[0]) || told == (known & evidence->won_by[1]))
        return COVER_ONE_PLAYER;
    const game_set *along = evidence->won_along;
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++)
        kinds |= told & along[direction] ? known & along[direction] : 0;
    if (told != kinds)
        return COVER_PATCHY;
    bool is_one_kind = !(told & ~along[ALONG_ROW]) || !(told & ~along[ALONG_COLUMN]) ||
                       !(told & (along[ALONG_ROW] | along[ALONG_COLUMN]));
    return is_one_kind ? COVER_ONE_KIND : COVER_KINDS;
}

static bool has_bound_relative(const struct learner *learner, const struct teller *teller)
{
    for (const struct teller *other = learner->results.tellers; other < learner->end; other++)
        for (const struct trace *above = trace_of(teller); other->is_bound && above;
             above = above->parent)
            if (above == trace_of(other))
                return true;
    return false;
}

static void bind_win(struct learner *learner, struct teller *teller, const struct signal *signal)
{
    struct results *results = &learner->results;
    game_set wrong =
        ((signal->ends ^ learner->evidence->won) & teller->features.known) | signal->early;
    if (has_bound_relative(learner, teller) || (learner->win_lines >= MOST_WIN_LINES && !wrong))
        return;
    if (signal->is_unsure) {
        results_leave_unread(
            results, learner->prober, "win",
            FORMAT(learner->prober, "`%s` words each win differently", trace_of(teller)->place));
        if (results->tells_wins)
            return;
    }
    add_line(learner, learner->win_lines++ > 0, "win", signal->claim);
    teller->is_bound = results->tells_wins = true;
    results->move_tells_wins |= trace_of(teller)->channel != CHANNEL_QUERY;
    results->wrong |= wrong;
}

static bool is_a_flag(const struct teller *teller)
{
    const struct json *usual = teller->features.usual;
    return json_is(usual, JSON_BOOLEAN) || json_is(usual, JSON_NUMBER);
}

/* The partial places of one channel that tell different games, if between them they tell all. */
static const char *joined_claim(const struct learner *learner, enum channel channel,
                                enum cover *widest)
{
    const char *claim = NULL;
    game_set told = 0;
    *widest = COVER_NONE;
    for (const struct teller *each = learner->results.tellers; each < learner->end; each++) {
        enum cover cover = cover_of(learner, each);
        if (trace_of(each)->channel != channel || cover == COVER_NONE || cover >= COVER_PATCHY ||
            each->win.ends & told)
            continue;
        claim =
            claim ? FORMAT(learner->prober, "%s or %s", claim, each->win.claim) : each->win.claim;
        told |= each->win.ends;
        *widest = GREATER(*widest, cover);
    }
    return told == learner->evidence->won ? claim : NULL;
}

/*
 * Must a place that tells only some wins tell them all? What the move prints or returns must. A
 * flag for one kind of line or for one player need not, nor a number that starts out as player 0's.
 */
static bool is_held_to_all(const struct learner *learner, const struct teller *teller)
{
    const struct trace *trace = trace_of(teller);
    enum cover cover = cover_of(learner, teller), widest;
    if (trace->channel <= CHANNEL_PRINTED && !trace->parent)
        return true;
    if (teller->win.early)
        return mentions(trace->place, TOPIC_WIN) || !learner->results.tells_wins;
    if (cover == COVER_PATCHY)
        return 2 * count_games(teller->win.ends) >= count_games(learner->evidence->won);
    if (teller->draw.claim || cover == COVER_ONE_PLAYER)
        return cover == COVER_ONE_PLAYER ? !is_a_flag(teller) && !teller->end.claim : true;
    return !joined_claim(learner, trace->channel, &widest) &&
           (trace->channel == CHANNEL_QUERY ? cover == COVER_KINDS && !is_a_flag(teller) : true);
}

static void bind_wins(struct learner *learner, bool of_queries)
{
    for (int wants_all = 1; wants_all >= 0; wants_all--)
        for (struct teller *each = learner->results.tellers; each < learner->end; each++) {
            enum cover cover = cover_of(learner, each);
            bool is_query = trace_of(each)->channel == CHANNEL_QUERY;
            if (is_query == of_queries && cover != COVER_NONE &&
                (cover == COVER_ALL) == wants_all &&
                !(is_query && trace_of(each)->has_crashed && learner->results.tells_wins) &&
                (wants_all || is_held_to_all(learner, each)))
                bind_win(learner, each, &each->win);
        }
}

/* A place that says the same at a win and a draw may be a mistake, or only mean that it is over. */
static void bind_end_as_win(struct learner *learner)
{
    for (struct teller *each = learner->results.tellers;
         each < learner->end && !learner->results.tells_wins; each++) {
        if (!each->end.claim)
            continue;
        if (learner->draw && !(learner->draw->ends & learner->evidence->won) &&
            learner->draw->ends == learner->draw->first->ends) {
            add_line(
                learner, false, "win",
                claim_of(learner->prober, learner->draw->features, learner->draw->first, true));
            each->end.ends &= ~learner->draw->ends;
            bind_win(learner, each, &each->end);
        } else if (!learner->draw && mentions(each->end.claim, TOPIC_WIN)) {
            bind_win(learner, each, &each->end);
        }
    }
}

/* Where nothing tells every win: the checks for each kind of line together, or the widest alone. */
static void bind_parts(struct learner *learner)
{
    struct results *results = &learner->results;
    struct teller *widest = NULL;
    for (struct teller *each = results->tellers; each < learner->end; each++)
        if (each->win.claim &&
            (!widest || count_games(each->win.ends) > count_games(widest->win.ends)))
            widest = each;
    if (!widest)
        return;
    enum cover cover, own_cover = cover_of(learner, widest);
    const char *claim = joined_claim(learner, trace_of(widest)->channel, &cover);
    bool has_helper = false;
    for (const struct teller *each = results->tellers; each < learner->end; each++)
        has_helper |= each->win.ends & widest->win.ends && cover_of(learner, each) < own_cover;
    if (claim && !has_helper) {
        bind_win(learner, widest, &(struct signal){.claim = claim, .ends = learner->evidence->won});
        if (cover != COVER_ONE_KIND)
            results_leave_unread(
                results, learner->prober, "win",
                "no one place tells every win, and nothing shows that these belong together");
    } else if (own_cover != COVER_ONE_KIND) {
        bind_win(learner, widest, &widest->win);
    }
}

/* A query that misses some lines, beside a place that tells them all: a helper, or a mistake. */
static void doubt_other_queries(struct learner *learner)
{
    enum cover widest;
    for (const struct teller *each = learner->results.tellers; each < learner->end; each++)
        if (!each->is_bound && trace_of(each)->channel == CHANNEL_QUERY &&
            cover_of(learner, each) == COVER_KINDS && !learner->results.wrong &&
            !(joined_claim(learner, CHANNEL_QUERY, &widest) && widest == COVER_KINDS))
            results_leave_unread(
                &learner->results, learner->prober, "win",
                FORMAT(learner->prober, "`%s` tells only some wins", trace_of(each)->place));
}

/* Words that come only when a game is played on past its win. */
static void bind_late_wins(struct learner *learner)
{
    for (struct teller *each = learner->results.tellers;
         each < learner->end && !learner->results.move_tells_wins; each++) {
        const struct feature *late = NULL, *doubtful = NULL;
        for (const struct feature *feature = each->features.items;
             feature < each->features.items + each->features.count; feature++) {
            if (feature->ends || feature->opens || feature->lates < 2 ||
                trace_of(each)->channel == CHANNEL_QUERY)
                continue;
            bool is_on_topic = mentions(feature->text, TOPIC_WIN);
            late = feature->lates_played >= 2 && (!late || is_on_topic) &&
                           (is_on_topic || feature->kind != FEATURE_HAS || !late)
                       ? feature
                       : late;
            doubtful = is_on_topic && !doubtful ? feature : doubtful;
        }
        for (size_t i = 0; doubtful && i < each->features.count; i++)
            doubtful = mentions(each->features.items[i].text, TOPIC_ALREADY) ? NULL : doubtful;
        const struct feature *found = late ? late : doubtful;
        const char *claim = found ? claim_of(learner->prober, &each->features, found, false) : NULL;
        if (late && (trace_of(each)->channel != CHANNEL_FIELD || late->kind == FEATURE_IS_NOT ||
                     mentions(claim, TOPIC_WIN)))
            bind_win(learner, each, &(struct signal){.claim = claim});
        else if (doubtful && learner->evidence->trial->plan.shape == SHAPE_CLASS)
            results_leave_unread(
                &learner->results, learner->prober, "win",
                FORMAT(learner->prober, "`%s` holds only after the winning move", claim));
    }
}

/* What holds at a win on the last cell too may mean only that the board is full. */
static bool surely_means_a_draw(const struct learner *learner, const struct teller *teller)
{
    const struct evidence *evidence = learner->evidence;
    if (teller->draw.is_unsure || 4 * count_games(teller->draw.ends & evidence->drawn) <
                                      3 * count_games(evidence->drawn & teller->features.known))
        return false;
    return mentions(teller->draw.claim, TOPIC_DRAW) ||
           (!teller->draw.early &&
            (trace_of(teller)->channel == CHANNEL_QUERY ||
             (evidence->won_when_full && !(teller->draw.ends & evidence->won))));
}

static void bind_draws(struct learner *learner)
{
    const struct evidence *evidence = learner->evidence;
    for (const struct teller *each = learner->results.tellers; each < learner->end; each++) {
        if (!each->draw.claim || !surely_means_a_draw(learner, each) ||
            learner->draw_lines == MOST_DRAW_LINES ||
            (learner->draw && trace_of(each)->has_crashed))
            continue;
        game_set excused = trace_of(each)->channel == CHANNEL_QUERY ? evidence->won_when_full : 0;
        add_line(learner, learner->draw_lines++ > 0, "draw", each->draw.claim);
        learner->draw = learner->draw ? learner->draw : &each->draw;
        learner->results.tells_draws = true;
        learner->results.wrong |=
            ((each->draw.ends ^ evidence->drawn) & each->features.known & ~excused) |
            each->draw.early;
    }
}

/* An end that is no win is a draw. */
static void bind_end(struct learner *learner)
{
    for (const struct teller *each = learner->results.tellers; each < learner->end; each++)
        if (each->end.claim && !learner->results.tells_draws) {
            add_line(learner, false, "over", each->end.claim);
            learner->results.tells_draws = true;
        }
}

/* A move that tells wins in words, or keeps a field for draws, was meant to tell draws too. */
static void doubt_draws_by_query(struct learner *learner)
{
    if (!learner->draw || learner->draw->features->trace->channel != CHANNEL_QUERY)
        return;
    for (const struct teller *each = learner->results.tellers; each < learner->end; each++) {
        const struct trace *trace = trace_of(each);
        bool tells_in_words =
            each->is_bound && each->win.claim &&
            (each->win.first->kind == FEATURE_HAS || mentions(each->win.first->text, TOPIC_WIN));
        bool is_unused_field = trace->channel == CHANNEL_FIELD &&
                               mentions(trace->place, TOPIC_DRAW) &&
                               json_is(each->features.usual, JSON_BOOLEAN);
        if (trace->channel != CHANNEL_QUERY && !each->end.claim &&
            (tells_in_words || is_unused_field)) {
            results_leave_unread(&learner->results, learner->prober, "draw",
                                 FORMAT(learner->prober,
                                        "the move tells no draw in `%s`; only a query does",
                                        trace->place));
            return;
        }
    }
}

static void find_signals(struct teller *teller, const struct evidence *evidence,
                         const struct trace *trace)
{
    teller->features = features_of(evidence, trace);
    const struct features *features = &teller->features;
    game_set all = (evidence->won | evidence->drawn) & features->known;
    teller->draw = signal_of(evidence, features, evidence->drawn, evidence->won, TOPIC_DRAW);
    struct signal also_full = signal_of(evidence, features, evidence->drawn,
                                        evidence->won & ~evidence->won_when_full, TOPIC_DRAW);
    if (also_full.claim && (!teller->draw.claim || mentions(also_full.claim, TOPIC_DRAW)))
        teller->draw = also_full;
    teller->win = signal_of(evidence, features, evidence->won, evidence->drawn, TOPIC_WIN);
    teller->end = signal_of(evidence, features, all, 0, TOPIC_WIN);
    if (!(evidence->drawn & all) || !teller->end.claim || teller->end.first->ends != all ||
        teller->end.early)
        teller->end = (struct signal){0};
    if (teller->win.claim && !(teller->win.ends & ~evidence->won_when_full))
        teller->win = (struct signal){0};
}

/* Of the ways to call one query, only the one that fits best is a way that was meant. */
static void keep_best_calls(struct learner *learner)
{
    for (struct teller *each = learner->results.tellers; each < learner->end; each++)
        for (const struct teller *other = learner->results.tellers; other < learner->end; other++) {
            int lead = count_games(other->win.ends & ~other->win.early) -
                       count_games(each->win.ends & ~each->win.early);
            if (!trace_of(each)->routine || trace_of(each)->routine != trace_of(other)->routine ||
                trace_of(other)->parent || trace_of(each)->parent)
                continue;
            if (other->win.claim && (lead > 0 || (lead == 0 && other < each)))
                each->win = each->draw = each->end = (struct signal){0};
            if (other->draw.claim && other < each)
                each->draw = (struct signal){0};
        }
}

struct results results_of(const struct evidence *evidence)
{
    struct prober *prober = evidence->prober;
    struct learner learner = {evidence,
                              prober,
                              {"", "", evidence->refused, .count = evidence->trace_count},
                              .draw = NULL};
    learner.end = learner.results.tellers =
        arena_allocate(&prober->arena, evidence->trace_count, sizeof *learner.end);
    TRACE_FOR_EACH (trace, evidence)
        find_signals(learner.end++, evidence, trace);
    keep_best_calls(&learner);
    bind_draws(&learner);
    const char *draw_lines = learner.results.lines;
    learner.results.lines = "";
    for (struct teller *each = learner.results.tellers; each < learner.end && !learner.draw; each++)
        if (each->end.claim && mentions(each->end.first->text, TOPIC_WIN) &&
            each->end.first->kind == FEATURE_HAS)
            bind_win(&learner, each, &each->end);
    bind_wins(&learner, false);
    bind_late_wins(&learner);
    bind_wins(&learner, true);
    if (learner.results.tells_wins)
        doubt_other_queries(&learner);
    bind_end_as_win(&learner);
    if (!learner.results.tells_wins)
        bind_parts(&learner);
    learner.results.lines = FORMAT(prober, "%s%s", learner.results.lines, draw_lines);
    bind_end(&learner);
    doubt_draws_by_query(&learner);
    return learner.results;
}
