#include "grade/reading/tells.h"

#include "grade/reading/census.h"

struct hearing {
    const struct evidence *evidence;
    struct census census;
    struct witness witness;
    game_set draw_shown; /* at the end of these games */
};

/* How well a cue would serve; 0 or less for not at all. */
typedef int appraisal(const struct hearing *hearing, const struct cue_record *record);

static const struct cue_record *best_cue(const struct hearing *hearing, appraisal *appraise)
{
    const struct cue_record *best = NULL;
    int best_worth = 0;
    for (size_t i = 0; i < hearing->census.record_count; i++) {
        const struct cue_record *record = &hearing->census.records[i];
        if (record->is_count ||
            exceeds(record->early, MOST_EARLY_PERCENT, hearing->evidence->seen_open))
            continue;
        int worth = appraise(hearing, record);
        if (worth > best_worth) {
            best = record;
            best_worth = worth;
        }
    }
    return best;
}

static bool is_in_every_draw(const struct evidence *evidence, const struct cue_record *record)
{
    return evidence->drawn && (record->at_end & evidence->drawn) == evidence->drawn;
}

/* "The board is full" will do, since a win outranks it; "move 9" and "column full" will not. */
static int as_draw(const struct hearing *hearing, const struct cue_record *record)
{
    const struct evidence *evidence = hearing->evidence;
    game_set wins = record->at_end & evidence->won;
    if (!is_in_every_draw(evidence, record) || (wins & ~evidence->won_when_full) ||
        record->kind == CUE_WORDS_WITH_NUMBER || record->comes_and_goes)
        return 0;
    return 3 * MOST_PROBES - 2 * games_in(record->early) - games_in(wins);
}

/* Nothing at all is what a forgotten `return` gives, and never announces a win. */
static int new_wins(const struct hearing *hearing, const struct cue_record *record)
{
    const struct witness *witness = &hearing->witness;
    int gain = games_in(record->at_end & hearing->evidence->won & ~witness->wins_told);
    return gain < 2 || record->kind == CUE_NULL
               ? 0
               : gain - games_in(record->early & ~witness->wins_invented);
}

static int as_win(const struct hearing *hearing, const struct cue_record *record)
{
    return record->at_end & hearing->evidence->drawn ? 0 : new_wins(hearing, record);
}

static bool is_one_players(const struct evidence *evidence, const struct cue_record *record)
{
    return !(record->at_end & evidence->won_by[0]) != !(record->at_end & evidence->won_by[1]);
}

static int as_winner_named_at_draws_too(const struct hearing *hearing,
                                        const struct cue_record *record)
{
    const struct evidence *evidence = hearing->evidence;
    bool is_in_short_wins = record->at_end & evidence->won & ~evidence->won_when_full;
    return is_one_players(evidence, record) && is_in_short_wins ? new_wins(hearing, record) : 0;
}

static int as_end(const struct hearing *hearing, const struct cue_record *record)
{
    const struct evidence *evidence = hearing->evidence;
    game_set wins = record->at_end & evidence->won;
    return is_in_every_draw(evidence, record) && exceeds(wins, MOST_WINS_PERCENT, evidence->won)
               ? games_in(wins) - games_in(record->early)
               : 0;
}

static void learn_draw(struct hearing *hearing)
{
    const struct cue_record *record = best_cue(hearing, as_draw);
    if (!record)
        return;
    cue_set_add(&hearing->witness.tell.draw, record->hash);
    hearing->witness.draws_invented = record->early;
    hearing->draw_shown = record->at_end;
}

static void cover_wins(struct hearing *hearing, appraisal *appraise)
{
    struct witness *witness = &hearing->witness;
    for (const struct cue_record *record;
         witness->tell.win.count < MOST_KEPT_CUES && (record = best_cue(hearing, appraise));) {
        cue_set_add(&witness->tell.win, record->hash);
        witness->wins_told |= record->at_end & hearing->evidence->won;
        witness->wins_invented |= record->early | (record->at_end & hearing->evidence->drawn);
        witness->wins_by_number |= record->kind == CUE_NUMBER;
    }
}

