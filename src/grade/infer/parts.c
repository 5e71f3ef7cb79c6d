/* In a question of two parts, which entry answers which. */
#include "grade/infer/entry.h"

#include "games/casebook.h"
#include "games/registry.h"
#include "judge/wording.h"

enum { MOST_CONTENDERS = 6, LONG_GAMES = 2 };

/* What it manages of the second part. */
enum reach { CANNOT_BE_BUILT, CAN_BE_BUILT, FINISHES_IN_TIME };

struct contender {
    const char *name;
    struct finding finding;
    enum reach reach;
};

struct contest {
    struct prober *prober;
    int count;
    struct contender contenders[MOST_CONTENDERS]; /* in the order of the source */
};

static void add_name(struct contest *contest, const char *name)
{
    for (int i = 0; i < contest->count; i++)
        if (strcmp(contest->contenders[i].name, name) == 0)
            return;
    if (contest->count < MOST_CONTENDERS)
        contest->contenders[contest->count++].name = name;
}

/* Whatever has the statement's shape, and any class that moves by the same name as the first. */
static void list_contenders(struct contest *contest, const struct finding *first)
{
    struct prober *prober = contest->prober;
    struct entries entries = list_entries(prober);
    ROUTINE_FOR_EACH (routine, prober->facts) {
        if (routine->kind == ROUTINE_METHOD && first->routine->kind == ROUTINE_METHOD &&
            !strstr(first->text, "moves") && strcmp(routine->key, first->routine->key) == 0)
            add_name(contest, routine->owner);
        for (size_t i = 0; i < entries.count && !first->is_read; i++)
            if (entries.items[i].routine == routine && !routine->is_private)
                add_name(contest, entry_name_of(prober, routine, entries.items[i].shape));
    }
}

/* A helper class may be readable too, so one is read only if the first choice had to be. */
static void find_entries(struct contest *contest, bool may_read)
{
    int kept = 0;
    for (int i = 0; i < contest->count; i++) {
        struct contender contender = contest->contenders[i];
        contest->prober->entry_name = contender.name;
        contender.finding = find_entry(contest->prober, may_read);
        if (!contender.finding.obstacle && contender.finding.merit >= ATTEMPT_FAILS)
            contest->contenders[kept++] = contender;
    }
    contest->prober->entry_name = NULL;
    contest->count = kept;
}

/* Its answers may be wrong: only whether it crashed or met a limit counts here. */
static struct tally try_games(struct prober *prober, const struct contender *contender,
                              const struct script *games, size_t count)
{
    const struct trial *trial = trial_of(prober, contender->finding.text);
    struct tally tally = {0};
    if (trial) {
        struct verifier verifier = {trial->plan, prober->executor->build->settings, CONVENTION_ANY,
                                    .boards = NULL};
        batch_run(prober->executor, &(struct batch_order){&verifier, games, .count = count},
                  &tally);
    }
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
    struct script opening = {large_games->setup, large_games->moves, .count = 1};
    struct contender *end = contest->contenders + contest->count;
    int built = 0;
    for (struct contender *each = contest->contenders; each < end; each++) {
        struct tally tally = try_games(contest->prober, each, &opening, 1);
        each->reach = tally.failure.verdict <= VERDICT_WA ? CAN_BE_BUILT : CANNOT_BE_BUILT;
        built += each->reach == CAN_BE_BUILT;
        ruling_free(&tally.failure);
    }
    for (struct contender *each = contest->contenders; built > 1 && each < end; each++) {
        if (each->reach == CANNOT_BE_BUILT)
            continue;
        struct tally tally = try_games(contest->prober, each, large_games, LONG_GAMES);
        each->reach = tally.limit ? CAN_BE_BUILT : FINISHES_IN_TIME;
        ruling_free(&tally.failure);
    }
}

/* Where there are more than two, one that never answers gives way to any that does. */
static bool suits_better(const struct contender *a, const struct contender *b, int part)
{
    if ((a->finding.merit >= IN_FORM) != (b->finding.merit >= IN_FORM) && part == 0)
        return a->finding.merit >= IN_FORM;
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

struct finding find_entry_for_part(struct prober *prober, struct finding first)
{
    int part;
    const struct game_name *whole = registry_whole_of(prober->game, &part);
    struct contest contest = {.prober = prober};
    if (whole && !prober->entry_name && first.routine)
        list_contenders(&contest, &first);
    if (contest.count > 1)
        find_entries(&contest, first.is_read);
    if (contest.count < 2)
        return first;
    struct script_list games = large_games_of(registry_find(whole->parts[1]));
    measure_reach(&contest, games.items);
    script_list_free(&games);
    const struct contender *second = best_for(&contest, 1, NULL),
                           *other = best_for(&contest, 0, second);
    struct finding finding = part == 0 ? other->finding : second->finding;
    finding.has_equal = second->reach == other->reach;
    finding.text = FORMAT(prober, "%snote \"%s is taken for %s, and %s for %s, since it %s.\"\n",
                          finding.text, other->name, whole->parts[0], second->name, whole->parts[1],
                          second->reach == other->reach     ? "comes later"
                          : other->reach == CANNOT_BE_BUILT ? "can be built on the largest board"
                                                            : "finishes a long line in time");
    return finding;
}
