#include "grade/verify/verifier.h"

#include "grade/verify/check_games.h"
#include "grade/verify/claims.h"
#include "grade/verify/ending.h"
#include "judge/wording.h"

struct check {
    struct verifier *verifier;
    struct executor *executor;
    struct refusal *refusal;
    struct check_games games;
    struct recording recordings[MOST_CHECK_GAMES];
    size_t count;
};

static bool refuse_line(struct check *check, const struct directive *line, const char *reason)
{
    put_line_place(&check->refusal->reason, check->verifier->plan.interface, line);
    return refuse_with(check->refusal, VERDICT_NG, reason, "");
}

static bool refuse_raise(struct check *check, const struct directive *line,
                         const struct json *raised)
{
    refuse_line(check, line, "");
    explain_raise(&check->refusal->reason, check->executor->build, raised);
    return false;
}

static bool keep_recording(void *recordings, size_t index, struct recording *recording,
                           struct run_result *run)
{
    ((struct recording *)recordings)[index] = *recording;
    *recording = (struct recording){0};
    return run->usage.ending < OVER_CPU_TIME;
}

/*
 * Has the solution what this slot names? A field may be set only at a result, so one sight of it is
 * enough. A null does not count, since any path through a null gives a null.
 */
static bool check_names(struct check *check, size_t slot)
{
    const struct plan *plan = &check->verifier->plan;
    const struct observation *lacking = NULL;
    bool is_place = plan->slots[slot].timing > AT_DIRECTED_MOVE;
    FOR_EACH_OF (const struct recording, each, check->recordings, check->count) {
        for (size_t move = 0; each->plan && move < each->game->count; move++) {
            const struct observation *seen = recording_slot(each, move, slot);
            if (observation_raised(seen, " absent misfit "))
                lacking = seen;
            else if (seen->value && (seen->value->kind != JSON_NULL || !is_place))
                return true;
        }
    }
    return !lacking || refuse_raise(check, plan->slots[slot].line, lacking->raised);
}

static bool find_board(struct check *check, const struct directive *line)
{
    struct verifier *verifier = check->verifier;
    struct board_place *board = arena_allocate(&verifier->arena, 1, sizeof *board);
    struct frame *frames = arena_allocate(
        &verifier->arena, (size_t)FEW_CHECK_GAMES * MOST_SMALL_CELLS, sizeof *frames);
    size_t count = 0;
    FOR_EACH_OF (const struct recording, each, check->recordings, FEW_CHECK_GAMES)
        for (size_t move = 0; each->plan && move < LESSER(each->game->count, MOST_SMALL_CELLS);
             move++)
            frames[count++] =
                (struct frame){recording_place(each, move, line->value), each->game, move};
    if (board_find(&board->map, frames, count) < BOARD_ONE_MARK)
        return refuse_line(
            check, line,
            "nothing there changes with each cell that is played; if the moves are made as meant, "
            "delete this line to judge the rest");
    board->line = line;
    board->next = verifier->boards;
    verifier->boards = board;
    return true;
}

static bool play_check_games(struct check *check)
{
    const struct plan *plan = &check->verifier->plan;
    struct request requests[MOST_CHECK_GAMES];
    size_t most = plan->interface->file ? MOST_CHECK_GAMES : FEW_CHECK_GAMES;
    for (; check->count < LESSER(check->games.count, most); check->count++)
        requests[check->count] = (struct request){plan, &check->games.items[check->count]};
    check->executor->uses_series = true;
    bool is_sound =
        execute(check->executor, requests, check->count, keep_recording, check->recordings);
    check->executor->uses_series = false;
    for (size_t slot = 0; is_sound && slot < plan->count; slot++)
        is_sound = check_names(check, slot);
    /* Once the budget is spent, the first game of the suite will say so. */
    bool seeks_boards = !check->verifier->settings->outcome_only &&
                        !check->executor->build->account->budget.is_spent;
    INTERFACE_FOR_EACH (line, plan->interface)
        if (is_sound && line->keyword == LINE_BOARD && seeks_boards)
            is_sound = find_board(check, line);
    return is_sound;
}

