#include "grade/entry/statement.h"

#include "base/text.h"

enum { MOST_PLANS = 200 };

struct listing {
    const struct facts *facts;
    const struct selection *selection;
    struct plans plans;
};

static bool has_moves_parameter(const struct call *call)
{
    for (int i = 0; i < call->count; i++)
        if (call->arguments[i] == ARGUMENT_MOVES)
            return parameter_role(call->routine, i) == ROLE_MOVES;
    return false;
}

/* The names that the statements and the manual give a class's method, in any case. */
static bool is_named_for_moving(const char *name)
{
    return is_among(name, " move play drop make_move makemove drop_piece droppiece ");
}

enum standing plan_standing(const struct plan *plan)
{
    if (plan->program)
        return MERELY_FITS;
    const struct routine *routine = plan->move.routine;
    if (plan->shape == SHAPE_CLASS)
        return is_named_for_moving(routine->name) ? IS_A_NAMED_CLASS : MERELY_FITS;
    if (same_word(routine->name, "solution"))
        return IS_THE_SOLUTION;
    bool is_offered = !routine->is_private && !routine->returns_nothing;
    return is_offered && has_moves_parameter(&plan->move) ? TAKES_THE_MOVES : MERELY_FITS;
}

/* A move as the statement spells it. */
static struct call statement_move(const struct game *game)
{
    struct call call = call_of(NULL);
    call_add(&call, game->field_count == 1 ? ARGUMENT_SOLE : ARGUMENT_ROW);
    if (game->field_count > 1)
        call_add(&call, ARGUMENT_COL);
    if (game->field_count > 2)
        call_add(&call, ARGUMENT_PLAYER);
    return call;
}

/* `moves_at` is the place of the list among `number_count` numbers. */
static void add_function(struct listing *listing, struct plan plan, int number_count, int moves_at)
{
    for (int i = 0; i <= number_count; i++)
        call_add(&plan.move, i == moves_at ? ARGUMENT_MOVES : (enum argument)(i - (i > moves_at)));
    bool is_either_way = number_count == 1 && moves_at == 0;
    if (call_fits(&plan.move, listing->selection->setup.game) &&
        !(number_count == 1 && parameter_role(plan.move.routine, !moves_at) == ROLE_MOVES &&
          parameter_role(plan.move.routine, moves_at) != ROLE_MOVES) &&
        !(is_either_way && call_belies_names(&plan.move)))
        plans_add(&listing->plans, &plan);
}

static void add_functions(struct listing *listing, const struct routine *routine, struct call build)
{
    const struct game *game = listing->selection->setup.game;
    struct plan plan = {SHAPE_FUNCTION, .build = build, .move = call_of(routine),
                        .listed = statement_move(game)};
    add_function(listing, plan, game->param_count, game->param_count);
    if (game->param_count == 1)
        add_function(listing, plan, 1, 0);
    if (game->param_count > 0 &&
        (listing->selection->given > 0 || build.count >= game->param_count))
        add_function(listing, plan, 0, 0);
}

static bool answers_each_move(const struct game *game)
{
    return game->answer_kind != ANSWER_STATUS && !game->finish;
}

static void add_methods(struct listing *listing, const struct routine *method,
                        const struct routine *constructor)
{
    const struct selection *selection = listing->selection;
    const struct game *game = selection->setup.game;
    struct call builds[MOST_BUILDS];
    if (list_builds(builds, constructor, listing->facts, selection, false) > 0)
        add_functions(listing, method, builds[0]);
    struct plan plan = {SHAPE_CLASS, .move = statement_move(game)};
    plan.move.routine = method;
    if (answers_each_move(game) && call_fits(&plan.move, game) &&
        list_builds(builds, constructor, listing->facts, selection, true) > 0) {
        plan.build = builds[0];
        plans_add(&listing->plans, &plan);
    }
}

static void add_routine(struct listing *listing, const struct routine *routine)
{
    const struct facts *facts = listing->facts;
    if (routine->kind == ROUTINE_FUNCTION)
        add_functions(listing, routine, (struct call){0});
    for (size_t i = 0; i < facts->routine_count; i++)
        if (routine_is_method_of(routine, &facts->routines[i]))
            add_methods(listing, routine, &facts->routines[i]);
}

struct plans statement_plans(const struct facts *facts, const struct selection *selection)
{
    struct listing listing = {facts, selection, {0}};
    struct plans sorted = {0};
    for (size_t i = facts->routine_count; i-- > 0 && listing.plans.count < MOST_PLANS;)
        add_routine(&listing, &facts->routines[i]);
    for (int standing = IS_THE_SOLUTION; standing >= MERELY_FITS; standing--)
        for (size_t i = 0; i < listing.plans.count; i++)
            if ((int)plan_standing(&listing.plans.items[i]) == standing)
                plans_add(&sorted, &listing.plans.items[i]);
    plans_free(&listing.plans);
    return sorted;
}

void put_misfit(struct buffer *out, const struct routine *routine,
                const struct selection *selection)
{
    const struct game *game = selection->setup.game;
    int wanted = routine->kind == ROUTINE_FUNCTION ? game->param_count + 1
                 : routine->kind == ROUTINE_METHOD ? game->field_count
                                                   : game->param_count;
    const char *what = routine->kind == ROUTINE_FUNCTION ? "a function of the moves"
                       : routine->kind == ROUTINE_METHOD ? "a move"
                                                         : "building a game";
    if (routine->is_private)
        put_text(out, "is private");
    else if (!routine_accepts(routine, wanted))
        put_format(out, "takes %d parameter%s, and %s has %d", routine->count,
                   plural((uint64_t)routine->count), what, wanted);
    else if (routine->kind == ROUTINE_CONSTRUCTOR)
        put_text(out, "none of its methods could be read as a move");
    else
        put_format(out, "its types, or its class's constructor, do not suit %s", what);
}
