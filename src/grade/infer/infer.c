#include "grade/infer/infer.h"

#include "grade/infer/entry.h"
#include "grade/verify/ending.h"

enum { MOST_ROUTINES_LISTED = 12 };

static void put_missing_move(struct buffer *out, const struct interface *found, bool is_console)
{
    const struct game *game = found->game;
    const char *cell = game->coordinate_count == 1 ? "col" : "row, col";
    if (is_console && !interface_find(found, LINE_TYPE)) {
        put_text(out, "# answer \"Ann\"          # one line for each question before the game\n");
        put_format(out, "# type   \"%s\"  # how a move is typed\n",
                   game->coordinate_count == 1 ? "{col + 1}" : "{row} {col}");
    }
    if (is_console || interface_find(found, LINE_MOVE))
        return;
    put_format(out, "# new    Game(%s)  # how a game is made\n",
               game->param_count > 1 ? "rows, cols, k"
               : game->param_count   ? "n"
                                     : "");
    put_format(out, "# move   play(%s%s)  # how a move is made\n", cell,
               game->mover ? "" : ", player");
    if (game->directed_verb)
        put_format(out, "# %s %s(%s, direction)\n", game->directed_verb, game->directed_verb, cell);
}

static void put_draft(struct buffer *out, const struct interface *found)
{
    bool is_console = interface_find(found, LINE_PROGRAM) != NULL;
    const char *place = is_console ? "printed" : "reply";
    put_interface(out, found);
    put_missing_move(out, found, is_console);
    if (!interface_find(found, LINE_WIN))
        put_format(out, "# win    %s has \"wins\"  # what holds at a win, and at no other time\n",
                   place);
    if (!interface_find(found, LINE_WINNER))
        put_format(out, "# winner %s has \"X wins\", \"O wins\"  # what names each player\n",
                   place);
    if (!interface_find(found, LINE_DRAW) && found->game->announces_draws)
        put_format(out, "# draw   %s has \"draw\"\n", place);
}

static void put_definitions(struct buffer *out, const struct facts *facts)
{
    size_t count = 0;
    ROUTINE_FOR_EACH (routine, facts)
        if (!routine->is_private && !routine->is_test && count++ < MOST_ROUTINES_LISTED) {
            put_text(out, count == 1 ? "It defines " : ", ");
            put_signature(out, routine);
        }
    if (count > MOST_ROUTINES_LISTED)
        put_format(out, " and %zu more", count - MOST_ROUTINES_LISTED);
    put_text(out, count > 0 ? ".\n" : "");
}

/* Trouble in loading explains more than whatever was left to try. */
static bool accept(const struct finding *finding, struct facts *facts, const struct build *build,
                   struct refusal *refusal)
{
    if (build->account->budget.is_spent) {
        not_graded(refusal, "while its entry was being sought, it ");
        put_budget_overrun(&refusal->reason, build->settings);
        return false;
    }
    if (finding->merit < PROGRAM_IN_FORM && finding->merit != STUB &&
        !check_partial_loading(facts, build, refusal))
        return false;
    if (!finding->obstacle)
        return true;
    put_definitions(&refusal->detail, facts);
    return refuse_with(refusal, VERDICT_NG, finding->obstacle, "");
}

/* Where nothing takes the statement's values, a player may draw its own. */
static bool finds_player(struct interface *interface, struct prober *prober,
                         struct finding *finding)
{
    const struct build *build = prober->executor->build;
    if (!prober->game->by_hand || build->settings->strict ||
        (finding->merit > PROGRAM_FAILS && !finding->has_unread_parts))
        return false;
    struct exam by_hand = exam_by_hand(prober->exam);
    bool is_found = infer_player(interface, build, prober->facts, &by_hand, NULL);
    suite_free(&by_hand.suite);
    if (finding->obstacle && uses_chance(build))
        finding->obstacle = FORMAT(prober,
                                   "it draws random numbers, but nothing that was tried plays a "
                                   "game and shows a board for each move; %s",
                                   finding->obstacle);
    return is_found;
}

bool infer(struct interface *interface, const struct build *build, struct facts *facts,
           const struct exam *exam, struct refusal *refusal, struct buffer *draft)
{
    struct executor executor = executor_of(build);
    struct prober prober = {
        &executor,     exam, exam->selection.setup.game, facts, build->settings->entry_name,
        .newest = NULL};
    struct fault fault;
    prober_open(&prober);
    struct finding finding = find_entry_for_part(&prober, find_entry(&prober, true));
    const char *others = find_other_solutions(&prober, &finding);
    const char *text = finding.text ? finding.text : "";
    *interface = (struct interface){.game = prober.game};
    bool has_player = !others && finds_player(interface, &prober, &finding);
    if (!has_player && !interface_parse(interface, text, strlen(text), &fault) && !finding.obstacle)
        finding.obstacle =
            FORMAT(&prober, "what was found cannot be written as an interface: %s", fault.message);
    bool is_found = others ? refuse_with(refusal, VERDICT_NG, others, "")
                           : has_player || accept(&finding, facts, build, refusal);
    if (!is_found && !others)
        put_draft(draft, interface);
    prober_close(&prober);
    executor_stop(&executor);
    return is_found;
}
