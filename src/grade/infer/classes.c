/* Finds the routine that makes one move, among methods and functions, and reads it. */
#include "grade/infer/reading.h"

#include "base/text.h"
#include "grade/infer/screening.h"

enum {
    MOST_MOVERS_READ = 6,
    DRAFTS_AT_A_GLANCE = 2,
    MOST_DRAFTS_READ = 8,
    MOST_MARKS_COMPARED = 3
};

static bool keeps_turns(const struct reading *reading)
{
    return !interface_passes_player(&reading->evidence.trial->interface) && !*reading->after;
}

/* Of two, the one that does more of the work is the game, and the other its helper. */
static int capability_of(struct prober *prober, struct reading *reading)
{
    bool tells_wins = reading->results.move_tells_wins && !*reading->before;
    bool checks_moves = read_refusals(prober, reading);
    int work = 8 * tells_wins + 4 * (keeps_turns(reading) && prober->game->mover) + checks_moves +
               reading->results.tells_draws + reading->names_winner;
    return 1 + 2 * work + starts_with(reading->before, "valid"); /* a guard breaks a tie */
}

static bool shows_nothing(const struct reading *reading)
{
    return reading->evidence.board_finding == BOARD_ABSENT && !reading->results.tells_wins;
}

/*
 * Between drafts of one move, it is agreement with the rules that decides. One that shows nothing
 * is left after `most_in_vain` drafts, and may be taken up again.
 */
static void read_mover(struct prober *prober, struct mover *mover, size_t most_in_vain)
{
    while (mover->drafts_read < LESSER(mover->drafts.count, MOST_DRAFTS_READ) &&
           prober->starts_left > 0 &&
           (mover->drafts_read < most_in_vain || !shows_nothing(&mover->reading))) {
        size_t d = mover->drafts_read++;
        struct reading reading = read_with_follow_ups(prober, mover->drafts.items[d]);
        if (reading_fits_better(&reading, &mover->reading))
            mover->reading = reading;
        /* A move may take any marks, but tell a win or a winner only for its own. */
        bool tells_all = mover->reading.names_winner && mover->reading.results.move_tells_wins;
        bool may_know_other_marks =
            reading.draft.terms.are_marks_passed && !tells_all && d < MOST_MARKS_COMPARED;
        if (reading_is_faultless(&mover->reading) && !may_know_other_marks)
            break;
    }
    if (mover->reading.is_understood)
        mover->capability = capability_of(prober, &mover->reading);
}

static void read_movers(struct movers *movers, enum progress progress, size_t most_in_vain)
{
    int begun = 0;
    FOR_EACH (struct mover, mover, movers)
        if (!mover->capability && mover->progress == progress &&
            (mover->drafts_read > 0 || begun++ < MOST_MOVERS_READ))
            read_mover(movers->prober, mover, most_in_vain);
}

/* Has the outer one's game an object of the inner one's class in it? */
static bool is_built_on(const struct mover *outer, const struct mover *inner)
{
    if (!outer->fields || !inner->maker || !strcmp(outer->routine->owner, inner->maker->owner))
        return false;
    for (const struct json *part = outer->fields + 1; part < outer->fields + outer->fields->span;
         part++)
        if (*inner->maker->owner && !strcmp(json_text(part, "class"), inner->maker->owner))
            return true;
    return false;
}

static bool is_preferred(const struct mover *a, const struct mover *b)
{
    if (!a->capability || !b->capability)
        return a->capability || (!b->capability && reading_fits_better(&a->reading, &b->reading));
    return is_built_on(a, b) != is_built_on(b, a) ? is_built_on(a, b)
                                                  : a->capability > b->capability;
}

/* NULL if none has been read. */
static struct mover *best_mover(struct movers *movers)
{
    struct mover *best = NULL;
    FOR_EACH (struct mover, mover, movers)
        if (mover->reading.draft.text && (!best || is_preferred(mover, best)))
            best = mover;
    return best;
}

static bool has_found_one(struct movers *movers)
{
    const struct mover *best = best_mover(movers);
    return best && best->capability;
}

/* A class that is built round this one, and has a move of its own that has not been read. */
static const struct mover *unread_user_of(const struct movers *movers, const struct mover *helper)
{
    FOR_EACH (const struct mover, mover, movers)
        if (is_built_on(mover, helper) && !mentions(mover->routine->owner, TOPIC_PLAYER) &&
            !mentions(mover->routine->owner, TOPIC_COMPUTER) &&
            (mover->reading.evidence.board_finding >= BOARD_ONE_MARK ||
             (mentions(mover->routine->key, TOPIC_MOVE) && mover->progress != ACCEPTS_MOVES)))
            return mover;
    return NULL;
}

static bool is_settled(struct movers *movers)
{
    return has_found_one(movers) && !unread_user_of(movers, best_mover(movers));
}

/* Helpers change their objects too, so each routine gets a glance before any gets a long look. */
static void search(struct movers *movers, enum routine_kind kind)
{
    screen_routines(movers, kind);
    read_movers(movers, CHANGES_STATE, DRAFTS_AT_A_GLANCE);
    if (has_found_one(movers))
        read_movers(movers, CHANGES_STATE, MOST_DRAFTS_READ);
    if (is_settled(movers))
        return;
    screen_with_set_up(movers);
    read_movers(movers, CHANGES_STATE, DRAFTS_AT_A_GLANCE);
    read_movers(movers, CHANGES_STATE, MOST_DRAFTS_READ);
}

struct reading read_classes(struct prober *prober, const char **obstacle)
{
    struct movers *movers = arena_allocate(&prober->arena, 1, sizeof *movers);
    movers->prober = prober;
    search(movers, ROUTINE_METHOD);
    if (!has_found_one(movers))
        search(movers, ROUTINE_FUNCTION);
    if (!has_found_one(movers))
        read_movers(movers, ACCEPTS_MOVES, MOST_DRAFTS_READ); /* its fields may be hidden */
    *obstacle = movers->obstacle;
    struct mover *best = best_mover(movers);
    if (!best)
        return reading_of_draft(movers->count > 0 ? *movers->items->drafts.items
                                                  : (struct draft_lines){0});
    const struct mover *user = best->capability ? unread_user_of(movers, best) : NULL;
    if (user)
        leave_unread(&best->reading.results, "win",
                     FORMAT(prober, "%s is only part of %s, whose %s() could not be read",
                            best->maker->owner, user->routine->owner, user->routine->key));
    return best->reading;
}
