#include "grade/infer/reading.h"

#include "grade/execute/shown.h"
#include "grade/infer/results.h"

enum { MOST_QUERIES = 80 };

struct queries {
    struct reading *reading;
    size_t count;
    struct trial *trials[MOST_QUERIES];
};

/* Each is asked in games of its own, in case asking it changes them. */
static void add_queries(struct queries *queries, const struct routine *routine, const char *subject)
{
    const struct reading *reading = queries->reading;
    struct prober *prober = reading->evidence.prober;
    const struct trace *board = reading->evidence.board_field;
    if (!routine_is_offered(routine) || routine == reading->draft.routine ||
        routine == reading->draft.maker || queries->count == MOST_QUERIES)
        return;
    struct drafts drafts =
        draft_queries(prober, &reading->draft,
                      (struct query){routine, subject, board ? board->place : NULL, false});
    for (size_t i = 0; i < drafts.count && queries->count < MOST_QUERIES; i++) {
        struct trial *trial =
            trial_of(prober, FORMAT(prober, "%s%slog %s\n%s", reading->draft.text, reading->before,
                                    drafts.items[i].text, reading->after));
        if (trial) {
            trial->routine = routine;
            queries->trials[queries->count++] = trial;
        }
    }
}

static bool is_about_results(const struct routine *routine)
{
    return mentions(routine->key, TOPIC_WIN) || mentions(routine->key, TOPIC_DRAW) ||
           mentions(routine->key, TOPIC_STATE);
}

/* The game's own methods, those of the objects in its fields, and functions that take it. */
static void list_queries(struct queries *queries, bool about_results)
{
    const struct reading *reading = queries->reading;
    const struct routine *maker = reading->draft.maker;
    ROUTINE_FOR_EACH (routine, reading->evidence.prober->facts) {
        if (routine->kind == ROUTINE_CONSTRUCTOR || is_about_results(routine) != about_results)
            continue;
        if (routine->kind == ROUTINE_FUNCTION || (maker && !strcmp(routine->owner, maker->owner))) {
            add_queries(queries, routine, "");
            continue;
        }
        TRACE_FOR_EACH (trace, &reading->evidence)
            if (trace->channel == CHANNEL_FIELD && trace->parent && !trace->parent->parent &&
                !strcmp(json_text(trace->seen->value, "class"), routine->owner))
                add_queries(queries, routine,
                            FORMAT(reading->evidence.prober, "%s.", trace->place));
    }
}

static void ask_queries(struct reading *reading)
{
    struct evidence *evidence = &reading->evidence;
    struct prober *prober = evidence->prober;
    struct queries queries = {reading, 0, {NULL}};
    const struct trace *last = evidence->last;
    for (int i = 0; i < 2 && evidence->board_finding == BOARD_FOUND; i++)
        reading->draft.terms.board_numbers[i] = literal_of(
            prober, &(struct json){JSON_NUMBER, .span = 1, .text = evidence->map->marks[i].symbol});
    list_queries(&queries, true);
    list_queries(&queries, false);
    queries_run(prober, queries.trials, queries.count,
                (struct games){evidence->games.items, prober->checks.count});
    for (size_t i = 0; i < queries.count; i++)
        evidence_add_query(evidence, queries.trials[i]);
    evidence_find_board(evidence, last->next);
}

static bool has_moment(const struct evidence *evidence, enum moment moment)
{
    for (size_t i = 0; i < evidence->count; i++)
        if (evidence->samples[i].moment == moment)
            return true;
    return false;
}

/* Does it wait or crash at the end of each of these games, with nothing new to say? */
static bool leaves_untold(const struct reading *reading, game_set games)
{
    const struct features *printed = &reading->results.items->features;
    const struct trial *trial = reading->evidence.trial;
    games &= printed->known;
    for (size_t game = 0; game < MOST_CHECK_GAMES; game++)
        if (games >> game & 1 && trial->endings[game] != ENDED_WAITING &&
            !trial->recordings[game].crashes_at_end)
            return false;
    for (size_t i = 0; i < printed->count; i++)
        if (count_games(printed->items[i].ends & games) > 1 && !printed->items[i].opens &&
            !(printed->items[i].ends & reading->evidence.won_when_full & ~games))
            return false;
    return games && trial->plan.shape == SHAPE_CONSOLE;
}

/* Is it named for wins, and the same at the end of every game as before? */
static bool is_an_unchanging_win_place(const struct features *features)
{
    const struct routine *query = features->trace->routine;
    return mentions(features->trace->place, TOPIC_WIN) && features->count > 0 &&
           features->items->kind == FEATURE_IS_NOT && !features->items->ends &&
           (!query || (query->count == 0 && features->usual->kind != JSON_ARRAY));
}

