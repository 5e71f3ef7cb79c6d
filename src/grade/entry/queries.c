#include "grade/entry/queries.h"

#include "grade/reading/cues.h"

enum { MOST_CANDIDATES = 60, MOST_FIELDS = 64 };

/* A candidate is asked twice, between two looks at the fields. */
enum { FIELDS_BEFORE, FIRST_ANSWER, FIELDS_AFTER, SECOND_ANSWER, ASKS_TO_TRY };

static void add_cell(struct call *call, const struct plan *plan)
{
    bool is_column_first = parameter_role(call->routine, call->count) == ROLE_COL;
    if (plan->landing && !is_column_first)
        call_add(call, ARGUMENT_ROW);
    for (int i = 0; i < plan->move.count; i++)
        if (plan->move.arguments[i] != ARGUMENT_PLAYER)
            call_add(call, plan->move.arguments[i]);
    if (plan->landing && is_column_first)
        call_add(call, ARGUMENT_ROW);
}

struct call call_like_move(const struct plan *plan, const struct routine *routine, bool has_cell,
                           bool has_player)
{
    struct call call = call_of(routine);
    call.marks = plan->move.marks;
    bool is_first =
        has_player &&
        (parameter_role(routine, 0) == ROLE_PLAYER ||
         (plan->move.arguments[0] == ARGUMENT_PLAYER &&
          parameter_role(routine, routine->count - (routine->count > 0)) != ROLE_PLAYER));
    if (is_first)
        call_add(&call, ARGUMENT_PLAYER);
    if (has_cell)
        add_cell(&call, plan);
    if (has_player && !is_first)
        call_add(&call, ARGUMENT_PLAYER);
    bool is_other_method = routine_is_method_of(routine, plan->build.routine) &&
                           !routine->is_private && routine != plan->move.routine &&
                           routine != plan->pass.routine && routine != plan->setup.routine;
    return is_other_method && call.count == routine->required && !call_belies_names(&call)
               ? call
               : (struct call){0};
}

static void add_candidate(struct plans *plans, const struct plan *plan, struct call query,
                          const struct game *game)
{
    struct plan trying = *plan;
    trying.ask_count = ASKS_TO_TRY;
    trying.asks[FIELDS_BEFORE] = trying.asks[FIELDS_AFTER] = (struct call){.kind = CALL_FIELDS};
    trying.asks[FIRST_ANSWER] = trying.asks[SECOND_ANSWER] = query;
    if (plans->count < MOST_CANDIDATES && (query.kind == CALL_FIELDS || call_fits(&query, game)))
        plans_add(plans, &trying);
}

/* The first only looks at the fields. */
static struct plans list_candidates(const struct lab *lab, const struct plan *plan,
                                    const struct marks_list *marks)
{
    struct plans plans = {0};
    add_candidate(&plans, plan, (struct call){.kind = CALL_FIELDS}, lab_game(lab));
    for (int form = 0; form < 4; form++) {
        bool has_player = form & 1,
             tries_marks = has_player && !call_has(&plan->move, ARGUMENT_PLAYER);
        for (size_t i = 0; i < lab->facts->routine_count; i++) {
            struct call query =
                call_like_move(plan, &lab->facts->routines[i], form & 2, has_player);
            for (int m = tries_marks && call_has(&plan->build, ARGUMENT_SECOND_MARK) ? -1 : 0;
                 query.kind && m < (tries_marks ? marks->count : 1); m++) {
                query.marks = !tries_marks ? query.marks
                              : m < 0      ? plan->build.marks
                                           : marks->items[m];
                add_candidate(&plans, plan, query, lab_game(lab));
            }
        }
    }
    return plans;
}

/* Sets of fields have a bit for each name in the inventory. */
struct conduct {
    uint64_t moved, disturbed, concluded; /* changed by moves; by asking midgame; and at the end */
    bool varies, is_fickle, is_broken;
    bool overrules; /* at the end, it rewrites what the last move wrote */
};

static uint64_t field_bit(struct strvec *names, const char *name)
{
    size_t index = 0;
    while (index < names->count && strcmp(names->items[index], name) != 0)
        index++;
    if (index == names->count && index < MOST_FIELDS)
        strvec_add(names, name);
    return index < MOST_FIELDS ? (uint64_t)1 << index : 0;
}

