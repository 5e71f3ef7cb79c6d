#include "grade/infer/screening.h"

#include "grade/execute/shown.h"
#include "grade/verify/ending.h"

enum { MOST_DRAFTS = 32, MOST_MAKERS = 3, SCREENING_GAMES = 2 };
enum { FOR_ACCEPTING = 1, FOR_CHANGING = 3 }; /* in a rating, for each move */

static void add_mover(struct movers *movers, const struct routine *maker,
                      const struct routine *routine, bool sets_up)
{
    if (movers->count == MOST_MOVERS)
        return;
    struct drafts drafts = draft_moves(movers->prober, maker, routine, sets_up, MOST_DRAFTS);
    if (drafts.count > 0)
        movers->items[movers->count++] =
            (struct mover){maker, routine, drafts, .progress = UNSCREENED};
}

/* A method's game is an object of its class. A function's may be a state that it is handed. */
static bool makes_game_for(const struct routine *maker, const struct routine *routine)
{
    if (routine->kind == ROUTINE_METHOD)
        return maker->kind == ROUTINE_CONSTRUCTOR && !strcmp(maker->owner, routine->owner);
    if (routine->count < 2 || maker == routine || !routine_is_offered(maker) || maker->required > 2)
        return false;
    return maker->kind == ROUTINE_CONSTRUCTOR
               ? mentions(maker->key, TOPIC_STATE)
               : maker->kind == ROUTINE_FUNCTION && !maker->returns_nothing &&
                     mentions(maker->key, TOPIC_START);
}

static void add_movers(struct movers *movers, const struct routine *routine)
{
    int makers = 0;
    if (routine->kind == ROUTINE_FUNCTION)
        add_mover(movers, NULL, routine, false);
    ROUTINE_FOR_EACH (maker, movers->prober->facts)
        if (makes_game_for(maker, routine) && makers++ < MOST_MAKERS)
            add_mover(movers, maker, routine, false);
}

static void note_obstacle(struct movers *movers, const struct recording *recording, size_t slot)
{
    const struct expr *expr = recording->plan->slots[slot].expr;
    if (movers->obstacle || !expr)
        return;
    struct buffer call = {0}, reason = {0};
    put_filled_in(&call, expr, &(struct occasion){recording->plan->interface, recording->game, 0});
    enum verdict verdict = explain_raise(&reason, movers->prober->executor->build,
                                         recording_slot(recording, 0, slot)->raised);
    movers->obstacle = FORMAT(movers->prober, "%s%s %s", buffer_text(&call),
                              verdict == VERDICT_NG ? ":" : "", buffer_text(&reason));
    buffer_free(&reason);
    buffer_free(&call);
}

/* The plan's last slot logs the game. */
static const struct json *fields_after(const struct recording *recording, size_t move)
{
    return recording_slot(recording, move, recording->plan->count - 1)->value;
}

static int rate_recording(struct movers *movers, struct mover *mover,
                          const struct recording *recording)
{
    const struct observation *failed = recording_failed_start(recording);
    if (failed || recording_reply(recording, 0)->raised)
        note_obstacle(movers, recording,
                      failed ? (size_t)(failed - recording->start) : recording->plan->move_slot);
    mover->fields = mover->fields ? mover->fields : fields_after(recording, 0);
    int rating = 0;
    for (size_t move = 1;
         !failed && move + 1 < recording->game->count && fields_after(recording, move); move++)
        if (!recording_reply(recording, move)->raised)
            rating += values_equal(fields_after(recording, move - 1), fields_after(recording, move))
                          ? FOR_ACCEPTING
                          : FOR_CHANGING;
    return rating;
}

/* Keeps the drafts that did nearly as well as the best. `trials` has one for each. */
static void rate_mover(struct movers *movers, struct mover *mover, struct trial *const *trials,
                       struct games games)
{
    int ratings[MOST_DRAFTS] = {0}, best = 0, moves = 0;
    for (size_t game = 0; game < games.count; game++) {
        moves += (int)games.items[game].count - 2;
        for (size_t d = 0; d < mover->drafts.count; d++) {
            ratings[d] += trials[d] && trials[d]->recordings[game].plan
                              ? rate_recording(movers, mover, &trials[d]->recordings[game])
                              : 0;
            best = GREATER(best, ratings[d]);
        }
    }
    mover->progress = 2 * best >= FOR_CHANGING * moves ? CHANGES_STATE
                      : best >= FOR_ACCEPTING * moves  ? ACCEPTS_MOVES
                                                       : REFUSES_MOVES;
    size_t kept = 0;
    for (size_t d = 0; d < mover->drafts.count; d++)
        if (ratings[d] >= best - best / 8)
            mover->drafts.items[kept++] = mover->drafts.items[d];
    mover->drafts.count = kept;
}

/* All of their drafts are played in one process. */
static void screen_from(struct movers *movers, size_t first)
{
    struct prober *prober = movers->prober;
    struct games games = {prober->checks.items, LESSER(prober->checks.count, SCREENING_GAMES)};
    struct trial **trials =
        arena_allocate(&prober->arena, movers->count * MOST_DRAFTS, sizeof(struct trial *));
    for (size_t m = first; m < movers->count; m++)
        for (size_t d = 0; d < movers->items[m].drafts.count; d++) {
            struct trial **trial = &trials[m * MOST_DRAFTS + d];
            if ((*trial = trial_of(prober, FORMAT(prober, "%slog game\n",
                                                  movers->items[m].drafts.items[d].text))))
                (*trial)->routine = movers->items[m].routine;
        }
    trials_run(prober, trials, movers->count * MOST_DRAFTS, games);
    for (size_t m = first; m < movers->count; m++)
        rate_mover(movers, &movers->items[m], &trials[m * MOST_DRAFTS], games);
}

void screen_routines(struct movers *movers, enum routine_kind kind)
{
    size_t first = movers->count;
    for (int is_named = 1; is_named >= 0; is_named--)
        ROUTINE_FOR_EACH (routine, movers->prober->facts)
            if (routine->kind == kind && movers->count < MOST_MOVERS &&
                (routine->count > 0 || routine->is_variadic) &&
                mentions(routine->key, TOPIC_MOVE) == is_named && routine_is_offered(routine) &&
                routine_is_wanted(movers->prober, routine))
                add_movers(movers, routine);
    screen_from(movers, first);
}

/* Only where the moves got nowhere without it. */
void screen_with_set_up(struct movers *movers)
{
    size_t first = movers->count;
    FOR_EACH_OF (const struct mover, mover, movers->items, first)
        if (!mover->capability && !mover->has_set_up &&
            (mover->progress == REFUSES_MOVES || mover->reading.draft.text ||
             mentions(mover->routine->key, TOPIC_MOVE)))
            add_mover(movers, mover->maker, mover->routine, true);
    for (size_t i = 0; i < movers->count; i++)
        movers->items[i].has_set_up = true;
    screen_from(movers, first);
}
