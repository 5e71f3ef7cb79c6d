/* How well an entry does on the examples. */
#include "base/text.h"
#include "grade/infer/statement.h"
#include "grade/infer/vocabulary.h"
#include "judge/wording.h"

/* A class that says "yes" to every legal move is saying that it was legal. */
static bool is_in_form(const struct entry *entry, const struct survey *survey,
                       const struct game *game)
{
    if (survey->in_form == 0)
        return false;
    if (game->answer_kind == ANSWER_TEXT)
        return true;
    return survey->foreign == 0 &&
           (entry->shape != SHAPE_CLASS || survey->announcing < survey->in_form);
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

/* Do the names of a class's parameters bear out what they were given? */
static bool is_called_as_named(const struct entry *entry, const struct game *game)
{
    for (int i = 0; i < entry->maker->required; i++) {
        struct parameter number = routine_parameter(entry->maker, i);
        if (strcmp(number.type, "int") != 0 && strlen(number.name) > 1 &&
            !mentions(number.name, TOPIC_SIZE) && !mentions(number.name, TOPIC_ROW) &&
            !mentions(number.name, TOPIC_COL) && !mentions(number.name, TOPIC_GOAL))
            return false;
    }
    for (int i = 0; i < game->coordinate_count; i++)
        if (mentions(routine_parameter(entry->routine, i).name, TOPIC_PLAYER) ||
            mentions(routine_parameter(entry->routine, i).name, TOPIC_MARK))
            return false;
    return true;
}

/* Has its class a method that its author may have called before the first move? */
static bool may_need_setting_up(const struct entry *entry, const struct facts *facts)
{
    ROUTINE_FOR_EACH (other, facts)
        if (other->kind == ROUTINE_METHOD && !strcmp(other->owner, entry->routine->owner) &&
            other != entry->routine && routine_is_offered(other) &&
            (mentions(other->key, TOPIC_START) || mentions(other->key, TOPIC_SET_UP)))
            return true;
    return false;
}

/* A raise is the entry's fault only if the call was surely made as its author meant. */
static bool is_to_blame(const struct prober *prober, const struct entry *entry,
                        const struct tally *tally)
{
    const struct game *game = prober->game;
    if (entry->shape == SHAPE_FUNCTION || tally->failure.verdict == VERDICT_NG)
        return true;
    const struct survey *survey = &tally->survey;
    if (tally->failure.verdict == VERDICT_WA)
        return survey->announcing < survey->in_form;
    if (survey->in_form == 0 && may_need_setting_up(entry, prober->facts))
        return false;
    /* Where the answers are snapshots, most classes were written to another question. */
    return tally->own_raises == 0 && survey->foreign == 0 && is_called_as_named(entry, game) &&
           (game->answer_kind != ANSWER_TEXT ||
            mentions(routine_parameter(entry->routine, 0).name, TOPIC_ROW));
}

static enum merit merit_of(const struct prober *prober, const struct entry *entry,
                           const struct tally *examples, bool is_asked_for)
{
    const struct game *game = prober->game;
    const struct survey *survey = &examples->survey;
    bool in_form = is_in_form(entry, survey, game);
    if (examples->passed == exam_examples(prober->exam)->count)
        return PASSES;
    if (!entry->routine)
        return merit_of_program(examples, in_form, is_asked_for);
    enum standing standing = entry->standing;
    if (standing == MERELY_FITS && !is_asked_for)
        return in_form && varies(survey, game) ? IN_FORM : NO_ATTEMPT;
    if (standing == IS_THE_SOLUTION && is_a_stub(examples, game))
        return survey->nothings > 0 ? FOREIGN_FORM : STUB;
    /* A raise of its own may be a refusal of how the move was spelt. */
    if (in_form && (entry->shape != SHAPE_CLASS || examples->failure.verdict != VERDICT_RE))
        return IN_FORM;
    bool is_foreign = survey->foreign > survey->in_form && examples->failure.verdict == VERDICT_WA;
    return !is_foreign && (is_asked_for || is_to_blame(prober, entry, examples)) ? ATTEMPT_FAILS
                                                                                 : FOREIGN_FORM;
}

/* Naming a class does not make each of its methods the answer. */
static bool is_asked_for(const struct prober *prober, const struct entry *entry)
{
    const struct build *build = prober->executor->build;
    const char *name = build->settings->entry_name;
    if (!entry->routine)
        return name || build->settings->as_program || !build->language;
    return name && strcmp(name, entry->routine->owner) != 0;
}

void try_entry(struct prober *prober, struct entry *entry)
{
    const struct script_list *examples = exam_examples(prober->exam);
    const struct trial *trial = trial_of(prober, entry_text(prober, entry));
    struct tally tally = {0};
    if (!trial)
        return;
    struct verifier verifier = {trial->plan, prober->executor->build->settings, CONVENTION_ANY,
                                .boards = NULL};
    struct batch_order order = {&verifier, examples->items, examples->count, .surveys = true};
    order.stops_unless_read = !entry->routine && !is_asked_for(prober, entry);
    batch_run(prober->executor, &order, &tally);
    entry->merit = merit_of(prober, entry, &tally, is_asked_for(prober, entry));
    entry->has_timed_out = tally.limit == VERDICT_TLE;
    entry->is_the_entry = entry->standing == IS_THE_SOLUTION && entry->merit != STUB &&
                          tally.survey.nothings < tally.tried;
    struct buffer *reason = tally.failure.verdict == VERDICT_WA ? &tally.failure.difference.summary
                                                                : &tally.failure.reason;
    bool is_demo = !entry->routine && entry->merit == NO_ATTEMPT;
    if (tally.failure.verdict > (is_demo ? VERDICT_WA : VERDICT_AC))
        entry->failure = FORMAT(prober, "%s", buffer_text(reason));
    /* It may have crashed before it could read. That is its verdict only if it is all there is. */
    if (is_demo && entry->failure && prober->facts->routine_count == 0)
        entry->merit = PROGRAM_FAILS;
    /* One that plays by itself may go on for as long as its input seems to. */
    if (entry->merit == PROGRAM_FAILS && prober->game->by_hand && tally.limit &&
        !is_asked_for(prober, entry))
        entry->merit = FOREIGN_FORM;
    ruling_free(&tally.failure);
}
