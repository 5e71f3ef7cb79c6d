#include "grade/selfplay/selfplay.h"

#include <stdlib.h>

#include "base/memory.h"
#include "grade/entry/fit.h"
#include "grade/selfplay/outing.h"
#include "grade/selfplay/results.h"

enum { MOST_ROUTINES_TRIED = 12 };

#define NO_BOARD_A_MOVE "it plays by itself, but does not show a board for each move"

struct audition {
    struct grade *grade;
    struct outing outing;
    const char *obstacle; /* to grading the likeliest one so far, or NULL */
    bool is_obstacle_sure;
};

static void add_routine(struct plans *plans, const struct routine *routine,
                        const struct facts *facts, const struct selection *selection)
{
    struct plan plan = {SHAPE_FUNCTION, .move = call_of(routine), .listens = true,
                        .is_tried = true};
    struct call builds[MOST_BUILDS];
    if (routine->kind == ROUTINE_FUNCTION)
        plans_add(plans, &plan);
    for (size_t i = 0; i < facts->routine_count; i++) {
        if (routine_is_method_of(routine, &facts->routines[i]) &&
            list_builds(builds, &facts->routines[i], facts, selection, false) > 0) {
            plan.build = builds[0];
            plans_add(plans, &plan);
            return;
        }
    }
}

/* Whatever needs no arguments, the last defined first, and then the programs. */
static struct plans list_players(const struct build *build, const struct facts *facts,
                                 const struct selection *selection)
{
    const struct build_env *env = &build->bench.env;
    struct plans plans = {0};
    for (size_t i = facts->routine_count; i-- > 0 && plans.count < MOST_ROUTINES_TRIED;)
        if (!build->settings->as_program && !facts->routines[i].is_private &&
            facts->routines[i].required == 0)
            add_routine(&plans, &facts->routines[i], facts, selection);
    for (size_t i = 0; i < env->program_count; i++)
        plans_add(&plans, &(struct plan){SHAPE_PROGRAM, &env->programs[i], .listens = true});
    return plans;
}

static size_t count_with(const struct outing *outing, enum verdict verdict)
{
    size_t count = 0;
    for (size_t i = 0; i < outing->texts.count; i++)
        count += outing->exhibits[i].ruling.verdict == verdict;
    return count;
}

static bool are_all_the_same(const struct outing *outing)
{
    for (size_t i = 1; i < outing->texts.count; i++)
        if (strcmp(outing->texts.items[i], outing->texts.items[0]) != 0)
            return false;
    return true;
}

/* Returns why the games give no verdict, or NULL. A failure outranks what could not be read. */
static const char *judge_games(struct outing *outing, struct grade *grade)
{
    size_t count = outing->texts.count;
    for (size_t i = 0; i < count; i++)
        exhibit_examine(&outing->exhibits[i], outing->texts.items[i], &outing->style,
                        grade->exam->selection.setup.game->by_hand);
    size_t unshown = count_with(outing, VERDICT_NG);
    if (2 * unshown > count)
        return NO_BOARD_A_MOVE;
    if (are_all_the_same(outing)) {
        grade_note(grade, must_copy("Its games were all the same, as with a fixed seed, so what it "
                                    "announces was not checked."));
        return NULL;
    }
    enum results results = judge_results(outing->exhibits, count, &outing->style);
    if (count_with(outing, VERDICT_AC) + unshown < count)
        return NULL;
    if (unshown > 0)
        return NO_BOARD_A_MOVE;
    if (results == RESULTS_LACK_NAMES)
        grade_note(grade,
                   must_copy("Who won was not checked: it names nobody, or not in a known order."));
    return results == RESULTS_UNREAD ? "its own games are legal, but nothing tells who won them"
           : results == RESULTS_LACK_DRAWS
               ? "right as far as it could be read; nothing tells a draw"
               : NULL;
}

static void fill_group(struct group_result *result, struct outing *outing)
{
    result->total = outing->texts.count;
    result->passed = count_with(outing, VERDICT_AC);
    result->cpu_ms = outing->cpu_ms;
    result->memory_kib = outing->memory_kib;
    for (size_t i = 0; i < result->total; i++) {
        struct ruling *ruling = &outing->exhibits[i].ruling;
        if (ruling->verdict && ruling->verdict != VERDICT_NG &&
            (!result->failure.verdict || ruling->script.count < result->failure.script.count))
            ruling_move(&result->failure, ruling);
    }
    result->verdict = result->failure.verdict;
}

static void record(struct grade *grade, const struct plan *plan, struct outing *outing)
{
    grade->shape = shape_name(plan->shape);
    grade->entry = plan_entry_name(plan);
    grade->reading =
        text_format("it plays by itself; the boards of %zu games are read from what it shows",
                    outing->texts.count);
    for (struct group_result *result = grade->groups; result < grade->groups + grade->group_count;
         result++) {
        result->total = 0;
        if (strcmp(result->group->name, GROUP_SWEEP) == 0)
            fill_group(result, outing);
    }
}

static bool audition_one(struct audition *audition, struct performer *performer,
                         const struct plan *plan)
{
    struct outing *outing = &audition->outing;
    struct script no_moves = {audition->grade->exam->selection.setup, NULL, 0, 0};
    bool shows_games = outing_make(outing, performer, &(struct take){plan, &no_moves, NULL});
    const char *obstacle = shows_games      ? judge_games(outing, audition->grade)
                           : outing->pauses ? "it sleeps or waits for longer than a game may take"
                                            : NO_BOARD_A_MOVE;
    if (!obstacle)
        record(audition->grade, plan, outing);
    else if (shows_games ||
             ((outing->shows_boards || outing->pauses) && !audition->is_obstacle_sure))
        audition->obstacle = obstacle;
    audition->is_obstacle_sure |= shows_games;
    outing_free(outing);
    return !obstacle;
}

enum selfplay grade_selfplay(struct performer *performer, const struct facts *facts,
                             struct grade *grade)
{
    const struct build *build = performer->build;
    const char *name = build_has_driver(build) ? build->settings->entry_name : NULL;
    struct plans plans = list_players(build, facts, &grade->exam->selection);
    struct audition *audition = must_allocate(1, sizeof *audition);
    bool was_run = false;
    audition->grade = grade;
    for (size_t i = 0; i < plans.count && !was_run; i++)
        was_run = (!name || plan_answers_to(&plans.items[i], name)) &&
                  audition_one(audition, performer, &plans.items[i]);
    const char *obstacle = audition->obstacle;
    free(audition);
    plans_free(&plans);
    if (!was_run && obstacle)
        grade_settle(grade, VERDICT_NG, obstacle, "");
    return was_run ? SELFPLAY_RUN : obstacle ? SELFPLAY_SETTLED : SELFPLAY_NONE;
}
