#include "grade/entry/choose.h"

#include <stdlib.h>

#include "base/memory.h"
#include "grade/entry/console.h"
#include "grade/entry/loading.h"
#include "grade/entry/refusal.h"
#include "grade/entry/settle.h"
#include "grade/selfplay/selfplay.h"
#include "judge/wording.h"

enum { MOST_TIMEOUTS = 2, MOST_HELPERS_TRIED = 40, MOST_FUNCTIONS_READ = 6, PROBE_CPU_MS = 500 };
enum { MOST_RIVALS_NAMED = 4 };

struct chooser {
    struct choice *choice;
    struct grade *grade;
    const struct settings *settings;
    struct performer performer;
    struct plans plans; /* in the statement's form, the programs last */
    const struct plan *foreign_program;
    bool is_bound; /* a `solution` is the entry, whatever else there is */
    int timeouts;
    const char *console_bar; /* why it has a console loop that cannot be read, or NULL */
    char *demo_fate;         /* a note, or NULL */
};

static bool run_examples(struct chooser *chooser, const struct entry *entry, struct tally *tally)
{
    const struct script_list *examples = exam_examples(chooser->grade->exam);
    struct batch_order order = {entry, examples->items, examples->count, .learns = true};
    return batch_run(&chooser->performer, &order, tally);
}

static const char *wanted_name(const struct chooser *chooser)
{
    return chooser->choice->only ? chooser->choice->only : chooser->settings->entry_name;
}

static void list_plans(struct chooser *chooser)
{
    const struct build_env *env = &chooser->performer.build->bench.env;
    const char *name = wanted_name(chooser);
    struct plans all = {0};
    if (!chooser->settings->as_program)
        all =
            statement_plans(&chooser->choice->description.facts, &chooser->grade->exam->selection);
    for (size_t i = 0; i < env->program_count; i++)
        plans_add(&all, &(struct plan){SHAPE_PROGRAM, .program = &env->programs[i]});
    for (size_t i = 0; i < all.count; i++)
        if ((!name || !build_has_driver(chooser->performer.build) ||
             plan_answers_to(&all.items[i], name)) &&
            (all.items[i].program || chooser->plans.count < MOST_HELPERS_TRIED))
            plans_add(&chooser->plans, &all.items[i]);
    plans_free(&all);
}

/* Naming a class does not make each of its methods the answer. */
static bool is_asked_for(const struct chooser *chooser, const struct plan *plan)
{
    const char *name = chooser->settings->entry_name;
    if (plan->program)
        return name || chooser->settings->as_program || !chooser->performer.build->language;
    return name && strcmp(name, plan->move.routine->owner) != 0;
}

/* It may have crashed before it could read. That is its verdict only if it is all there is. */
static enum merit merit_of_crashed_demo(struct chooser *chooser, struct ruling *ruling)
{
    if (chooser->choice->description.facts.routine_count == 0)
        return PROGRAM_FAILS;
    free(chooser->demo_fate);
    chooser->demo_fate = text_format("Run as a program, before reading any input, it %s.",
                                     buffer_text(&ruling->reason));
    return NO_ATTEMPT;
}

static bool try_plan(struct chooser *chooser, const struct plan *plan)
{
    struct choice *best = chooser->choice;
    struct entry entry = {*plan, NULL, CONVENTION_ANY};
    struct tally tally = {0};
    bool ran = run_examples(chooser, &entry, &tally);
    enum merit merit = merit_of(plan, &tally, chooser->grade->exam, is_asked_for(chooser, plan));
    chooser->timeouts += tally.limit == VERDICT_TLE;
    chooser->is_bound |= plan_standing(plan) == IS_THE_SOLUTION && merit != STUB &&
                         tally.survey.nothings < tally.tried;
    if (plan->program && merit == FOREIGN_FORM)
        chooser->foreign_program = plan;
    if (plan->program && merit == NO_ATTEMPT && tally.failure.verdict > VERDICT_WA)
        merit = merit_of_crashed_demo(chooser, &tally.failure);
    ruling_free(merit > best->merit ? &best->examples.failure : &tally.failure);
    if (merit > best->merit) {
        entry.conventions = tally.conventions;
        best->entry = entry;
        best->examples = tally;
        best->merit = merit;
    }
    return ran;
}