/* For a win that is told differently every time, such as by the number of its line. */
static void try_any_change(struct hearing *hearing)
{
    const struct census *census = &hearing->census;
    struct witness *witness = &hearing->witness;
    const struct glimpse *rest = census->glimpses, *end = rest + census->glimpse_count;
    while (rest < end && !rest->is_early)
        rest++;
    game_set changed = 0;
    for (const struct glimpse *glimpse = census->glimpses; rest < end && glimpse < end; glimpse++) {
        if (glimpse->sum != rest->sum && glimpse->is_early)
            return;
        if (glimpse->sum != rest->sum && !glimpse->is_null)
            changed |= glimpse->game & ~hearing->draw_shown;
    }
    if ((changed & hearing->evidence->drawn) || games_in(changed) <= games_in(witness->wins_told))
        return;
    witness->tell.wins_by_change = true;
    witness->tell.at_rest = rest->sum;
    witness->wins_told |= changed;
}

/* The same for a score amid other text, which is 2 where one move completes two lines. */
static void try_any_score(struct hearing *hearing)
{
    const struct evidence *evidence = hearing->evidence;
    const struct census *census = &hearing->census;
    struct witness *witness = &hearing->witness;
    if (!evidence->drawn || !exceeds(witness->wins_told, MOST_WINS_PERCENT, evidence->won))
        return;
    for (size_t i = 0; i < census->record_count; i++) {
        const struct cue_record *record = &census->records[i];
        if (record->kind == CUE_WORDS_WITH_NUMBER && record->at_end == evidence->drawn &&
            record->early_glimpses == census->early_glimpses)
            cue_set_add(&witness->tell.no_score, record->hash);
    }
    if (witness->tell.no_score.count > 0)
        witness->wins_told = evidence->won;
}

/* Beside a cue for wins, one for the end is wanted only for the draws, so it must be sure. */
static void learn_end(struct hearing *hearing)
{
    const struct evidence *evidence = hearing->evidence;
    struct witness *witness = &hearing->witness;
    const struct cue_record *record = best_cue(hearing, as_end);
    if (!record)
        return;
    bool is_sure = !(record->early & ~evidence->drawn) && !record->comes_and_goes &&
                   (record->at_end & evidence->won) == evidence->won;
    if (exceeds(witness->wins_told, MOST_WINS_PERCENT, evidence->won) &&
        (witness->tell.draw.count > 0 || !is_sure))
        return;
    cue_set_add(&witness->tell.end, record->hash);
    witness->ends_told = record->at_end & evidence->won;
    witness->ends_invented = record->early;
}

static void learn_naming(struct hearing *hearing)
{
    const struct evidence *evidence = hearing->evidence;
    for (size_t i = 0; i < hearing->census.record_count; i++) {
        const struct cue_record *record = &hearing->census.records[i];
        game_set wins = record->at_end & evidence->won;
        if (!record->early && !record->is_count && is_one_players(evidence, record) &&
            exceeds(wins, MOST_WINS_PERCENT / 2, hearing->witness.wins_told))
            cue_set_add(&hearing->witness.tell.naming, record->hash);
    }
}

struct witness witness_of(const struct evidence *evidence, int place)
{
    struct hearing hearing = {evidence, census_of(evidence, place), .witness.tell.place = place};
    learn_draw(&hearing);
    cover_wins(&hearing, as_win);
    if (hearing.witness.wins_told)
        cover_wins(&hearing, as_winner_named_at_draws_too);
    if (hearing.witness.wins_told != evidence->won)
        try_any_change(&hearing);
    if (hearing.witness.wins_told != evidence->won)
        try_any_score(&hearing);
    learn_end(&hearing);
    learn_naming(&hearing);
    census_free(&hearing.census);
    return hearing.witness;
}