/* Is there a query for wins that could not be asked to the end? Its fields may wait for it. */
static bool has_an_unasked_win_query(const struct reading *reading)
{
    const struct evidence *evidence = &reading->evidence;
    ROUTINE_FOR_EACH (routine, evidence->prober->facts) {
        bool is_answered = !routine_is_offered(routine) || !mentions(routine->key, TOPIC_WIN);
        FOR_EACH (struct teller, each, &reading->results)
            is_answered |= each->features.trace->routine == routine &&
                           !(evidence->won & ~each->features.known);
        if (!is_answered)
            return true;
    }
    return false;
}

/* Of a query named for wins whose answer changes, however wrongly: the test for a yes. */
static const char *changing_win_claim(const struct evidence *evidence, const struct trace *trace)
{
    const struct json *first = trace->seen->value;
    const char *no = first ? literal_of(evidence->prober, first) : NULL;
    if (!no || !trace->routine || trace->routine->count > 0 || trace->parent ||
        !mentions(trace->place, first->kind == JSON_BOOLEAN ? TOPIC_WIN : TOPIC_WINNER))
        return NULL;
    for (size_t i = 1; i < evidence->count; i++)
        if (trace->seen[i].value && !values_equal(trace->seen[i].value, first))
            return FORMAT(evidence->prober, "%s is not %s", trace->place,
                          first->kind == JSON_BOOLEAN ? "false" : no);
    return NULL;
}

/* A word for winning that comes only at wins, or else at half of them and at few draws. */
static bool is_meant_for_wins(const struct evidence *evidence, const struct feature *feature)
{
    if (feature->kind != FEATURE_HAS || !mentions(feature->text, TOPIC_WIN) || !feature->ends)
        return false;
    return (!feature->opens && !(feature->ends & evidence->drawn)) ||
           (2 * count_games(feature->ends & evidence->won) >= count_games(evidence->won) &&
            !is_most_of(feature->ends, evidence->drawn));
}

/* The test by which a place was meant to tell wins, though it errs too often; or NULL. */
static const char *meant_win_claim(const struct evidence *evidence, const struct features *features)
{
    bool plays_on = has_moment(evidence, MOMENT_LATE_PLAYED) &&
                    !interface_passes_player(&evidence->trial->interface);
    if (plays_on && is_an_unchanging_win_place(features))
        return claim_of(evidence->prober, features, features->items, false);
    FOR_EACH (const struct feature, each, features)
        if (is_meant_for_wins(evidence, each))
            return claim_of(evidence->prober, features, each, false);
    return changing_win_claim(evidence, features->trace);
}

/* A board that follows the moves shows that they were made as meant, so untold wins are a fault. */
static void hold_to_untold_wins(struct reading *reading)
{
    const struct evidence *evidence = &reading->evidence;
    struct results *results = &reading->results;
    const char *claim =
        leaves_untold(reading, evidence->won & ~evidence->won_when_full) ? "never" : NULL;
    bool is_fully_asked =
        evidence->trial->plan.shape == SHAPE_CONSOLE || !has_an_unasked_win_query(reading);
    FOR_EACH (struct teller, each, results)
        if (is_fully_asked && !claim && !speaks_of_a_win_at_every_end(each))
            claim = meant_win_claim(evidence, &each->features);
    if (claim && evidence->board) {
        add_claim(results, &results->win_lines, "win", claim);
        results->wrong |= evidence->won;
        results->tells_wins = true;
    }
}

/*
 * With no board to prove how it was called. A garbled one suggests that it was called wrongly, and
 * what is seen only at the ends of games may follow the wins by chance, unless it names the winner.
 */
static bool is_right_enough(const struct reading *reading)
{
    const struct prober *prober = reading->evidence.prober;
    int games_per_mistake = prober->game->directed_verb ? 3 : 2;
    int mistakes = count_games(reading->results.wrong);
    if (reading->evidence.open_count == 0 && !reading->names_winner)
        return false;
    return reading->evidence.garbled_board
               ? mistakes == 0
               : games_per_mistake * mistakes <= (int)prober->checks.count;
}

/* Where a console's board follows the moves, all else can be judged without its wins. */
static void leave_wins_unread(struct reading *reading)
{
    struct results *results = &reading->results;
    leave_unread(results, "win", "nothing that it prints comes at wins alone");
    results->wrong |= reading->evidence.won;
    reading->doubt = find_doubt(&reading->draft.terms, &reading->evidence, results);
    reading->is_understood = !reading->doubt;
}

static bool is_a_console_with_a_board(const struct evidence *evidence)
{
    return evidence->trial->plan.shape == SHAPE_CONSOLE && evidence->board_finding == BOARD_FOUND;
}

