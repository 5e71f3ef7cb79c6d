/*
 * The parser of interface files. Besides not crashing: a fault has a place, what is printed parses
 * to the same, and what a driver is sent is JSON.
 */
#include <assert.h>

#include "grade/execute/console.h"
#include "grade/verify/check_games.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char *const game_names_tried[] = {"tictactoe", "tictactoe-random", "nxn-board",
                                               "topple", "connect4"};

static const struct playthrough *game_for(size_t choice)
{
    static struct exam exams[COUNT_OF(game_names_tried)];
    static struct check_games games[COUNT_OF(game_names_tried)];
    if (games[choice].count == 0) {
        struct fault fault;
        bool is_game = selection_parse(game_names_tried[choice], &exams[choice].selection, &fault);
        assert(is_game);
        suite_build(&exams[choice].suite, &exams[choice].selection, 1, SWEEP_PROGRAM,
                    &(struct strvec){.items = (char *[]){"examples", NULL}, .count = 1});
        check_games_compose(&games[choice], &exams[choice]);
    }
    return &games[choice].items[games[choice].count - 1];
}

static void check_round_trip(const struct interface *interface)
{
    struct interface again = {.game = interface->game};
    struct buffer first = {0}, second = {0};
    struct fault fault;
    put_interface(&first, interface);
    bool parses = interface_parse(&again, first.data, first.length, &fault);
    put_interface(&second, &again);
    assert(parses && strcmp(buffer_text(&first), buffer_text(&second)) == 0);
    interface_free(&again);
    buffer_free(&first);
    buffer_free(&second);
}

static void check_json(const char *text)
{
    struct json_document document = {0};
    const struct json *value = json_parse(&document, text, strlen(text));
    assert(value);
    json_document_free(&document);
}

/* As a report shows it. */
static void check_step(void *plan, size_t index, const struct occasion *at)
{
    const struct expr *expr = ((const struct plan *)plan)->slots[index].expr;
    struct buffer text = {0};
    if (expr)
        put_filled_in(&text, expr, at);
    assert(strlen(buffer_text(&text)) == text.length);
    buffer_free(&text);
}

static void check_requests(const struct interface *interface, const struct playthrough *game)
{
    struct plan plan = plan_of(interface, &(struct build_env){0});
    struct buffer input = {0};
    if (plan.shape == SHAPE_CONSOLE) {
        put_typed_game(&input, &plan, game);
    } else if (plan.shape != SHAPE_PROGRAM) {
        check_json(plan.request);
        put_game_request(&input, &plan, game);
        check_json(buffer_text(&input));
        plan_visit_steps(&plan, game, check_step, &plan);
    }
    buffer_free(&input);
    plan_free(&plan);
}

/* The first byte chooses the game. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    const struct playthrough *game = game_for(data[0] % COUNT_OF(game_names_tried));
    struct interface interface = {.game = game->script.setup.game};
    struct fault fault;
    if (interface_parse(&interface, (const char *)data + 1, size - 1, &fault)) {
        check_round_trip(&interface);
        if (interface_check(&interface, &fault))
            check_requests(&interface, game);
    }
    assert(!fault.code || size > LARGEST_INTERFACE || (fault.place.line && fault.place.column));
    interface_free(&interface);
    return 0;
}
