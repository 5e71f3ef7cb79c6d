#include "grade/verify/player.h"

#include "base/escape.h"
#include "grade/execute/shown.h"
#include "grade/verify/batch.h"
#include "grade/verify/check_games.h"
#include "grade/verify/claims.h"
#include "grade/verify/ending.h"
#include "grade/verify/own_games.h"
#include "output/answers.h"

enum { GAMES_A_ROUND = 50, LEAST_VARIETY = 20 };

/* Each player's eight lines, a win on the last cell, and a draw. */
enum { ENDING_COUNT = 2 * (2 * DRAWN_SIDE + 2) + 2 };

/*
 * A choice is "the second of five free cells", of which there are 44. A fair player gives each a
 * chance of 1 in 9 at least, so it passes one over this often with a chance under
 * 44 x (8/9)^150 < 1 in a million.
 */
enum { ENOUGH_OFFERS = 150 };

/* What the games so far have had in them. */
struct coverage {
    size_t endings, offers[DRAWN_CELLS + 1];
    bool has_ending[2][DIRECTION_COUNT][DRAWN_SIDE], has_full_board[2];
    bool was_chosen[DRAWN_CELLS + 1][DRAWN_CELLS]; /* by how many were free, and which of those */
};

static void cover_game(struct coverage *coverage, const struct playthrough *game)
{
    bool is_taken[DRAWN_CELLS] = {false};
    for (size_t i = 0; i < game->count; i++) {
        int cell = game->events[i].cell.row * DRAWN_SIDE + game->events[i].cell.col, rank = 0;
        for (int earlier = 0; earlier < cell; earlier++)
            rank += !is_taken[earlier];
        is_taken[cell] = coverage->was_chosen[DRAWN_CELLS - i][rank] = true;
        coverage->offers[DRAWN_CELLS - i]++;
    }
    if (playthrough_status(game) == STATUS_OPEN)
        return;
    /* Only a win on the last cell can be by two lines, of which the solution may know just one. */
    const struct event *last = &game->events[game->count - 1];
    enum direction direction = direction_of(last);
    int index = direction == ALONG_ROW      ? last->cell.row
                : direction == ALONG_COLUMN ? last->cell.col
                                            : 0;
    bool *is_met = game->count == DRAWN_CELLS
                       ? &coverage->has_full_board[last->status == STATUS_DRAW]
                       : &coverage->has_ending[last->player - 1][direction][index];
    coverage->endings += !*is_met;
    *is_met = true;
}

/* Finds a choice that was never made, though it was offered at least so often. */
static bool find_unchosen(const struct coverage *coverage, size_t offers, int *free_count,
                          int *rank)
{
    for (*free_count = DRAWN_CELLS; *free_count > 1; --*free_count)
        for (*rank = 0; *rank < *free_count; ++*rank)
            if (!coverage->was_chosen[*free_count][*rank] &&
                coverage->offers[*free_count] >= offers)
                return true;
    return false;
}

static void check_claims(struct own_game *own, const struct verifier *verifier)
{
    struct violation violation = find_violation(verifier, &own->told);
    if (!violation.meaning)
        return;
    struct buffer text = {0};
    bool is_reply = violation.place && expr_root(violation.place)->kind == EXPR_REPLY;
    put_format(&text, "in a game of its own, after move %zu: expected \"%s\", but it %s",
               violation.move + 1, status_text(own->game.events[violation.move].status),
               is_reply ? "gave " : "");
    const struct observation *seen = recording_reply(&own->told, violation.move);
    const char *words = seen->printed ? seen->printed + strlen(seen->printed) : NULL;
    for (const char *line = seen->printed; line && *line;
         line += strcspn(line, "\n"), line += *line == '\n')
        words = has_words(line, strcspn(line, "\n")) ? line : words;
    put_observation(&text, is_reply ? &(struct observation){.value = seen->value}
                                    : &(struct observation){.printed = words});
    put_format(&text, " (read as %s)", violation.meaning);
    own->ruling.verdict = VERDICT_WA;
    own->ruling.reason.length = 0;
    put_visible_bytes(&own->ruling.reason, text.data, text.length);
    buffer_free(&text);
}

struct player_trial {
    struct own_games games;
    struct verifier verifier;
    struct coverage coverage;
    struct group_result *result;
    size_t unfinished; /* games that passed, or that failed before their end */
};

/* A failure outranks what could not be judged, and a short one a long one. */
static void offer_ruling(struct group_result *result, struct ruling *ruling)
{
    const struct ruling *kept = &result->failure;
    ruling->is_own_game = true;
    if (ruling->verdict && (!kept->verdict || (ruling->verdict != VERDICT_NG &&
                                               (kept->verdict == VERDICT_NG ||
                                                ruling->script.count < kept->script.count))))
        ruling_move(&result->failure, ruling);
    result->verdict = kept->verdict;
}

/* The class is put through the same attempts again, to hold all that it shows against them. */
static bool check_class(struct player_trial *trial, size_t first)
{
    struct script attempts[GAMES_A_ROUND];
    struct batch_order order = {&trial->verifier, attempts, .is_verbatim = true};
    struct tally tally = {0};
    for (size_t i = first; i < trial->games.count; i++)
        if (!trial->games.items[i].ruling.verdict || trial->games.items[i].stops_early)
            attempts[order.count++] = trial->games.items[i].attempts;
    bool ran = batch_run(trial->games.executor, &order, &tally);
    trial->result->passed -= LESSER(tally.tried - tally.passed, trial->result->passed);
    tally.failure.found.length = 0;
    offer_ruling(trial->result, &tally.failure);
    ruling_free(&tally.failure);
    return ran;
}

