#include "grade/entry/console.h"

#include "grade/entry/moves.h"
#include "grade/reading/cues.h"

enum { MOST_SPELLINGS_WEIGHED = 3, MOST_SPELLINGS = 8, REPEATS = 3, MOST_REPLIES = 64 };
enum { FOR_NEWS = 8 * MOST_REPLIES }; /* in a rating, where it outweighs the rest */

static bool note_prompt(void *prompts, const struct performance *performance)
{
    const struct run_result *run = performance->run;
    *(bool *)prompts = run->usage.ending == ENDED_WAITING && run->output.length > 0;
    return false;
}

bool prompts_for_input(struct lab *lab, const struct plan *program)
{
    struct plan plan = {SHAPE_CONSOLE, program->program, .separator = ""};
    struct script no_moves = {lab->selection->setup, NULL, 0, 0};
    bool prompts = false;
    perform(lab->performer, &(struct take){&plan, &no_moves, NULL}, 1, note_prompt, &prompts);
    return prompts;
}

/* A move that is not understood gets the same complaint as the last one did. */
static int count_distinct_replies(const struct recording *recording)
{
    uint64_t replies[MOST_REPLIES];
    int count = 0;
    struct viewer viewer;
    for (viewer_open(&viewer, recording, PACE_EACH_CALL); viewer_next(&viewer);) {
        int i = 0;
        replies[count] = hash_sight(&viewer.turn.move);
        while (replies[i] != replies[count])
            i++;
        count += i == count && viewer.turn.move.returned && count < MOST_REPLIES - 1;
    }
    return count;
}

static bool has_cue(const struct cues *cues, uint64_t hash)
{
    for (size_t i = 0; i < cues->count; i++)
        if (cues->items[i].hash == hash)
            return true;
    return false;
}

/* A game that was understood ends with words that had not been printed before. */
static bool ends_with_news(const struct recording *recording)
{
    struct buffer earlier = {0};
    struct sight last = {0};
    struct viewer viewer;
    for (viewer_open(&viewer, recording, PACE_EACH_CALL); viewer_next(&viewer);) {
        if (viewer.event->status != STATUS_OPEN)
            last = viewer.turn.move;
        else if (viewer.turn.move.printed)
            put_format(&earlier, "%s\n", viewer.turn.move.printed);
    }
    struct cues known = {0}, final = {0};
    cues_fill(&known, &(struct sight){.printed = buffer_text(&earlier)});
    cues_fill(&final, &last);
    bool has_news = false;
    for (const struct cue *cue = final.items; cue < final.items + final.count; cue++)
        has_news |= *cue->word && cue->kind == CUE_WORDS && !has_cue(&known, cue->hash);
    cues_free(&known);
    cues_free(&final);
    buffer_free(&earlier);
    return has_news;
}

static bool answers_first_move(const struct recording *recording)
{
    struct viewer viewer;
    viewer_open(&viewer, recording, PACE_EACH_CALL);
    return viewer_next(&viewer) && viewer.turn.move.printed;
}

/*
 * One that reads numbers wherever they stand takes both on a line, even if it prompts for each. The
 * first plan types a lone number: if that is answered, two prompts are the safer guess.
 */
static void rate_spellings(struct lab *lab, const struct plans *plans, int ratings[MOST_SPELLINGS])
{
    struct playthrough games[] = {lab->probes->games[0], lab->probes->games[SAMPLE_PROBES - 1]};
    bool answers_a_number = false;
    for (size_t i = 0; i < plans->count; i++) {
        const struct plan *plan = &plans->items[i];
        lab->stalled_count = 0; /* one spelling may send it spinning, and not another */
        struct recordings recordings = lab_record(lab, plan, 1, games, COUNT_OF(games));
        answers_a_number |= i == 0 && answers_first_move(recordings.items);
        ratings[i] = answers_a_number && *plan->separator == '\n';
        for (size_t g = 0; g < COUNT_OF(games); g++)
            ratings[i] += 2 * count_distinct_replies(&recordings.items[g]) +
                          FOR_NEWS * ends_with_news(&recordings.items[g]);
        recordings_free(&recordings);
    }
    lab->stalled_count = 0;
}

static bool is_steady(struct lab *lab, const struct plan *plan)
{
    struct plan repeats[REPEATS] = {*plan, *plan, *plan};
    struct recordings recordings = lab_record(lab, repeats, REPEATS, lab->probes->games, 2);
    bool steady = true;
    for (size_t i = 2; i < recordings.count; i++)
        steady &=
            hash_value(recordings.items[i].steps) == hash_value(recordings.items[i % 2].steps);
    recordings_free(&recordings);
    return steady;
}

/*
 * If it asks something else first, or moves by itself, it seems to play another game than the one
 * typed. So a slip is held against it only where its board shows that it took each move as meant.
 */
static bool is_understood(const struct fit *fit)
{
    return fit->is_readable && (fit->games_misread == 0 || fit->shows_board);
}

/* False when the likeliest spelling is answered in different ways. */
static bool try_spellings(struct search *search, const struct plan *program, const char *opening)
{
    struct plans plans = console_plans(program, lab_game(search->lab));
    for (size_t i = 0; i < plans.count; i++)
        plans.items[i].opening = opening;
    int ratings[MOST_SPELLINGS] = {0};
    bool steady = true;
    rate_spellings(search->lab, &plans, ratings);
    for (int tries = 0;
         tries < MOST_SPELLINGS_WEIGHED && steady && !is_understood(&search->best.fit); tries++) {
        size_t best = 0;
        for (size_t i = 0; i < plans.count; i++)
            best = ratings[i] > ratings[best] ? i : best;
        steady = tries > 0 || is_steady(search->lab, &plans.items[best]);
        if (steady && ratings[best] > (opening ? FOR_NEWS : 0))
            search_plan(search, &plans.items[best]);
        ratings[best] = 0;
    }
    plans_free(&plans);
    if (!is_understood(&search->best.fit))
        search->best = (struct finding){0};
    return steady;
}

const char *search_console(struct search *search, const struct plan *program)
{
    static const char *const openings[] = {"X", "1", "2"}; /* for a mark, or from a menu */
    if (!try_spellings(search, program, NULL))
        return "it answers the same input in different ways";
    for (size_t i = 0; i < COUNT_OF(openings) && !search->best.fit.is_readable; i++)
        try_spellings(search, program, openings[i]);
    return search->best.fit.is_readable
               ? NULL
               : "no way of typing moves to it showed who had won; it may ask for names or "
                 "several choices first, or make moves of its own";
}