static bool try_statement_form(struct chooser *chooser)
{
    for (const struct plan *plan = chooser->plans.items;
         plan < chooser->plans.items + chooser->plans.count && chooser->choice->merit < PASSES &&
         chooser->timeouts < MOST_TIMEOUTS;
         plan++) {
        if (chooser->is_bound && plan_standing(plan) != IS_THE_SOLUTION)
            break;
        if (!try_plan(chooser, plan))
            return false;
    }
    return true;
}

static bool search_functions(struct chooser *chooser, struct search *search, enum standing least,
                             enum standing most)
{
    int tried = 0;
    for (size_t i = 0; i < chooser->plans.count && tried < MOST_FUNCTIONS_READ; i++) {
        const struct plan *plan = &chooser->plans.items[i];
        enum standing standing = plan_standing(plan);
        if (plan->shape != SHAPE_FUNCTION || standing < least || standing > most)
            continue;
        tried++;
        if (search_function(search, plan))
            return true;
    }
    return false;
}

/* Under --outcome-only, an entry in the statement's form is read too, but stays the entry. */
static bool search_entry(struct search *search, const struct plan *plan)
{
    if (plan->shape != SHAPE_CLASS)
        return plan->program ? search_plan(search, plan) : search_function(search, plan);
    char *name = text_format("%s.%s", plan->move.routine->owner, plan->move.routine->name);
    search->entry_name = name;
    bool is_readable = search_classes(search);
    free(name);
    return is_readable;
}

/* Its author checks bounds and announces the winner there, so a loop comes before a class. */
static bool search_consoles(struct chooser *chooser, struct search *search)
{
    const struct game *game = lab_game(search->lab);
    if (!selection_is_fixed(search->lab->selection) || game->finish)
        return false;
    for (size_t i = 0; i < chooser->plans.count; i++) {
        const struct plan *plan = &chooser->plans.items[i];
        if (plan->program && prompts_for_input(search->lab, plan) &&
            !(chooser->console_bar = search_console(search, plan)))
            return true;
    }
    return false;
}

static bool search_everywhere(struct chooser *chooser, struct search *search)
{
    if (chooser->choice->merit >= PROGRAM_IN_FORM)
        return search_entry(search, &chooser->choice->entry.plan);
    if (chooser->is_bound)
        return search_functions(chooser, search, IS_THE_SOLUTION, IS_THE_SOLUTION);
    return search_functions(chooser, search, TAKES_THE_MOVES, IS_THE_SOLUTION) ||
           search_consoles(chooser, search) ||
           (!chooser->settings->as_program && search_classes(search)) ||
           search_functions(chooser, search, MERELY_FITS, MERELY_FITS) ||
           (chooser->foreign_program && search_plan(search, chooser->foreign_program));
}

static bool adopt_finding(struct chooser *chooser)
{
    struct choice *choice = chooser->choice;
    choice->entry = (struct entry){choice->finding.plan, &choice->finding.reading, CONVENTION_ANY};
    choice->merit = IN_FORM;
    ruling_free(&choice->examples.failure);
    choice->examples = (struct tally){0};
    return run_examples(chooser, &choice->entry, &choice->examples);
}

static bool try_reading(struct chooser *chooser)
{
    struct choice *choice = chooser->choice;
    const struct settings *settings = chooser->settings;
    const struct exam *exam = chooser->grade->exam;
    struct probes probes;
    probes_compose(&probes, &exam_examples(exam)->items->setup,
                   selection_is_fixed(&exam->selection));
    struct lab lab = {&choice->description.facts, &exam->selection, &probes,
                      .performer = &chooser->performer};
    struct search search = {&lab, &choice->quoted, wanted_name(chooser),
                            .wants_board = !settings->outcome_only};
    chooser->performer.cpu_ms = PROBE_CPU_MS + 2 * choice->description.run.usage.cpu_ms;
    bool is_readable = search_everywhere(chooser, &search);
    choice->finding = search.best;
    choice->finding.is_behind_a_loop = chooser->console_bar != NULL;
    if (is_readable)
        finding_settle(&choice->finding, &lab, settings, chooser->grade);
    chooser->performer.cpu_ms = 0;
    probes_free(&probes);
    return !is_readable || adopt_finding(chooser);
}