/* Those of the solution's own that tests name. Returns how many; the arrays may be NULL. */
static size_t list_values(const struct interface *interface, const struct expr **values,
                          const struct directive **lines)
{
    size_t count = 0;
    INTERFACE_FOR_EACH (line, interface)
        for (size_t i = 0; i < COUNT_OF(line->claims); i++)
            for (const struct test *test = line->claims[i]; test; test = test->next) {
                if (values && !test->value->is_data) {
                    values[count] = test->value;
                    lines[count] = line;
                }
                count += !test->value->is_data;
            }
    return count;
}

static bool evaluate_values(struct check *check)
{
    struct verifier *verifier = check->verifier;
    const struct interface *interface = verifier->plan.interface;
    size_t count = list_values(interface, NULL, NULL);
    if (count == 0)
        return true;
    const struct expr **values = arena_allocate(&verifier->arena, count, sizeof(struct expr *));
    const struct directive **lines =
        arena_allocate(&verifier->arena, count, sizeof(struct directive *));
    list_values(interface, values, lines);
    verifier->value_plan = plan_of_values(interface, values, count);
    verifier->two_turns.script.setup = check->games.items->script.setup;
    for (int player = 1; player <= 2; player++)
        playthrough_force(&verifier->two_turns, (struct move){0}, (struct event){.player = player});
    struct request request = {&verifier->value_plan, &verifier->two_turns};
    if (!execute(check->executor, &request, 1, keep_recording, &verifier->values))
        return false;
    for (size_t i = 0; i < count; i++) {
        const struct observation *seen =
            recording_slot(&verifier->values, 0, verifier->value_plan.move_slot + 1 + i);
        if (seen->raised)
            return refuse_raise(check, lines[i], seen->raised);
    }
    return true;
}

/* Inference writes only tests that it has seen to hold, or means to fail. */
static bool check_tests(struct check *check)
{
    struct buffer reason = {0};
    const struct directive *line =
        check->verifier->plan.interface->file
            ? find_missing_test(&reason, check->verifier, check->recordings, check->count)
            : NULL;
    bool is_sound = !line || refuse_line(check, line, buffer_text(&reason));
    buffer_free(&reason);
    return is_sound;
}

/* Calls need a driver, and a program needs a main. */
static bool check_shape(struct check *check)
{
    const struct plan *plan = &check->verifier->plan;
    const struct build *build = check->executor->build;
    const struct directive *line = interface_find(plan->interface, LINE_PROGRAM);
    if (plan->shape < SHAPE_PROGRAM)
        return build_has_driver(build) ||
               refuse_line(check, plan->slots[plan->move_slot].line,
                           "it is a program, in which nothing can be called");
    if (plan->program)
        return true;
    for (size_t i = 0; i < build->bench.env.program_count; i++)
        if (build->bench.env.programs[i].name)
            put_format(&check->refusal->detail, "it has: program \"%s\"\n",
                       build->bench.env.programs[i].name);
    return refuse_line(check, line ? line : plan->slots[plan->move_slot].line,
                       build->bench.env.program_count > 0 ? "it has no program of that name"
                                                          : "it has no main");
}

bool verifier_open(struct verifier *verifier, const struct build *build,
                   const struct interface *interface, const struct exam *exam,
                   struct refusal *refusal)
{
    *verifier = (struct verifier){plan_of(interface, &build->bench.env), build->settings,
                                  CONVENTION_ANY, .boards = NULL};
    struct executor executor = executor_of(build);
    struct check check = {verifier, &executor, refusal, .count = 0};
    bool is_sound = check_shape(&check);
    if (is_sound && !verifier->plan.is_statement_form)
        check_games_compose(&check.games, exam);
    if (check.games.count > 0)
        is_sound = play_check_games(&check) && evaluate_values(&check) && check_tests(&check);
    for (size_t i = 0; i < check.count; i++)
        recording_free(&check.recordings[i]);
    check_games_free(&check.games);
    executor_stop(&executor);
    return is_sound;
}

void verifier_close(struct verifier *verifier)
{
    plan_free(&verifier->plan);
    plan_free(&verifier->value_plan);
    playthrough_free(&verifier->two_turns);
    recording_free(&verifier->values);
    arena_free(&verifier->arena);
}

const struct json *verifier_value(const struct verifier *verifier, const struct expr *value,
                                  int player)
{
    for (size_t slot = verifier->value_plan.move_slot; slot < verifier->value_plan.count; slot++)
        if (verifier->value_plan.slots[slot].expr == value)
            return recording_slot(&verifier->values, player == 2, slot)->value;
    return NULL;
}
