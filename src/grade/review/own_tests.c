/* Runs the candidate's tests, and replays their moves to see what kinds of game they play. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "games/match.h"
#include "grade/execute/shown.h"
#include "grade/execute/watch.h"
#include "grade/review/checks.h"
#include "grade/verify/check_games.h"

enum { MOST_NAMED = 5, LONGEST_NAME = 80 };
enum kind { NORMAL, ROW, COLUMN, DIAGONAL, DRAW, BAD_MOVE, KIND_COUNT };

static const char *const kind_names[] = {"normal", "row", "column", "diagonal", "draw", "bad-move"};

/* Objects take their moves one after another, or so nearly that the latest few are enough. */
enum { MOST_OPEN_GAMES = 16 };

struct open_game {
    struct buffer object, last_player;
    struct match match;
};

struct coverage {
    const struct interface *interface;
    const struct facts *facts;
    const char *routine;          /* the name of the move, or "" */
    const struct routine *method; /* the move, if it is of the class that is graded */
    bool names_owner;             /* some call does */
    struct open_game games[MOST_OPEN_GAMES];
    size_t started;
    bool is_played[KIND_COUNT], is_out_of_turn;
};

struct outcome {
    size_t passed, failed;
    struct buffer names; /* of those that failed */
    const char *lack, *error;
    bool has_ended;
};

/* A move after the end is taken to follow a reset. Without objects, each test has its own game. */
static struct open_game *game_of(struct coverage *coverage, const struct json *call)
{
    const char *object = json_text(call, "object");
    const struct directive *move = interface_find(coverage->interface, LINE_MOVE);
    bool starts = json_flag(call, "first") &&
                  (!interface_find(coverage->interface, LINE_NEW) || move->value->kind == EXPR_SET);
    struct open_game *game = coverage->games,
                     *end = game + LESSER(coverage->started, MOST_OPEN_GAMES);
    while (game < end && strcmp(buffer_text(&game->object), object) != 0)
        game++;
    if (game < end && !starts && game->match.status == STATUS_OPEN)
        return game;
    game = game < end ? game : &coverage->games[coverage->started++ % MOST_OPEN_GAMES];
    game->object.length = game->last_player.length = 0;
    put_text(&game->object, object);
    if (!match_start(&game->match, &(struct setup){coverage->interface->game, {0}}, false))
        memory_exhausted();
    return game;
}

static void note_player(struct coverage *coverage, struct open_game *game,
                        const struct json *player)
{
    struct buffer text = {0};
    put_value(&text, player);
    coverage->is_out_of_turn |= strcmp(buffer_text(&text), buffer_text(&game->last_player)) == 0;
    buffer_free(&game->last_player);
    game->last_player = text;
}

/*
 * A board or a player may have a method of the same name as the game's. But a class that is
 * exported under a second name is described twice, and then no call bears the name that the
 * interface uses.
 */
static bool is_another_class(const struct coverage *coverage, const char *name)
{
    const struct routine *own = coverage->method;
    ROUTINE_FOR_EACH (other, coverage->facts)
        if (own && strcmp(name, own->owner) != 0 && strcmp(other->owner, name) == 0 &&
            strcmp(other->key, own->key) == 0)
            return coverage->names_owner || other->count != own->count ||
                   strcmp(other->file, own->file) != 0;
    return false;
}

static void replay_call(struct coverage *coverage, const struct json *call)
{
    const struct json *arguments = json_member(call, "arguments");
    if (!json_is(arguments, JSON_ARRAY) || is_another_class(coverage, json_text(call, "class")))
        return;
    struct open_game *game = game_of(coverage, call);
    struct event event = {.effect = MOVE_INVALID};
    struct move move;
    if (cell_of_arguments(coverage->interface, arguments, &move))
        match_apply(&game->match, &move, 1, &event);
    const struct json *player = player_in_arguments(coverage->interface, arguments);
    if (player && event_is_played(&event))
        note_player(coverage, game, player);
    coverage->is_played[event_is_played(&event) ? NORMAL : BAD_MOVE] = true;
    coverage->is_played[DRAW] |= event.status == STATUS_DRAW;
    if (status_winner(event.status))
        coverage->is_played[ROW + LESSER(direction_of(&event), ALONG_DIAGONAL)] = true;
}

/* The moves can be followed where each is one call, in a language whose tester reports calls. */
static struct coverage coverage_of(const struct subject *subject)
{
    struct coverage coverage = {subject->interface, subject->facts, "", .started = 0};
    if (!subject->interface || interface_shape(subject->interface) != SHAPE_CLASS)
        return coverage;
    const struct expr *call = move_call(interface_find(subject->interface, LINE_MOVE));
    ROUTINE_FOR_EACH (routine, subject->facts) {
        if (!call || strcmp(routine->key, call->text) != 0)
            continue;
        coverage.routine = routine_name(routine);
        if (subject->grade->entry && strcmp(routine->owner, subject->grade->entry) == 0)
            coverage.method = routine;
    }
    return coverage;
}

