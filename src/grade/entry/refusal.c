#include "grade/entry/refusal.h"

#include "base/escape.h"
#include "output/canonical.h"

enum { LONGEST_SHOWN = 300, MOST_LISTED_ROUTINES = 12 };

static const char *verdict_on_trying(const struct settings *settings)
{
    return settings->strict ? "did not answer in the statement's form"
                            : "was tried on known games, and nothing showed who had won";
}

static bool was_tried(const struct routine *routine, const struct plans *tried)
{
    for (size_t i = 0; i < tried->count; i++)
        if (tried->items[i].move.routine == routine)
            return true;
    return false;
}

/* A method with a parameter or two was also tried as a move of the candidate's own spelling. */
static bool might_be_a_move(const struct routine *routine, const struct settings *settings)
{
    return !settings->strict && routine->kind == ROUTINE_METHOD && !routine->is_private &&
           routine->count > 0 && routine->required <= MAX_FIELDS;
}

static void put_definitions(struct buffer *out, const struct build *build,
                            const struct facts *facts, const struct plans *tried,
                            const struct selection *selection)
{
    put_text(out, facts->routine_count > 0 ? "it defines:\n" : "it defines no function or class\n");
    for (size_t i = 0; i < LESSER(facts->routine_count, MOST_LISTED_ROUTINES); i++) {
        const struct routine *routine = &facts->routines[i];
        put_text(out, "  ");
        put_signature(out, routine);
        put_text(out, ": ");
        if (was_tried(routine, tried))
            put_text(out, verdict_on_trying(build->settings));
        else if (might_be_a_move(routine, build->settings))
            put_text(out, "no way to call it as a move showed who had won");
        else
            put_misfit(out, routine, selection);
        put_char(out, '\n');
    }
    if (facts->routine_count > MOST_LISTED_ROUTINES)
        put_format(out, "  and %zu more\n", facts->routine_count - MOST_LISTED_ROUTINES);
}

static void put_advice(struct buffer *out, const struct game *game)
{
    put_text(out, "to grade it, add a solution(");
    for (int i = 0; i < game->param_count; i++)
        put_format(out, "%s, ", game->params[i].name);
    put_format(out, "%s) that calls it: see ADAPTING in the manual\n", game->moves_name);
}

bool refuse_for_no_entry(const struct build *build, const struct facts *facts,
                         const struct plans *tried, struct grade *grade)
{
    const struct selection *selection = &grade->exam->selection;
    const char *name = build->settings->entry_name;
    if (name)
        grade_settle(grade, VERDICT_NG, "no entry: nothing that fits is named ", name);
    else
        grade_settle(grade, VERDICT_NG, "no entry: no function or class plays the game, and ",
                     build->bench.env.program_count > 0 ? "as a program it never reads its input"
                                                        : "it has no main");
    put_definitions(&grade->detail, build, facts, tried, selection);
    put_advice(&grade->detail, selection->setup.game);
    return false;
}

bool refuse_for_form(const struct build *build, struct choice *choice, const struct plans *tried,
                     struct grade *grade)
{
    const struct selection *selection = &grade->exam->selection;
    const struct game *game = selection->setup.game;
    struct ruling *ruling = &choice->examples.failure;
    struct buffer *detail = &grade->detail;
    grade_settle(grade, VERDICT_NG,
                 build->settings->strict
                     ? "no answer in the statement's form: "
                     : "no answer in the statement's form, and no reading of its own: ",
                 "");
    put_text(&grade->reason, buffer_text(ruling->verdict == VERDICT_WA ? &ruling->difference.summary
                                                                       : &ruling->reason));
    put_text(detail, "called:    ");
    put_plan_outline(detail, &choice->entry.plan, game);
    put_text(detail, "\non:        ");
    put_script_line(detail, &ruling->script);
    put_text(detail, ruling->found.length > 0 ? "\ncame back: " : "\ncame back: nothing");
    put_visible_bytes(
        detail, ruling->found.data,
        LESSER(ruling->found.length - (ruling->found.length > 0 &&
                                       ruling->found.data[ruling->found.length - 1] == '\n'),
               LONGEST_SHOWN));
    put_format(detail, "\nexpected:  %s%s\n",
               game->answer_kind == ANSWER_STATUS ? "" : "for each move, ", game->answer_form);
    if (choice->description.facts.routine_count > 1)
        put_definitions(detail, build, &choice->description.facts, tried, selection);
    put_advice(detail, game);
    return false;
}

bool refuse_unstarted(const struct build *build, int error, struct grade *grade)
{
    if (build->language)
        return grade_blame_toolchain(grade, "cannot start the program: ", strerror(error));
    return grade_settle(grade, VERDICT_NG, "cannot start it: ", strerror(error));
}
