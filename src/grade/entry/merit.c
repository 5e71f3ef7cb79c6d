#include "grade/entry/merit.h"

/* A class that says "yes" to every legal move is saying that it was legal. */
static bool is_in_form(const struct plan *plan, const struct survey *survey,
                       const struct game *game)
{
    if (survey->in_form == 0)
        return false;
    if (game->answer_kind == ANSWER_TEXT)
        return true;
    return survey->foreign == 0 &&
           (plan->shape != SHAPE_CLASS || survey->announcing < survey->in_form);
}

static bool varies(const struct survey *survey, const struct game *game)
{
    return game->answer_kind == ANSWER_TEXT ||
           (survey->announcing > 0 && survey->announcing < survey->in_form);
}

static enum merit merit_of_program(const struct tally *tally, bool in_form, bool is_asked_for)
{
    if (!tally->read_input && !is_asked_for)
        return NO_ATTEMPT;
    if (in_form)
        return PROGRAM_IN_FORM;
    return tally->survey.foreign > tally->survey.in_form ? FOREIGN_FORM : PROGRAM_FAILS;
}

/* The starter returns an empty list, or for a game with one answer always the first. */
static bool is_a_stub(const struct tally *tally, const struct game *game)
{
    const struct survey *survey = &tally->survey;
    if (tally->failure.verdict != VERDICT_WA)
        return tally->own_raises == tally->tried;
    return survey->foreign == survey->nothings &&
           (survey->in_form == 0 ||
            (game->answer_kind == ANSWER_STATUS && survey->announcing == 0));
}

/* A raise is the candidate's fault only if the call was surely made as the candidate meant. */
static bool is_to_blame(const struct plan *plan, const struct tally *tally, const struct game *game)
{
    if (plan->shape == SHAPE_FUNCTION || tally->failure.verdict == VERDICT_NG)
        return true;
    const struct survey *survey = &tally->survey;
    if (tally->failure.verdict == VERDICT_WA)
        return survey->announcing < survey->in_form;
    /* Where the statement's answers are snapshots, most classes were written to another question.
     */
    return tally->own_raises == 0 && survey->foreign == 0 && builds_plainly(&plan->build) &&
           !call_belies_names(&plan->move) &&
           (game->answer_kind != ANSWER_TEXT || parameter_role(plan->move.routine, 0) == ROLE_ROW);
}

enum merit merit_of(const struct plan *plan, const struct tally *examples, const struct exam *exam,
                    bool is_asked_for)
{
    const struct game *game = exam->selection.setup.game;
    const struct survey *survey = &examples->survey;
    bool in_form = is_in_form(plan, survey, game);
    if (examples->passed == exam_examples(exam)->count)
        return PASSES;
    if (plan->program)
        return merit_of_program(examples, in_form, is_asked_for);
    enum standing standing = plan_standing(plan);
    if (standing == MERELY_FITS && !is_asked_for)
        return in_form && varies(survey, game) ? IN_FORM : NO_ATTEMPT;
    if (standing == IS_THE_SOLUTION && is_a_stub(examples, game))
        return survey->nothings > 0 ? FOREIGN_FORM : STUB;
    /* A raise of its own may be a refusal of how the move was spelt. */
    if (in_form && (plan->shape != SHAPE_CLASS || examples->failure.verdict != VERDICT_RE))
        return IN_FORM;
    bool is_foreign = survey->foreign > survey->in_form && examples->failure.verdict == VERDICT_WA;
    return !is_foreign && (is_asked_for || is_to_blame(plan, examples, game)) ? ATTEMPT_FAILS
                                                                              : FOREIGN_FORM;
}
