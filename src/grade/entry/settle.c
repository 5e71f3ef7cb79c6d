#include "grade/entry/settle.h"

#include "base/memory.h"
#include "grade/entry/manners.h"
#include "grade/reading/sentence.h"

enum { MOST_TYPED_MOVES = 50 };

/* On a large board only one place is asked: the first that tells wins, a field before a query. */
static const struct tell *cheapest_tell(const struct finding *finding)
{
    const struct tell *cheapest = NULL;
    int least = 0;
    for (int i = 0; i < finding->reading.tell_count; i++) {
        const struct tell *tell = &finding->reading.tells[i];
        const struct call *ask =
            tell->place < PLACE_ASKS ? NULL : &finding->plan.asks[tell->place - PLACE_ASKS];
        int cost = (!ask                      ? 0
                    : ask->kind == CALL_FIELD ? 1
                    : call_has_cell(ask)      ? 2
                                              : 3) +
                   (tell_has_wins(tell)   ? 0
                    : tell->end.count > 0 ? 4
                                          : 8);
        if (!cheapest || cost < least) {
            cheapest = tell;
            least = cost;
        }
    }
    return cheapest;
}

enum need { NOT_NEEDED, NEEDED_WHEN_SMALL, NEEDED_ALWAYS };

static void find_needs(const struct finding *finding, enum need needs[MOST_PLACES])
{
    const struct reading *reading = &finding->reading;
    const struct plan *plan = &finding->plan;
    if (reading->board.is_known)
        needs[reading->board.place] = NEEDED_WHEN_SMALL;
    for (const struct tell *tell = reading->tells; tell < reading->tells + reading->tell_count;
         tell++) {
        enum need need =
            tell->is_part || tell == cheapest_tell(finding) ? NEEDED_ALWAYS : NEEDED_WHEN_SMALL;
        needs[tell->place] = GREATER(needs[tell->place], need);
        bool is_field =
            tell->place >= PLACE_ASKS && plan->asks[tell->place - PLACE_ASKS].kind == CALL_FIELD;
        for (int i = 0; is_field && i < plan->ask_count; i++)
            if (finding->inventory.sets_fields[i])
                needs[PLACE_ASKS + i] = GREATER(needs[PLACE_ASKS + i], need);
    }
}

/* Leaves the plan only the asks that the reading needs, so that the suite stays cheap. */
static void trim(struct finding *finding)
{
    struct reading *reading = &finding->reading;
    struct plan *plan = &finding->plan;
    enum need needs[MOST_PLACES] = {0};
    int new_places[MOST_PLACES] = {PLACE_REPLY, PLACE_PRINT}, count = plan->ask_count;
    find_needs(finding, needs);
    plan->listens = plan->program || (needs[PLACE_PRINT] && finding->has_printed[PLACE_PRINT]);
    plan->ask_count = 0;
    for (int place = PLACE_ASKS; place < PLACE_ASKS + count; place++) {
        if (!needs[place])
            continue;
        new_places[place] = PLACE_ASKS + plan->ask_count;
        plan->listens |= finding->has_printed[place];
        plan->asks[plan->ask_count] = plan->asks[place - PLACE_ASKS];
        plan->asks[plan->ask_count++].is_for_small_boards = needs[place] == NEEDED_WHEN_SMALL;
    }
    reading->board.place = new_places[reading->board.place];
    for (int i = 0; i < reading->tell_count; i++)
        reading->tells[i].place = new_places[reading->tells[i].place];
}

static void settle_bad_attempts(struct finding *finding, struct lab *lab, const char *bar,
                                struct grade *grade)
{
    if (!has_bad_attempts(lab))
        return;
    if (!bar && finding->plan.shape == SHAPE_CLASS)
        choose_guards(lab, &finding->plan);
    bar = bar ? bar : bar_to_bad_attempts(lab, &finding->plan, &finding->reading);
    finding->reading.tries_bad_attempts = !bar;
    if (bar)
        grade_note(grade, text_format("Bad attempts were not tried, since %s.", bar));
    if (finding->plan.shape == SHAPE_CLASS && plays_on_after_the_end(lab, &finding->plan))
        grade_note(grade,
                   must_copy("Play goes on after the end of a game; that is not held against it."));
}

static void note_unchecked(const struct finding *finding, const struct game *game, bool wants_board,
                           struct grade *grade)
{
    if (finding->fit.naming == NAMES_NOBODY)
        grade_note(
            grade,
            must_copy("Who won was not checked: it names nobody, or uses names of its own."));
    if (!reading_tells_draws(&finding->reading) && !game_announces_draws(game) &&
        game->answer_kind != ANSWER_STATUS)
        grade_note(grade, must_copy("Draws were not checked: nothing tells one, and the statement "
                                    "does not ask for it."));
    if (!finding->reading.board.is_known && !game->parse_move)
        grade_note(grade, text_format("The board was not checked: %s.",
                                      wants_board ? "it shows none that could be read"
                                                  : "--outcome-only leaves it out"));
}

void finding_settle(struct finding *finding, struct lab *lab, const struct settings *settings,
                    struct grade *grade)
{
    const struct game *game = lab_game(lab);
    struct reading *reading = &finding->reading;
    trim(finding);
    reading->demands_draws = settings->outcome_only && game_announces_draws(game);
    reading->most_moves = finding->plan.shape == SHAPE_CONSOLE ? MOST_TYPED_MOVES : 0;
    settle_bad_attempts(finding, lab,
                        settings->outcome_only      ? "--outcome-only gives valid moves alone"
                        : finding->is_behind_a_loop ? "they may be the job of its console loop"
                                                    : NULL,
                        grade);
    if (game->field_count > 2 && !takes_any_order(lab, &finding->plan, reading)) {
        reading->needs_turns = true;
        grade_note(grade, must_copy("Games in which a player moves out of turn were left out: it "
                                    "keeps the turns itself."));
    }
    note_unchecked(finding, game, !settings->outcome_only, grade);
    grade->reading = reading_sentence(&finding->plan, reading, game);
}