static void weigh(struct reading *reading)
{
    struct evidence *evidence = &reading->evidence;
    struct results *results = &reading->results;
    struct prober *prober = evidence->prober;
    bool is_console = evidence->trial->plan.shape == SHAPE_CONSOLE;
    *results = results_of(evidence);
    if (!results->tells_wins)
        hold_to_untold_wins(reading);
    if (!results->tells_wins && is_a_console_with_a_board(evidence))
        leave_wins_unread(reading);
    if (!results->tells_wins)
        return;
    reading->names_winner = add_winner_lines(results, evidence, players_of(&reading->draft.terms));
    if (!results->tells_draws && prober->game->announces_draws &&
        leaves_untold(reading, evidence->drawn))
        add_claim(results, &results->draw_lines, "draw", "never");
    if (evidence->board_finding == BOARD_ONE_MARK &&
        (!results->wrong || !(is_console || results->move_tells_wins)))
        evidence->board = NULL;
    const char *unread_board = find_unread_board(&reading->draft, evidence);
    if (unread_board && !prober->executor->build->settings->outcome_only)
        leave_unread(results, "board", unread_board);
    const char *wrong_turns = results->wrong ? NULL : find_wrong_turns(evidence, !*reading->after);
    if (wrong_turns)
        leave_unread(results, "turns", wrong_turns);
    if (has_moment(evidence, MOMENT_LATE_PLAYED))
        reading->remarks =
            "note \"Play goes on after the end of a game; that is not held against it.\"\n";
    reading->doubt = find_doubt(&reading->draft.terms, evidence, results);
    reading->is_understood = !reading->doubt && (evidence->board || is_right_enough(reading));
}

struct reading read_draft(struct prober *prober, struct draft_lines draft, const char *before,
                          const char *after)
{
    struct reading reading = reading_of_draft(draft);
    reading.before = before;
    reading.after = after;
    struct games games = games_for(prober, draft.text);
    bool is_class = draft.cell != NULL;
    const struct trial *trial = try_draft(
        prober, FORMAT(prober, "%s%s%s%s", draft.text, before, is_class ? "log game\n" : "", after),
        games);
    reading.evidence = evidence_of(prober, trial, games);
    bool is_refused = 4 * count_games(reading.evidence.refused) > 3 * (int)prober->checks.count;
    if (reading.evidence.count == 0 ||
        (is_refused && !is_a_console_with_a_board(&reading.evidence)))
        return reading;
    if (is_class && prober->starts_left <= 0) /* half of the evidence might mislead */
        return reading;
    if (is_class)
        ask_queries(&reading);
    weigh(&reading);
    return reading;
}

/* Was the move made as its author meant? One right place shows that, whatever others say. */
static int count_right(const struct results *results)
{
    return results->win_places > 0 ? MOST_CHECK_GAMES - results->fewest_mistakes : 0;
}

/* Helpers take any marks. What was meant to tell the result may know only its own. */
static bool shows_what_helpers_hide(const struct reading *a, const struct reading *b)
{
    return a->names_winner && !a->results.joins_parts && b->results.joins_parts && !b->names_winner;
}

bool reading_fits_better(const struct reading *a, const struct reading *b)
{
    if (!b->draft.text)
        return true;
    const int leads[] = {a->is_understood - b->is_understood,
                         shows_what_helpers_hide(a, b) - shows_what_helpers_hide(b, a),
                         count_right(&a->results) - count_right(&b->results),
                         shows_a_larger_board(&b->evidence) - shows_a_larger_board(&a->evidence),
                         (int)a->evidence.board_finding - (int)b->evidence.board_finding,
                         a->results.tells_draws - b->results.tells_draws,
                         a->names_winner - b->names_winner,
                         a->results.win_places - b->results.win_places,
                         count_games(b->results.wrong) - count_games(a->results.wrong)};
    for (size_t i = 0; i < COUNT_OF(leads); i++)
        if (leads[i] != 0)
            return leads[i] > 0;
    return false;
}

/* Marks that only the queries are given read better as the players. */
static const char *with_players_named(struct prober *prober, const char *lines,
                                      const char **players)
{
    const char *end = strstr(lines, "][turn]"), *start = end;
    while (start && start > lines && *start != '[' && *start != '\n')
        start--;
    if (!start || *start != '[')
        return lines;
    const char *pick = arena_copy(&prober->arena, start, (size_t)(end - start) + strlen("][turn]"));
    *players = FORMAT(prober, "players %.*s\n", (int)(end - start - 1), start + 1);
    while ((start = strstr(lines, pick)))
        lines = FORMAT(prober, "%.*splayer%s", (int)(start - lines), lines, start + strlen(pick));
    return lines;
}

const char *reading_text(struct prober *prober, const struct reading *reading)
{
    const struct results *results = &reading->results;
    const struct terms *terms = &reading->draft.terms;
    const struct trace *board =
        prober->executor->build->settings->outcome_only ? NULL : reading->evidence.board;
    const char *players = "";
    const char *lines =
        FORMAT(prober, "%s%s%s%s%s%s", reading->before, results->win_lines, results->winner_lines,
               results->draw_lines, board ? FORMAT(prober, "board %s\n", board->place) : "",
               reading->after);
    if (!terms->objects[0] && !terms->are_marks_passed)
        lines = with_players_named(prober, lines, &players);
    return FORMAT(prober, "%s%s%s%s%s", reading->draft.text, players, lines, results->unread_lines,
                  reading->remarks);
}
