/*
 * The move speaks for the solution: what it returns, prints or sets must tell every win if it tells
 * any. A query stands alone only where the move says nothing.
 */
#include "grade/infer/results.h"

enum { MOST_LINES = 3 }; /* that agree with the rules; each costs a step at every move */

/* How many of the wins a place tells. */
enum cover {
    COVER_NONE,
    COVER_ONE_KIND, /* rows, columns or diagonals alone, as a helper does */
    COVER_KINDS,    /* more of them, each in full, but not all */
    COVER_ONE_PLAYER,
    COVER_PATCHY,
    COVER_ALL,
};

struct binder {
    struct results *results;
    const struct evidence *evidence;
};

static const struct trace *trace_of(const struct teller *teller)
{
    return teller->features.trace;
}

static bool is_query(const struct teller *teller)
{
    return trace_of(teller)->channel == CHANNEL_QUERY;
}

static bool is_a_flag(const struct teller *teller)
{
    return json_is(teller->features.usual, JSON_BOOLEAN) ||
           json_is(teller->features.usual, JSON_NUMBER);
}

/* A win by two lines is told by the helpers for both, so it says nothing of what they cover. */
static game_set single_wins(const struct evidence *evidence)
{
    size_t double_win = evidence->prober->checks.double_win;
    return evidence->won & ~game_of(&(struct sample){.game = double_win});
}

static enum cover cover_of(const struct evidence *evidence, const struct teller *teller)
{
    const game_set *along = evidence->won_along;
    game_set known = teller->features.known & single_wins(evidence),
             told = teller->win.ends & known, kinds = 0;
    if (!teller->win.claim || teller->win.early)
        return teller->win.claim ? COVER_PATCHY : COVER_NONE;
    if (told == known)
        return COVER_ALL;
    if (told == (known & evidence->won_by[0]) || told == (known & evidence->won_by[1]))
        return COVER_ONE_PLAYER;
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++)
        kinds |= told & along[direction] ? known & along[direction] : 0;
    if (told != kinds)
        return COVER_PATCHY;
    bool is_one_kind = !(told & ~along[ALONG_ROW]) || !(told & ~along[ALONG_COLUMN]) ||
                       !(told & (along[ALONG_ROW] | along[ALONG_COLUMN]));
    return is_one_kind ? COVER_ONE_KIND : COVER_KINDS;
}

static bool is_within_a_bound_place(const struct results *results, const struct teller *teller)
{
    FOR_EACH (struct teller, other, results)
        for (const struct trace *above = trace_of(teller); other->is_bound && above;
             above = above->parent)
            if (above == trace_of(other))
                return true;
    return false;
}

static void bind(struct binder *binder, struct teller *teller, const struct signal *signal)
{
    struct results *results = binder->results;
    game_set wrong =
        ((signal->ends ^ binder->evidence->won) & teller->features.known) | signal->early;
    if (is_within_a_bound_place(results, teller) || (results->win_places >= MOST_LINES && !wrong))
        return;
    if (signal->is_unsure)
        leave_unread(
            results, "win",
            FORMAT(results->prober, "`%s` words each win differently", trace_of(teller)->place));
    if (signal->is_unsure && results->tells_wins)
        return;
    add_claim(results, &results->win_lines, "win", signal->claim);
    int mistakes = count_games(wrong | binder->evidence->refused);
    results->fewest_mistakes =
        results->win_places++ > 0 ? LESSER(results->fewest_mistakes, mistakes) : mistakes;
    teller->is_bound = results->tells_wins = true;
    results->move_tells_wins |= !is_query(teller);
    results->wrong |= wrong;
}

/* Partial places of one channel that tell different wins. */
struct team {
    const char *claim; /* NULL unless between them they tell all */
    enum cover widest;
};

static struct team team_in(const struct binder *binder, enum channel channel)
{
    struct team team = {NULL, COVER_NONE};
    game_set told = 0;
    FOR_EACH (struct teller, each, binder->results) {
        enum cover cover = cover_of(binder->evidence, each);
        if (trace_of(each)->channel != channel || cover == COVER_NONE || cover >= COVER_PATCHY ||
            each->win.ends & told & single_wins(binder->evidence))
            continue;
        team.claim = team.claim
                         ? FORMAT(binder->results->prober, "%s or %s", team.claim, each->win.claim)
                         : each->win.claim;
        team.widest = GREATER(team.widest, cover);
        told |= each->win.ends;
    }
    return told == binder->evidence->won ? team : (struct team){NULL, COVER_NONE};
}

/*
 * Was a place that tells only some wins meant to tell them all? Not a flag for one kind of line or
 * for one player, nor a number that starts out as player 0's.
 */
static bool is_meant_to_tell_all(const struct binder *binder, const struct teller *teller)
{
    const struct trace *trace = trace_of(teller);
    enum cover cover = cover_of(binder->evidence, teller);
    if (trace->channel <= CHANNEL_PRINTED && !trace->parent)
        return true;
    if (teller->win.early)
        return mentions(trace->place, TOPIC_WIN) || !binder->results->tells_wins;
    if (cover == COVER_PATCHY)
        return 2 * count_games(teller->win.ends) >= count_games(binder->evidence->won);
    if (cover == COVER_ONE_PLAYER)
        return !is_a_flag(teller) && !teller->end.claim;
    if (teller->draw.claim)
        return true;
    return !team_in(binder, trace->channel).claim &&
           (!is_query(teller) || (cover == COVER_KINDS && !is_a_flag(teller)));
}