static void read_line(struct outcome *outcome, struct coverage *coverage, const char *line)
{
    const char *name = tester_says(line, "FAIL"), *call = tester_says(line, "CALL");
    outcome->passed += tester_says(line, "PASS") != NULL;
    outcome->has_ended |= tester_says(line, "END") != NULL;
    outcome->lack = outcome->lack ? outcome->lack : tester_says(line, "LACKS");
    outcome->error = outcome->error ? outcome->error : tester_says(line, "ERROR");
    if (name && outcome->failed++ <= MOST_NAMED)
        put_format(&outcome->names, "%s%.*s", outcome->failed > 1 ? ", " : "", LONGEST_NAME,
                   outcome->failed > MOST_NAMED ? "..." : name);
    struct json_document document = {0};
    if (call && *coverage->routine)
        replay_call(coverage, json_parse(&document, call, strlen(call)));
    json_document_free(&document);
}

static bool mentions_tests(const char *text, size_t length)
{
    for (size_t i = 0; i + strlen("test") <= length; i++)
        if (memcmp(text + i, "Test", 4) == 0 || memcmp(text + i, "TEST", 4) == 0 ||
            (memcmp(text + i, "test", 4) == 0 && (i == 0 || !is_letter(text[i - 1]))))
            return true;
    return false;
}

static bool may_have_tests(const struct files *files)
{
    FOR_EACH (struct file, file, files)
        if (language_of(file->name) && (mentions_tests(file->name, strlen(file->name)) ||
                                        mentions_tests(file->text.data, file->text.length)))
            return true;
    return !files->language;
}

static void settle_coverage(struct item *item, const struct coverage *coverage)
{
    struct buffer missing = {0};
    for (int kind = 0; kind < KIND_COUNT; kind++)
        if (!coverage->is_played[kind])
            put_format(&missing, "%s%s", missing.length > 0 ? ", " : "", kind_names[kind]);
    if (!coverage->is_played[NORMAL] || coverage->is_out_of_turn)
        item_settle(item, item->status == MET ? NOT_CHECKED : item->status,
                    "which games they play was not checked%s",
                    coverage->is_out_of_turn ? ", since they move out of turn"
                                             : ", since none of their moves was seen");
    else if (missing.length > 0)
        item_settle(item, NOT_MET, "never played: %s", buffer_text(&missing));
    else
        item_settle(item, item->status, "they play every kind of game");
    buffer_free(&missing);
}

static void settle(struct item *item, struct outcome *outcome, const struct coverage *coverage)
{
    enum item_status doubt = outcome->failed > 0 ? NOT_MET : NOT_CHECKED;
    if (outcome->failed > 0)
        item_settle(item, NOT_MET, "%zu passed, %zu failed (%s)", outcome->passed, outcome->failed,
                    buffer_text(&outcome->names));
    else if (outcome->passed > 0)
        item_settle(item, MET, "%zu passed", outcome->passed);
    if (outcome->lack)
        item_settle(item, doubt, "they need %.*s, which is not here", LONGEST_NAME, outcome->lack);
    else if (outcome->error)
        item_settle(item, doubt, "they cannot be built here: %.*s", 2 * LONGEST_NAME,
                    outcome->error);
    else if (!outcome->has_ended)
        item_settle(item, doubt, "they did not run to their end");
    else
        settle_coverage(item, coverage);
}

void check_own_tests(struct item *item, struct subject *subject)
{
    const struct build *build = subject->build;
    struct coverage coverage = coverage_of(subject);
    struct run_result run = {0};
    struct outcome outcome = {.has_ended = !build->language || !build->language->add_tester};
    char *request = text_format("%s\n", coverage.routine), *rest = NULL;
    if (!outcome.has_ended)
        tester_run(&build->bench, build->language, request, build->settings->seed | 1, &run);
    char *output = buffer_text(&run.output);
    for (size_t i = 0; i < run.output.length; i++)
        output[i] = (char)(output[i] ? output[i] : ' ');
    char *owner = text_format("\"%s\"", coverage.method ? coverage.method->owner : "");
    coverage.names_owner = strstr(output, owner) != NULL;
    free(owner);
    for (char *line = strtok_r(output, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        read_line(&outcome, &coverage, line);
    if (outcome.passed + outcome.failed > 0 || outcome.lack || !outcome.has_ended)
        settle(item, &outcome, &coverage);
    else if (may_have_tests(build->files))
        item_settle(item, NOT_CHECKED, "it may have tests, but none of a kind that can be run");
    else
        item_settle(item, NOT_MET, "it has no tests");
    for (size_t i = 0; i < MOST_OPEN_GAMES; i++) {
        buffer_free(&coverage.games[i].object);
        buffer_free(&coverage.games[i].last_player);
        match_free(&coverage.games[i].match);
    }
    buffer_free(&outcome.names);
    run_result_free(&run);
    free(request);
}
