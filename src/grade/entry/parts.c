#include "grade/entry/parts.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/casebook.h"
#include "games/registry.h"

enum { MOST_CONTENDERS = 6, LONG_GAMES = 2 };

/* What it manages of the second part. */
enum reach { CANNOT_BE_BUILT, CAN_BE_BUILT, FINISHES_IN_TIME };

struct contender {
    char *name;
    struct choice choice;
    enum reach reach;
};

struct contest {
    const struct build *build;
    const struct exam *exam;
    int count;
    struct contender contenders[MOST_CONTENDERS]; /* in the order of the source */
};

static bool is_entered(const struct strvec *names, const char *name)
{
    return names->count == MOST_CONTENDERS || strvec_contains(names, name);
}

static bool is_namesake(const struct routine *routine, const struct plan *chosen)
{
    return chosen->shape == SHAPE_CLASS && routine->kind == ROUTINE_METHOD &&
           strcmp(routine->name, chosen->move.routine->name) == 0;
}

/* Whatever has the statement's shape, and any class that moves by the same name as the chosen. */
static struct strvec list_names(const struct choice *first, const struct exam *exam)
{
    const struct facts *facts = &first->description.facts;
    struct plans plans = statement_plans(facts, &exam->selection);
    struct strvec names = {0};
    for (const struct routine *routine = facts->routines;
         routine < facts->routines + facts->routine_count; routine++) {
        if (is_namesake(routine, &first->entry.plan) && !is_entered(&names, routine->owner))
            strvec_add(&names, routine->owner);
        for (size_t i = 0; i < plans.count && !first->entry.reading; i++) {
            const struct plan *plan = &plans.items[i];
            char *name = plan->move.routine == routine && !routine->is_private
                             ? plan_entry_name(plan)
                             : NULL;
            if (name && !is_entered(&names, name))
                strvec_add(&names, name);
            free(name);
        }
    }
    plans_free(&plans);
    return names;
}

static void withdraw(struct contest *contest, int index)
{
    struct contender *contender = &contest->contenders[index];
    free(contender->name);
    choice_free(&contender->choice);
    *contender = (struct contender){0};
}

/* A helper class may be readable too, so one is read only if the first choice had to be. */
static void enter(struct contest *contest, const char *name, bool may_be_read)
{
    struct contender *contender = &contest->contenders[contest->count];
    struct grade *scratch = grade_create("", NULL, contest->exam);
    contender->name = must_copy(name);
    contender->choice = (struct choice){.only = contender->name, .is_never_read = !may_be_read};
    if (entry_choose(&contender->choice, contest->build, scratch) &&
        contender->choice.merit >= ATTEMPT_FAILS)
        contest->count++;
    else
        withdraw(contest, contest->count);
    grade_destroy(scratch);
}

static struct tally try_games(const struct contest *contest, const struct contender *contender,
                              const struct script *games, size_t count)
{
    struct performer performer = performer_of(contest->build);
    struct tally tally = {0};
    batch_run(&performer, &(struct batch_order){&contender->choice.entry, games, .count = count},
              &tally);
    performer_stop(&performer);
    return tally;
}

static struct script_list large_games_of(const struct game_name *part)
{
    const struct group *group = part->setup.game->groups;
    struct casebook book;
    while (group[1].name)
        group++;
    casebook_open(&book, &part->setup, false, DEFAULT_SEED);
    group->build(&book);
    return casebook_close(&book);
}

static void measure_reach(struct contest *contest, const struct script *large_games)
{
    struct script opening = {large_games->setup, large_games->moves, 1, 0};
    struct contender *end = contest->contenders + contest->count;
    int built = 0;
    for (struct contender *each = contest->contenders; each < end; each++) {
        struct tally tally = try_games(contest, each, &opening, 1);
        each->reach = tally.failure.verdict <= VERDICT_WA ? CAN_BE_BUILT : CANNOT_BE_BUILT;
        built += each->reach == CAN_BE_BUILT;
        ruling_free(&tally.failure);
    }
    for (struct contender *each = contest->contenders; built > 1 && each < end; each++) {
        if (each->reach == CANNOT_BE_BUILT)
            continue;
        struct tally tally = try_games(contest, each, large_games, LONG_GAMES);
        each->reach = tally.limit ? CAN_BE_BUILT : FINISHES_IN_TIME;
        ruling_free(&tally.failure);
    }
}

/* Where there are more than two, one that never answers gives way to any that does. */
static bool suits_better(const struct contender *a, const struct contender *b, int part)
{
    if ((a->choice.merit >= IN_FORM) != (b->choice.merit >= IN_FORM) && part == 0)
        return a->choice.merit >= IN_FORM;
    return part == 0 ? a->reach <= b->reach : a->reach >= b->reach;
}

static const struct contender *best_for(const struct contest *contest, int part,
                                        const struct contender *taken)
{
    const struct contender *best = NULL;
    for (int i = 0; i < contest->count; i++) {
        const struct contender *each = &contest->contenders[i];
        best = each != taken && (!best || suits_better(each, best, part)) ? each : best;
    }
    return best;
}

/* Returns the name of the entry for `part`, and in `note` the grounds. The caller frees both. */
static char *decide(struct contest *contest, const struct game_name *whole, int part, char **note)
{
    struct script_list games = large_games_of(registry_find(whole->parts[1]));
    measure_reach(contest, games.items);
    const struct contender *second = best_for(contest, 1, NULL),
                           *first = best_for(contest, 0, second);
    *note = text_format("%s is taken for %s, and %s for %s, since it %s.", first->name,
                        whole->parts[0], second->name, whole->parts[1],
                        second->reach == first->reach     ? "comes later"
                        : first->reach == CANNOT_BE_BUILT ? "can be built on the largest board"
                                                          : "finishes a long line in time");
    script_list_free(&games);
    return must_copy(part == 0 ? first->name : second->name);
}

static char *hold_contest(const struct choice *first, const struct build *build,
                          const struct exam *exam, char **note)
{
    int part;
    const struct game_name *whole = registry_whole_of(exam->selection.setup.game, &part);
    if (!whole || build->settings->entry_name || first->entry.plan.program)
        return NULL;
    struct strvec names = list_names(first, exam);
    struct contest *contest = must_allocate(1, sizeof *contest);
    contest->build = build;
    contest->exam = exam;
    for (size_t i = 0; names.count > 1 && i < names.count; i++)
        enter(contest, names.items[i], first->entry.reading != NULL);
    char *name = contest->count > 1 ? decide(contest, whole, part, note) : NULL;
    for (int i = 0; i < contest->count; i++)
        withdraw(contest, i);
    free(contest);
    strvec_free(&names);
    return name;
}

bool entry_choose_for_part(struct choice *choice, const struct build *build, struct grade *grade)
{
    size_t note_count = grade->notes.count;
    if (!entry_choose(choice, build, grade))
        return false;
    char *note = NULL,
         *name = choice->played_itself ? NULL : hold_contest(choice, build, grade->exam, &note);
    if (!name)
        return true;
    choice_free(choice);
    grade_forget_entry(grade, note_count);
    grade_note(grade, note);
    *choice = (struct choice){.only = name};
    bool chosen = entry_choose(choice, build, grade);
    choice->only = NULL;
    free(name);
    return chosen;
}