/* Those that tell every win come first. */
static void bind_each(struct binder *binder, bool of_queries)
{
    for (int tells_all = 1; tells_all >= 0; tells_all--)
        FOR_EACH (struct teller, each, binder->results) {
            enum cover cover = cover_of(binder->evidence, each);
            bool is_spare_and_unsafe =
                of_queries && trace_of(each)->has_crashed && binder->results->tells_wins;
            if (is_query(each) == of_queries && cover != COVER_NONE &&
                (cover == COVER_ALL) == tells_all && !is_spare_and_unsafe &&
                (tells_all || is_meant_to_tell_all(binder, each)))
                bind(binder, each, &each->win);
        }
}

/* What a place shows only once a game is played on past its win, or NULL. */
static const struct feature *late_feature(const struct features *features, bool needs_move_played)
{
    const struct feature *late = NULL;
    FOR_EACH (const struct feature, each, features) {
        if (each->ends || each->opens || (needs_move_played ? each->lates_played : each->lates) < 2)
            continue;
        if (!needs_move_played && mentions(each->text, TOPIC_ALREADY))
            return NULL;
        bool is_plain = features->trace->channel != CHANNEL_FIELD || each->kind == FEATURE_IS_NOT;
        if (mentions(each->text, TOPIC_WIN) ? !late || !mentions(late->text, TOPIC_WIN)
                                            : !late && needs_move_played && is_plain)
            late = each;
    }
    return late;
}

/* If the late move was refused, the words may only say that the game is over. */
static void bind_late_wins(struct binder *binder)
{
    struct results *results = binder->results;
    FOR_EACH (struct teller, each, results) {
        if (is_query(each) || results->move_tells_wins)
            continue;
        const struct feature *late = late_feature(&each->features, true),
                             *doubtful = late_feature(&each->features, false);
        if (late)
            bind(
                binder, each,
                &(struct signal){.claim = claim_of(results->prober, &each->features, late, false)});
        else if (doubtful && binder->evidence->trial->plan.shape == SHAPE_CLASS)
            leave_unread(results, "win",
                         FORMAT(results->prober, "`%s` holds only after the winning move",
                                claim_of(results->prober, &each->features, doubtful, false)));
    }
}

/* A query that misses some lines, beside a place that tells them all, is a helper or a mistake. */
static void doubt_other_queries(struct binder *binder)
{
    struct results *results = binder->results;
    FOR_EACH (struct teller, each, results)
        if (!each->is_bound && is_query(each) && cover_of(binder->evidence, each) == COVER_KINDS &&
            !results->wrong && team_in(binder, CHANNEL_QUERY).widest != COVER_KINDS)
            leave_unread(
                results, "win",
                FORMAT(results->prober, "`%s` tells only some wins", trace_of(each)->place));
}

/*
 * With nothing for draws, what speaks of a win at every end calls a draw a win. If a draw has words
 * of its own too, that may be a table of scores.
 */
static void bind_wins_at_draws(struct binder *binder, bool in_words_only)
{
    FOR_EACH (struct teller, each, binder->results)
        if (!binder->results->draw && !each->draw.claim && each->end.claim &&
            binder->evidence->open_count > 0 &&
            (in_words_only ? speaks_of_a_win_at_every_end(each)
                           : !binder->results->tells_wins && mentions(each->end.claim, TOPIC_WIN)))
            bind(binder, each, &each->end);
}

/* An end that is no draw is a win. */
static void bind_end_less_draw(struct binder *binder)
{
    struct results *results = binder->results;
    const struct signal *draw = results->draw;
    FOR_EACH (struct teller, each, results) {
        if (results->tells_wins || !each->end.claim || !draw || draw->ends != draw->first->ends ||
            draw->ends & binder->evidence->won)
            continue;
        if (speaks_of_a_win_at_every_end(each))
            leave_unread(results, "draw",
                         FORMAT(results->prober, "`%s` holds at a draw too", each->end.claim));
        const char *no_draw = claim_of(results->prober, draw->features, draw->first, true);
        bind(binder, each,
             &(struct signal){.claim =
                                  FORMAT(results->prober, "%s\nwin %s", each->end.claim, no_draw),
                              .ends = each->end.ends & ~draw->ends});
    }
}

/* Where nothing tells every win: the checks for each kind of line together, or the widest alone. */
static void bind_parts(struct binder *binder)
{
    struct teller *widest = NULL;
    FOR_EACH (struct teller, each, binder->results)
        if (each->win.claim &&
            (!widest || count_games(each->win.ends) > count_games(widest->win.ends)))
            widest = each;
    if (!widest)
        return;
    enum cover cover = cover_of(binder->evidence, widest);
    struct team team = team_in(binder, trace_of(widest)->channel);
    FOR_EACH (struct teller, each, binder->results)
        if (each->win.ends & widest->win.ends & single_wins(binder->evidence) &&
            cover_of(binder->evidence, each) < cover)
            team.claim = NULL; /* the widest calls the others, so it answers for them */
    if (team.claim)
        bind(binder, widest, &(struct signal){.claim = team.claim, .ends = binder->evidence->won});
    else if (cover != COVER_ONE_KIND)
        bind(binder, widest, &widest->win);
    if (team.claim && team.widest != COVER_ONE_KIND)
        leave_unread(binder->results, "win",
                     "no one place tells every win, and nothing shows that these belong together");

    binder->results->joins_parts = team.claim;
}

void bind_wins(struct results *results, const struct evidence *evidence)
{
    struct binder binder = {results, evidence};
    bind_wins_at_draws(&binder, true);
    bind_each(&binder, false);
    bind_late_wins(&binder);
    bind_each(&binder, true);
    if (results->tells_wins)
        doubt_other_queries(&binder);
    bind_end_less_draw(&binder);
    bind_wins_at_draws(&binder, false);
    if (!results->tells_wins)
        bind_parts(&binder);
}