static void judge_game(struct player_trial *trial, struct own_game *own)
{
    if (own->stops_early) {
        own->ruling.verdict = VERDICT_WA;
        own->ruling.reason.length = 0;
        put_format(&own->ruling.reason,
                   "in a game of its own, it stopped after move %zu, with no result yet",
                   own->game.count);
    }
    if (own->told.plan && trial->games.has_drawing && (!own->ruling.verdict || own->stops_early))
        check_claims(own, &trial->verifier);
    cover_game(&trial->coverage, &own->game);
    trial->result->total++;
    trial->result->passed += !own->ruling.verdict;
    trial->unfinished += own->ruling.verdict != VERDICT_RE || !own_game_is_over(own);
    own->ruling.script = script_copy(&own->game.script);
    offer_ruling(trial->result, &own->ruling);
}

static bool play_round(struct player_trial *trial, bool has_class)
{
    struct own_games *games = &trial->games;
    size_t first = games->count;
    if (!own_games_play(games, GAMES_A_ROUND))
        return false;
    bool ran = !has_class || check_class(trial, first);
    for (size_t i = first; i < games->count; i++)
        judge_game(trial, &games->items[i]);
    return ran;
}

static bool needs_more_games(const struct player_trial *trial)
{
    const struct coverage *coverage = &trial->coverage;
    int free_count, rank;
    if (group_failed(trial->result) || 2 * trial->result->passed < trial->games.count ||
        trial->games.count == MOST_OWN_GAMES ||
        own_games_variety(&trial->games, LEAST_VARIETY) < LEAST_VARIETY ||
        find_unchosen(coverage, ENOUGH_OFFERS, &free_count, &rank))
        return false;
    return coverage->endings < ENDING_COUNT || find_unchosen(coverage, 0, &free_count, &rank);
}

static void judge_chance(struct player_trial *trial)
{
    const struct coverage *coverage = &trial->coverage;
    struct ruling ruling = {VERDICT_NG, .script = script_copy(&trial->games.items->game.script)};
    size_t variety = own_games_variety(&trial->games, LEAST_VARIETY), count = trial->games.count;
    int free_count, rank;
    if (variety == 1) {
        put_format(&ruling.reason, "its %zu games were all the same, whatever the seed", count);
    } else if (variety < LEAST_VARIETY) {
        put_format(&ruling.reason, "only %zu of its %zu games were different", variety, count);
    } else if (find_unchosen(coverage, ENOUGH_OFFERS, &free_count, &rank)) {
        ruling.verdict = VERDICT_WA;
        ruling.script.count = trial->result->passed = 0;
        put_format(
            &ruling.reason,
            "it never chose number %d of %d free cells, counting row by row, in %zu such turns",
            rank + 1, free_count, coverage->offers[free_count]);
    } else if (coverage->endings < ENDING_COUNT) {
        put_format(&ruling.reason,
                   "its %zu games did not have every line for both players, and a draw", count);
    } else {
        ruling.verdict = VERDICT_AC;
    }
    offer_ruling(trial->result, &ruling);
    ruling_free(&ruling);
}

/* What fails after every game, such as tests that follow it, says nothing of the player. */
static void excuse_sequel(struct group_result *result)
{
    struct buffer reason = {0};
    put_format(&reason, "after each of its games was over, it %s",
               buffer_text(&result->failure.reason));
    buffer_free(&result->failure.reason);
    result->failure.reason = reason;
    result->verdict = result->failure.verdict = VERDICT_NG;
}

static bool open_verifier(struct player_trial *trial, const struct build *build,
                          const struct exam *exam, struct refusal *refusal)
{
    const struct interface *interface = &trial->games.interface;
    const struct directive *line = interface_player(interface);
    bool has_class = interface_find(interface, LINE_MOVE);
    bool is_blind =
        has_class && line->keyword == LINE_PLAYS && !(build->language && build->language->watches);
    const char *lack =
        is_blind                  ? "calls cannot be watched in this language"
        : !line->value            ? (trial->games.plan.program ? NULL : "it has no such program")
        : build_has_driver(build) ? NULL
                                  : "it is a program, in which nothing can be called";
    if (lack) {
        put_line_place(&refusal->reason, interface, line);
        return refuse_with(refusal, VERDICT_NG, lack, "");
    }
    return !has_class || verifier_open(&trial->verifier, build, interface, exam, refusal);
}

bool verify_player(struct group_result *result, const struct build *build,
                   const struct interface *interface, const struct exam *exam,
                   struct refusal *refusal)
{
    struct executor executor = executor_of(build);
    struct player_trial trial = {.result = result};
    own_games_open(&trial.games, &executor, interface, build->settings->seed);
    bool ran = open_verifier(&trial, build, exam, refusal);
    while (ran && (trial.games.count == 0 || needs_more_games(&trial)))
        ran = play_round(&trial, interface_find(interface, LINE_MOVE));
    if (ran && trial.unfinished == 0)
        excuse_sequel(result);
    else if (ran && !group_failed(result))
        judge_chance(&trial);
    result->cpu_ms = trial.games.cpu_ms;
    result->memory_kib = trial.games.memory_kib;
    verifier_close(&trial.verifier);
    own_games_close(&trial.games);
    executor_stop(&executor);
    return ran;
}
