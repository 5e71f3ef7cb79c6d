#include "grade/entry/moves.h"

enum { MOST_PLANS = 400 };

struct spelling {
    int count;
    enum argument cell[2];
};

static const struct spelling sole_spellings[] = {{1, {ARGUMENT_SOLE}}, {0}};
static const struct spelling cell_spellings[] = {{2, {ARGUMENT_ROW, ARGUMENT_COL}},
                                                 {1, {ARGUMENT_SQUARE}},
                                                 {1, {ARGUMENT_PAIR}},
                                                 {2, {ARGUMENT_COL, ARGUMENT_ROW}},
                                                 {0}};

enum player_place { PLAYER_UNSAID, PLAYER_LAST, PLAYER_FIRST };

static struct call spelt_call(const struct routine *routine, const struct spelling *spelling,
                              enum player_place place)
{
    struct call call = call_of(routine);
    if (place == PLAYER_FIRST)
        call_add(&call, ARGUMENT_PLAYER);
    for (int i = 0; i < spelling->count; i++)
        call_add(&call, spelling->cell[i]);
    if (place == PLAYER_LAST)
        call_add(&call, ARGUMENT_PLAYER);
    return call;
}

static void add_both_bases(struct plans *plans, struct plan plan, const struct game *game)
{
    for (plan.base = 0;
         plan.base <= !(game->parse_move || game->finish) && plans->count < MOST_PLANS; plan.base++)
        plans_add(plans, &plan);
}

/* On a square board, columns first is only the mirror image, and needs no plan unless names ask. */
static bool is_needless_mirror(const struct call *call, const struct spelling *spelling,
                               const struct game *game)
{
    bool names_a_column = false;
    for (int i = 0; i < call->count; i++)
        names_a_column |= parameter_role(call->routine, i) == ROLE_COL;
    return spelling->cell[0] == ARGUMENT_COL && game->param_count <= 1 && !names_a_column;
}

static void add_marked(struct plans *plans, struct plan plan, const struct marks_list *marks,
                       const struct game *game)
{
    bool has_player = call_has(&plan.move, ARGUMENT_PLAYER);
    for (int i = call_has(&plan.build, ARGUMENT_SECOND_MARK) && has_player ? -1 : 0;
         i < (has_player ? marks->count : 1); i++) {
        plan.move.marks = i < 0 ? plan.build.marks : marks->items[i];
        if (call_fits(&plan.move, game))
            add_both_bases(plans, plan, game);
    }
}

static void add_spellings(struct plans *plans, struct plan plan, const struct marks_list *marks,
                          const struct game *game)
{
    const struct routine *method = plan.move.routine;
    for (const struct spelling *spelling = game->field_count == 1 ? sole_spellings : cell_spellings;
         spelling->count > 0; spelling++) {
        for (enum player_place place = PLAYER_UNSAID; place <= PLAYER_FIRST; place++) {
            plan.move = spelt_call(method, spelling, place);
            if (!call_belies_names(&plan.move) && !is_needless_mirror(&plan.move, spelling, game))
                add_marked(plans, plan, marks, game);
        }
    }
}

struct plans class_plans(const struct lab *lab, const struct marks_list *marks, const char *name)
{
    const struct routine *routines = lab->facts->routines,
                         *end = routines + lab->facts->routine_count;
    struct plans plans = {0};
    struct call builds[MOST_BUILDS];
    for (size_t i = lab->facts->routine_count; i-- > 0 && !lab_game(lab)->finish;) {
        size_t count = list_builds(builds, &routines[i], lab->facts, lab->selection, true);
        for (const struct call *build = builds; build < builds + count; build++) {
            for (const struct routine *method = routines; method < end; method++) {
                struct plan plan = {SHAPE_CLASS, .build = *build, .move = call_of(method),
                                    .listens = true, .is_tried = true};
                if (routine_is_method_of(method, build->routine) &&
                    (!name || plan_answers_to(&plan, name)) && !method->is_private)
                    add_spellings(&plans, plan, marks, lab_game(lab));
            }
        }
    }
    return plans;
}

void add_function_plans(struct plans *plans, const struct plan *function, const struct game *game)
{
    static const struct marks letters = {MARKS_ARE_TEXTS, .of = {"X", "O"}};
    struct plan plan = *function;
    plan.listens = plan.is_tried = plan.takes_lists = true;
    add_both_bases(plans, plan, game);
    if (game->field_count == 1)
        return;
    plan.takes_lists = false;
    add_both_bases(plans, plan, game);
    for (int i = 0; i < plan.move.count; i++)
        if (plan.move.arguments[i] == ARGUMENT_MOVES &&
            strcmp(routine_parameter(plan.move.routine, i).type, "any") != 0)
            return;
    plan.listed = spelt_call(NULL, &cell_spellings[game->field_count == 2], PLAYER_UNSAID);
    add_both_bases(plans, plan, game);
    plan.listed = spelt_call(NULL, &cell_spellings[0], PLAYER_LAST);
    plan.listed.marks = letters;
    add_both_bases(plans, plan, game);
}

struct plans console_plans(const struct plan *program, const struct game *game)
{
    static const char *const separators[] = {" ", ",", "\n"};
    struct plans plans = {0};
    struct plan plan = {SHAPE_CONSOLE, program->program, .separator = "", .listens = true};
    plan.move = spelt_call(NULL, game->field_count == 1 ? sole_spellings : &cell_spellings[1],
                           PLAYER_UNSAID);
    add_both_bases(&plans, plan, game);
    plan.move = spelt_call(NULL, cell_spellings, PLAYER_UNSAID);
    for (size_t i = 0; i < COUNT_OF(separators) && game->field_count > 1; i++) {
        plan.separator = separators[i];
        add_both_bases(&plans, plan, game);
    }
    return plans;
}

void add_setup_plans(struct plans *plans, const struct plan *plan, const struct facts *facts)
{
    struct plan with_setup = *plan;
    for (size_t i = 0; i < facts->routine_count && plans->count < MOST_PLANS; i++) {
        const struct routine *method = &facts->routines[i];
        with_setup.setup = call_of(method);
        if (routine_is_method_of(method, plan->build.routine) && !method->is_private &&
            method->required == 0)
            plans_add(plans, &with_setup);
    }
}