static bool wants_reading(const struct chooser *chooser)
{
    const struct choice *choice = chooser->choice;
    if (chooser->settings->strict || choice->is_never_read ||
        choice->examples.failure.verdict == VERDICT_NG)
        return false;
    return chooser->settings->outcome_only || choice->merit < PROGRAM_IN_FORM;
}

static bool try_selfplay(struct chooser *chooser)
{
    struct choice *choice = chooser->choice;
    if (!chooser->grade->exam->selection.setup.game->by_hand || chooser->is_bound ||
        chooser->settings->strict || choice->merit >= PROGRAM_IN_FORM)
        return true;
    enum selfplay result =
        grade_selfplay(&chooser->performer, &choice->description.facts, chooser->grade);
    choice->played_itself = result == SELFPLAY_RUN;
    return result != SELFPLAY_SETTLED;
}

static bool is_a_rival(const struct plan *plan, const struct plan *chosen)
{
    const struct routine *own = chosen->move.routine, *other = plan->move.routine;
    return plan_standing(plan) > MERELY_FITS && other != own &&
           !(own && *own->owner && strcmp(own->owner, other->owner) == 0);
}

static void note_rivals(const struct chooser *chooser)
{
    struct strvec names = {0};
    for (size_t i = 0; i < chooser->plans.count && names.count < MOST_RIVALS_NAMED; i++) {
        if (!is_a_rival(&chooser->plans.items[i], &chooser->choice->entry.plan))
            continue;
        char *name = plan_entry_name(&chooser->plans.items[i]);
        if (!strvec_contains(&names, name))
            strvec_add(&names, name);
        free(name);
    }
    struct buffer list = {0};
    put_joined(&list, &names, ", ");
    if (names.count > 0)
        grade_note(chooser->grade, text_format("These fit too, and --entry would choose one: %s.",
                                               buffer_text(&list)));
    buffer_free(&list);
    strvec_free(&names);
}

static bool conclude(struct chooser *chooser)
{
    struct choice *choice = chooser->choice;
    struct grade *grade = chooser->grade;
    const struct build *build = chooser->performer.build;
    if (choice->merit < PROGRAM_IN_FORM && chooser->console_bar)
        return grade_settle(grade, VERDICT_NG,
                            "its console loop cannot be read: ", chooser->console_bar);
    if (choice->merit < STUB && !refuse_for_loading(&choice->description, build, grade))
        return false;
    if (choice->merit == NO_ATTEMPT && chooser->demo_fate)
        grade_note(grade, must_copy(chooser->demo_fate));
    if (choice->merit == NO_ATTEMPT)
        return refuse_for_no_entry(build, &choice->description.facts, &chooser->plans, grade);
    grade->shape = shape_name(choice->entry.plan.shape);
    grade->entry = plan_entry_name(&choice->entry.plan);
    note_rivals(chooser);
    if (chooser->console_bar)
        grade_note(grade, text_format("Its console loop was not read: %s.", chooser->console_bar));
    if (choice->examples.start_error)
        return refuse_unstarted(build, choice->examples.start_error, grade);
    if (choice->merit == FOREIGN_FORM)
        return refuse_for_form(build, choice, &chooser->plans, grade);
    if (choice->examples.failure.verdict == VERDICT_NG)
        return grade_settle(grade, VERDICT_NG, buffer_text(&choice->examples.failure.reason), "");
    return true;
}

bool entry_choose(struct choice *choice, const struct build *build, struct grade *grade)
{
    struct chooser chooser = {choice, grade, build->settings, .performer = performer_of(build)};
    bool chosen = !build_has_driver(build) ||
                  load_and_describe(&chooser.performer, &choice->description, grade);
    choice->quoted = quoted_words(build->files);
    list_plans(&chooser);
    chosen = chosen && try_statement_form(&chooser) &&
             (!wants_reading(&chooser) || try_reading(&chooser)) && try_selfplay(&chooser) &&
             (choice->played_itself || conclude(&chooser));
    plans_free(&chooser.plans);
    free(chooser.demo_fate);
    performer_stop(&chooser.performer);
    return chosen;
}

void choice_free(struct choice *choice)
{
    ruling_free(&choice->examples.failure);
    description_free(&choice->description);
    strvec_free(&choice->quoted);
    finding_free(&choice->finding);
}
