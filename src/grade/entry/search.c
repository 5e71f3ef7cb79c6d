#include "grade/entry/search.h"

#include "grade/entry/moves.h"
#include "grade/entry/screen.h"

/* A reading that gets so many of the games wrong may be a wrong guess, and not a bug. */
enum { MOST_PLANS_TRIED = 48, MOST_IN_A_ROUND = 12, DOUBTFUL_PERCENT = 30 };

void finding_free(struct finding *finding)
{
    strvec_free(&finding->inventory.fields);
}

static void note_prints(struct finding *finding, const struct evidence *evidence)
{
    struct viewer viewer;
    for (size_t i = 0; i < evidence->count; i++)
        for (viewer_open(&viewer, &evidence->recordings[i], evidence->pace); viewer_next(&viewer);)
            for (int place = 0; place < PLACE_ASKS + finding->plan.ask_count; place++)
                finding->has_printed[place] |= viewer_sight(&viewer, place).printed != NULL;
}

/* Takes over the finding, whose plan the recordings are of. */
static void weigh(struct search *search, struct finding *finding,
                  const struct recording *recordings, size_t count)
{
    struct evidence evidence = evidence_of(recordings, count);
    if (evidence.pace != PACE_ONCE) /* a game's moves show its earlier positions already */
        evidence = evidence_of(recordings, search->lab->probes->finished_count);
    finding->fit = reading_learn(&finding->reading, &evidence, search->wants_board);
    if (!fit_is_better(finding->fit, search->best.fit)) {
        finding_free(finding);
        return;
    }
    note_prints(finding, &evidence);
    finding_free(&search->best);
    search->best = *finding;
}

static bool weigh_plans(struct search *search, const struct plan *plans, size_t count)
{
    const struct probes *probes = search->lab->probes;
    struct recordings recordings =
        lab_record(search->lab, plans, count, probes->games, probes->count);
    for (size_t i = 0; i < count; i++)
        weigh(search, &(struct finding){.plan = plans[i]}, recordings_of(&recordings, i),
              probes->count);
    recordings_free(&recordings);
    return search->best.fit.is_readable;
}

bool search_function(struct search *search, const struct plan *statement_plan)
{
    struct plans plans = {0};
    add_function_plans(&plans, statement_plan, lab_game(search->lab));
    bool is_readable = weigh_plans(search, plans.items, plans.count);
    plans_free(&plans);
    return is_readable;
}

bool search_plan(struct search *search, const struct plan *plan)
{
    struct plan listening = *plan;
    listening.listens = true;
    return weigh_plans(search, &listening, 1);
}

static bool is_doubtful(struct fit fit)
{
    return !fit.is_readable || 100 * fit.games_misread > DOUBTFUL_PERCENT * fit.games;
}

/* Other marks can do no better, unless these left the winner's name wrong or unknown. */
static bool is_settled(const struct finding *best)
{
    if (!best->fit.is_readable || best->fit.games_misread > 0)
        return false;
    bool may_name = false;
    for (int i = 0; i < best->reading.tell_count; i++)
        may_name |=
            best->reading.tells[i].naming.count > 0 || best->reading.tells[i].place == PLACE_PRINT;
    return best->fit.naming == NAMES_RIGHTLY || !call_has(&best->plan.move, ARGUMENT_PLAYER) ||
           (best->fit.naming == NAMES_NOBODY && !may_name);
}

/* Returns the methods that might pass the turn, in an inventory with nothing to free. */
static struct inventory try_class_plan(struct search *search, const struct plan *plan,
                                       const struct marks_list *marks)
{
    const struct probes *probes = search->lab->probes;
    struct finding finding = {.plan = *plan};
    search->plans_tried++;
    choose_asks(search->lab, &finding.plan, marks, &finding.inventory);
    struct inventory passers = finding.inventory;
    passers.fields = (struct strvec){0};
    struct recordings recordings =
        lab_record(search->lab, &finding.plan, 1, probes->games, probes->finished_count);
    weigh(search, &finding, recordings.items, recordings.count);
    recordings_free(&recordings);
    return passers;
}