static uint64_t changed_fields(struct strvec *names, const struct sight *before,
                               const struct sight *after)
{
    const struct json *old = json_member(before->returned, "fields");
    const struct json *new = json_member(after->returned, "fields");
    uint64_t changed = 0;
    if (old && json_is(new, JSON_OBJECT))
        JSON_FOR_EACH (field, new)
            if (hash_value(field) != hash_value(json_member(old, field->key)))
                changed |= field_bit(names, field->key);
    return changed;
}

static void watch(struct conduct *conduct, const struct recording *recording, struct strvec *names)
{
    struct viewer viewer;
    struct sight previous = {0};
    uint64_t first_answer = 0;
    for (viewer_open(&viewer, recording, PACE_EACH_CALL); viewer_next(&viewer);) {
        const struct sight *asks = viewer.turn.asks, *answer = &asks[FIRST_ANSWER];
        bool is_open = viewer.event->status == STATUS_OPEN;
        if (viewer.index == 0)
            first_answer = hash_sight(answer);
        conduct->is_broken |=
            sight_raised(answer, "input") || (viewer.index == 0 && recording->steps &&
                                              !answer->returned && !sight_raised(answer, "own"));
        conduct->varies |= answer->returned && hash_sight(answer) != first_answer;
        conduct->is_fickle |=
            viewer.index < 2 && hash_sight(answer) != hash_sight(&asks[SECOND_ANSWER]);
        uint64_t by_move = changed_fields(names, &previous, &asks[FIELDS_BEFORE]);
        uint64_t by_asking = changed_fields(names, &asks[FIELDS_BEFORE], &asks[FIELDS_AFTER]);
        if (is_open) {
            conduct->moved |= by_move;
            conduct->disturbed |= by_asking;
        } else {
            conduct->concluded |= recording->plan->asks[FIRST_ANSWER].routine ? by_asking : by_move;
            conduct->overrules |= (by_move & by_asking & ~conduct->moved) != 0;
        }
        previous = asks[FIELDS_AFTER];
    }
}

static struct conduct conduct_of(const struct recordings *recordings, size_t plan,
                                 struct strvec *names)
{
    struct conduct conduct = {0};
    for (size_t i = 0; i < recordings->game_count; i++)
        watch(&conduct, recordings_of(recordings, plan) + i, names);
    return conduct;
}

/*
 * Asking must leave alone whatever moves change, such as the board. Where the fields are hidden,
 * any method that says nothing might pass the turn. Returns the fields that it may set.
 */
static uint64_t consider(struct plan *plan, struct inventory *inventory, const struct call *query,
                         struct conduct conduct, uint64_t moved)
{
    bool is_safe = !conduct.is_fickle && !conduct.overrules && !(conduct.disturbed & moved);
    uint64_t settles = conduct.concluded & ~moved;
    if (conduct.is_broken)
        return 0;
    if (query->count == 0 && inventory->passer_count < MOST_PASSERS &&
        !(conduct.disturbed & moved) &&
        (conduct.disturbed || (!moved && (conduct.is_fickle || !conduct.varies))))
        inventory->passers[inventory->passer_count++] = query->routine;
    /* What changes a field in every position is no query, unless it also answers. */
    if (!is_safe || plan->ask_count == MOST_ASKS ||
        !(conduct.varies || (settles & ~conduct.disturbed)))
        return 0;
    inventory->sets_fields[plan->ask_count] = settles != 0;
    plan->asks[plan->ask_count++] = *query;
    return settles;
}

void choose_asks(struct lab *lab, struct plan *plan, const struct marks_list *marks,
                 struct inventory *inventory)
{
    struct plans candidates = list_candidates(lab, plan, marks);
    struct recordings recordings =
        lab_record(lab, candidates.items, candidates.count, lab->probes->games, SAMPLE_PROBES);
    struct conduct unasked = conduct_of(&recordings, 0, &inventory->fields);
    uint64_t of_interest = unasked.moved | unasked.concluded;
    for (size_t i = 1; i < candidates.count; i++)
        of_interest |= consider(plan, inventory, &candidates.items[i].asks[FIRST_ANSWER],
                                conduct_of(&recordings, i, &inventory->fields), unasked.moved);
    for (size_t i = 0; i < inventory->fields.count && plan->ask_count < MOST_ASKS; i++)
        if (of_interest >> i & 1)
            plan->asks[plan->ask_count++] =
                (struct call){CALL_FIELD, .field = inventory->fields.items[i]};
    recordings_free(&recordings);
    plans_free(&candidates);
}