/* Once a method can be read, no other is tried: a sound helper must not excuse the real move. */
static bool is_worth_trying(const struct search *search, const struct plan *plan)
{
    const struct finding *best = &search->best;
    return search->plans_tried < MOST_PLANS_TRIED && !is_settled(best) &&
           (!best->fit.is_readable || best->plan.move.routine == plan->move.routine);
}

/* Each plan is tried bare, and then with each method that might pass the turn. */
static void try_round(struct search *search, struct plans *plans, const struct marks_list *marks)
{
    struct plans passing = {0};
    screen_plans(search->lab, plans);
    for (size_t i = 0, tried = 0; i < plans->count && tried < MOST_IN_A_ROUND; i++) {
        struct plan plan = plans->items[i];
        if (!is_worth_trying(search, &plan))
            continue;
        struct inventory inventory = try_class_plan(search, &plan, marks);
        for (int p = 0; p < inventory.passer_count; p++) {
            plan.pass = call_of(inventory.passers[p]);
            plans_add(&passing, &plan);
        }
        tried++;
    }
    bool is_wanted = is_doubtful(search->best.fit);
    for (size_t i = 0; is_wanted && i < LESSER(passing.count, 2 * MOST_IN_A_ROUND); i++)
        if (is_worth_trying(search, &passing.items[i]))
            try_class_plan(search, &passing.items[i], marks);
    plans_free(&passing);
    plans_free(plans);
}

static bool takes_player_anywhere(const struct facts *facts, const struct plan *plan)
{
    bool takes = call_has(&plan->move, ARGUMENT_PLAYER);
    for (size_t i = 0; i < 2 * facts->routine_count; i++)
        takes |= call_like_move(plan, &facts->routines[i / 2], i % 2, true).kind != CALL_NONE;
    return takes;
}

static void try_marks(struct search *search, const struct marks_list *marks)
{
    struct plans all =
        marks->count > 0 ? class_plans(search->lab, marks, search->entry_name) : (struct plans){0};
    struct plans plans = {0};
    for (size_t i = 0; i < all.count; i++)
        if (takes_player_anywhere(search->lab->facts, &all.items[i]))
            plans_add(&plans, &all.items[i]);
    plans_free(&all);
    try_round(search, &plans, marks);
}

static void try_setups(struct search *search, const struct marks_list *marks)
{
    struct plans plain = class_plans(search->lab, marks, search->entry_name), plans = {0};
    for (size_t i = 0; i < plain.count; i++)
        add_setup_plans(&plans, &plain.items[i], search->lab->facts);
    plans_free(&plain);
    try_round(search, &plans, marks);
}

/* Each way up is a plan of its own: a query that is told the wrong row still sees some wins. */
static void try_landings(struct search *search, const struct marks_list *marks)
{
    struct plans plain = class_plans(search->lab, marks, search->entry_name), plans = {0};
    for (struct plan *plan = plain.items; plan < plain.items + plain.count; plan++)
        for (plan->landing = LANDING_FROM_TOP; plan->landing <= LANDING_FROM_BOTTOM;
             plan->landing++)
            plans_add(&plans, plan);
    plans_free(&plain);
    try_round(search, &plans, marks);
}

bool search_classes(struct search *search)
{
    const struct fit *fit = &search->best.fit;
    struct marks_list usual = usual_marks(search->lab->facts), quoted = {0};
    struct plans plans = class_plans(search->lab, &usual, search->entry_name);
    try_round(search, &plans, &usual);
    add_quoted_marks(&quoted, search->quoted);
    if (is_doubtful(*fit) || fit->naming == NAMES_WRONGLY)
        try_marks(search, &quoted);
    const struct game *game = lab_game(search->lab);
    if (!fit->is_readable && game->field_count == 1 && !game->parse_move)
        try_landings(search, &usual);
    /* The second player's mark first would turn a named loser into a named winner. */
    struct marks_list reversed = reversed_marks(&usual);
    if (!fit->is_readable)
        try_marks(search, &reversed);
    if (!fit->is_readable)
        try_setups(search, &usual);
    return fit->is_readable;
}
