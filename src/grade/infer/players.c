/* Finds an automated player that has its own chance: never a test, nor a scripted game. */
#include "grade/infer/infer.h"

#include "base/text.h"
#include "grade/execute/shown.h"
#include "grade/infer/reading.h"
#include "grade/infer/results.h"
#include "grade/submission/literals.h"
#include "grade/verify/claims.h"
#include "grade/verify/own_games.h"

enum { MOST_TRIED = 12, FIRST_GAMES = 4, LESSON_GAMES = 40, MOST_LESSONS = 4, LEAST_DRAWS = 3 };
enum { LEAST_MOVES = 4, STARTS_FOR_A_CLASS = 40 };
enum { TIME_LIMITS_FOR_A_SEARCH = 3 }; /* a simulation that is run by mistake may be a long one */

enum fitness { NO_PLAYER, ALWAYS_THE_SAME, PARTLY_READ, FULLY_READ };

struct search {
    struct prober prober;
    const char *class;     /* the lines for the game, once boards have been given up on */
    const char *class_key; /* of the game's class, or "" */
    const char *board;     /* a place that may be passed for the board */
    const char *best;
    enum fitness fitness;
    int tries_left;
    int64_t deadline_ms;     /* in the time that the submission has spent */
    bool replies_with_parts; /* the last call that was tried does */
    bool has_loop; /* a program seems to play by itself, though it may not have been read */
};

bool uses_chance(const struct build *build)
{
    struct buffer code = {0};
    if (!build->language)
        return true;
    put_bare_code(&code, build->files);
    bool uses = mentions(buffer_text(&code), TOPIC_CHANCE);
    buffer_free(&code);
    return uses;
}

static size_t count_draws(const struct own_games *games)
{
    size_t count = 0;
    for (size_t i = 0; i < games->count; i++)
        count += playthrough_status(&games->items[i].game) == STATUS_DRAW;
    return count;
}

/* Such a player is not excused by anything else that might be found. */
static bool breaks_a_rule(const struct own_games *games)
{
    for (size_t i = 0; i < games->count; i++)
        if (games->items[i].ruling.verdict == VERDICT_WA)
            return true;
    return false;
}

/* Its own finished games stand in for the check games. Draws are rare, so they are taken first. */
static struct games take_lesson(struct prober *prober, struct trial *trial,
                                const struct own_games *games)
{
    size_t most = prober->checks.count;
    struct playthrough *items = arena_allocate(&prober->arena, most, sizeof *items);
    trial->recordings = arena_allocate(&prober->arena, most, sizeof *trial->recordings);
    for (int wants_draws = 1; wants_draws >= 0; wants_draws--)
        FOR_EACH (const struct own_game, own, games)
            if (own_game_is_over(own) && own->ruling.verdict != VERDICT_WA &&
                (playthrough_status(&own->game) == STATUS_DRAW) == wants_draws &&
                trial->count < (wants_draws ? most / 4 : most)) {
                items[trial->count] = own->game;
                trial->recordings[trial->count++] = own->told;
            }
    return (struct games){items, trial->count};
}

/* "Nobody won" may be said of a draw, but "X won" may not, even beside "Draw". */
static void hold_to_named_wins(struct prober *prober, struct results *results)
{
    const struct trial *trial =
        trial_of(prober, FORMAT(prober, "%s%s", results->win_lines, results->winner_lines));
    const struct directive *winner = trial ? interface_find(&trial->interface, LINE_WINNER) : NULL;
    if (!winner || !winner->claims[0]->is_has || !strstr(results->win_lines, " has not "))
        return;
    const struct expr *place = winner->claims[0]->place, *a = winner->claims[0]->value,
                      *b = winner->claims[1]->value;
    if (mentions(a->text, TOPIC_WIN) && mentions(b->text, TOPIC_WIN))
        add_claim(results, &results->win_lines, "win",
                  FORMAT(prober, "%.*s has %s or %s", (int)place->source_length, place->source,
                         quoted(prober, a->text, strlen(a->text)),
                         quoted(prober, b->text, strlen(b->text))));
}

/* The lines for what it announces. */
static struct results learn_results(struct prober *prober, struct own_games *games)
{
    struct trial trial = {games->interface, games->plan, .count = 0};
    for (int i = 0; i < MOST_LESSONS && count_draws(games) < LEAST_DRAWS && !games->limits_met &&
                    !breaks_a_rule(games);
         i++)
        own_games_play(games, LESSON_GAMES);
    struct games lesson = take_lesson(prober, &trial, games);
    struct evidence evidence = evidence_of(prober, &trial, lesson);
    evidence.map = arena_allocate(&prober->arena, 1, sizeof *evidence.map);
    evidence.board_finding = games->has_drawing ? BOARD_FOUND : BOARD_ABSENT;
    memcpy(evidence.map->marks, games->drawing.marks, sizeof games->drawing.marks);
    struct results results = results_of(&evidence);
    if (results.tells_wins)
        add_winner_lines(&results, &evidence, (const char *[2]){NULL, NULL});
    else
        leave_unread(&results, "win", "nothing that it prints or returns tells a win");
    hold_to_named_wins(prober, &results);
    if (results.tells_wins && !results.tells_draws)
        leave_unread(&results, "draw", "nothing that it prints or returns tells a draw");
    return results;
}

/* The lines of a watched player are about its class, so they cannot hold its loop to its words. */
static const char *remark_on_loop(struct prober *prober, struct own_games *games)
{
    struct results results = learn_results(prober, games);
    const struct trial *trial = trial_of(prober, FORMAT(prober, "%s%s%s", results.win_lines,
                                                        results.winner_lines, results.draw_lines));
    struct plan plan = games->plan;
    bool agrees = true;
    plan.interface = trial ? &trial->interface : NULL;
    for (size_t i = 0; trial && i < games->count; i++) {
        struct recording told = games->items[i].told;
        told.plan = told.plan ? &plan : NULL;
        agrees &= !told.plan || !find_violation(&(struct verifier){0}, &told).meaning;
    }
    return agrees ? "" : "unread loop \"what its loop announces does not seem to fit its games\"\n";
}

static enum fitness fitness_of(const struct own_games *games)
{
    size_t moves = 0, played = 0, stopped = 0, ended = 0;
    FOR_EACH (const struct own_game, own, games) {
        moves += own->game.count;
        played += !verdict_is_limit(own->ruling.verdict);
        stopped += own->stops_early;
        ended += own_game_is_over(own);
    }
    if (stopped > 0 && ended == 0 && !breaks_a_rule(games)) /* it makes only part of a game */
        return NO_PLAYER;
    /* Short games may come of our guesses: of its arguments, or of how it spells a choice. */
    const struct directive *line = interface_player(&games->interface);
    size_t least = line->keyword == LINE_CHOOSES       ? LEAST_MOVES + 1
                   : line->value && line->value->items ? LEAST_MOVES
                                                       : 2;
    if (!games->has_drawing && (moves == 0 || moves < least * played))
        return NO_PLAYER;
    return own_games_variety(games, 2) > 1 ? FULLY_READ : ALWAYS_THE_SAME;
}

static bool runs_differently(const struct own_games *games)
{
    const struct own_game *first = games->items;
    for (const struct own_game *own = first; games->plan.program && own < first + games->count;
         own++)
        if (!own->waits && !own->seen.is_broken_off &&
            !values_equal(recording_printed(&own->seen, 0)->value,
                          recording_printed(&first->seen, 0)->value))
            return true;
    return false;
}

/* Is the reply a text or a list, which may hold boards? */
static bool replies_with_parts(const struct own_games *games)
{
    const struct json *reply =
        games->count > 0 ? recording_slot(&games->items->seen, 0, games->plan.count - 1)->value
                         : NULL;
    return json_is(reply, JSON_STRING) || json_is(reply, JSON_ARRAY);
}

static void try_text(struct search *search, const char *text)
{
    struct prober *prober = &search->prober;
    bool goes_on = search->fitness < FULLY_READ &&
                   prober->executor->build->account->budget.spent_ms < search->deadline_ms;
    const struct trial *trial = goes_on ? trial_of(prober, text) : NULL;
    struct own_games games;
    if (!trial)
        return;
    own_games_open(&games, prober->executor, &trial->interface, 0);
    own_games_play(&games, FIRST_GAMES);
    enum fitness fitness = fitness_of(&games);
    search->has_loop |= runs_differently(&games);
    search->replies_with_parts = replies_with_parts(&games);
    if (fitness == FULLY_READ && !games.limits_met) {
        own_games_close(&games);
        own_games_open(&games, prober->executor, &trial->interface, 0);
        own_games_play(&games, LESSON_GAMES);
        fitness = fitness_of(&games);
    }
    if (fitness == FULLY_READ && !search->class) {
        struct results results = learn_results(prober, &games);
        text = FORMAT(prober, "%s%s%s%s%s", text, results.win_lines, results.winner_lines,
                      results.draw_lines, results.unread_lines);
        fitness = *results.unread_lines && !breaks_a_rule(&games) ? PARTLY_READ : FULLY_READ;
    } else if (fitness == FULLY_READ && interface_find(&trial->interface, LINE_PLAYS)) {
        text = FORMAT(prober, "%s%s", text, remark_on_loop(prober, &games));
    } else if (search->class && search->has_loop) {
        text = FORMAT(prober, "%sunread loop \"the games that its program plays were not read\"\n",
                      text);
    } else if (!search->class) {
        text = FORMAT(prober, "%sunread win \"its games were all the same\"\n", text);
    }
    if (fitness > search->fitness) {
        search->fitness = fitness;
        search->best = text;
    }
    own_games_close(&games);
}

/* Beside a class: the game, its board or the player to move, where the parameter asks for one. */
static const char *argument_for(const struct search *search, struct builder *builder,
                                struct parameter parameter, bool chooses)
{
    const char *class_key = class_of(builder, parameter);
    if (class_key ? !strcmp(class_key, search->class_key) : !mentions(parameter.name, TOPIC_STATE))
        return class_key ? "game"
               : chooses && (mentions(parameter.name, TOPIC_PLAYER) ||
                             mentions(parameter.name, TOPIC_MARK))
                   ? "player"
               : strcmp(parameter.type, "any") == 0 && choose_whether(&builder->choices, 1, 0)
                   ? "game"
                   : build_value(builder, parameter, -1);
    return choose_whether(&builder->choices, 0, 0) ? search->board : "game";
}

static const char *spell_call(const struct search *search, struct builder *builder,
                              const struct routine *routine, bool chooses)
{
    const char *arguments = routine && routine->required <= MOST_PARAMETERS ? "" : NULL;
    if (routine && !search->class)
        return build_call(builder, routine, -1);
    for (int i = 0; arguments && i < routine->required; i++) {
        const char *value = argument_for(search, builder, routine_parameter(routine, i), chooses);
        arguments = value ? SPELL(builder, "%s%s%s", arguments, i > 0 ? ", " : "", value) : NULL;
    }
    return arguments ? SPELL(builder, "%s(%s)", callee(builder, routine), arguments) : NULL;
}

static void try_call(struct search *search, const char *players, const char *call, bool chooses)
{
    struct prober *prober = &search->prober;
    const char *line = FORMAT(prober, "%s%s %s\n", players, chooses ? "chooses" : "plays", call);
    search->tries_left--;
    if (search->class) {
        try_text(search, FORMAT(prober, "%s%s", search->class, line));
        return;
    }
    try_text(search, FORMAT(prober, "%sboard printed\n", line));
    if (search->fitness < PARTLY_READ && search->replies_with_parts)
        try_text(search, FORMAT(prober, "%sboard reply\n", line));
}

/* In its likeliest two spellings. */
static void try_routine(struct search *search, const struct routine *routine, bool chooses)
{
    struct builder builder = {&search->prober, .nesting = 0};
    bool needs_object = routine->kind == ROUTINE_METHOD &&
                        !(search->class && !strcmp(routine->owner, search->class_key));
    for (int left = search->class ? 2 : 1; left > 0 && choices_next(&builder.choices);) {
        builder.terms = (struct terms){0};
        const char *object = needs_object
                                 ? spell_call(search, &builder,
                                              choose_constructor(&builder, routine->owner), chooses)
                                 : "";
        const char *call = object ? spell_call(search, &builder, routine, chooses) : NULL;
        const char *const *players = builder.terms.objects;
        if (!call || !choices_are_new(&builder.choices))
            continue;
        try_call(search,
                 players[0] ? SPELL(&builder, "players %s, %s\n", players[0], players[1]) : "",
                 SPELL(&builder, "%s%s%s", object, *object ? "." : "", call), chooses);
        left--;
    }
    arena_free(&builder.arena);
}

/* From 0, for the likeliest. */
static int rank_of(const struct routine *routine, bool chooses)
{
    if (chooses)
        return mentions(routine->key, TOPIC_CHANCE) || mentions(routine->owner, TOPIC_CHANCE) ? 0
               : mentions(routine->key, TOPIC_COMPUTER) || mentions(routine->owner, TOPIC_COMPUTER)
                   ? 1
                   : 2;
    return routine->required == 0 && routine->kind != ROUTINE_CONSTRUCTOR ? 0
           : mentions(routine->key, TOPIC_WHOLE_GAME)                     ? 1
                                                                          : 2;
}

/* Whatever plays a game is usually defined after what it uses. */
static void try_routines(struct search *search, int rank, bool chooses)
{
    struct prober *prober = &search->prober;
    const struct facts *facts = prober->facts;
    search->tries_left = prober->executor->build->settings->as_program ? 0 : MOST_TRIED >> rank;
    for (size_t i = facts->routine_count; i-- > 0 && search->tries_left > 0;) {
        const struct routine *routine = &facts->routines[i];
        if (rank_of(routine, chooses) == rank && routine_is_offered(routine) &&
            routine_is_wanted(prober, routine) && !routine->is_getter &&
            !mentions(routine->key, TOPIC_TEST) && !mentions(routine->owner, TOPIC_TEST) &&
            !(chooses && (routine->returns_nothing || routine->kind == ROUTINE_CONSTRUCTOR)))
            try_routine(search, routine, chooses);
    }
}

static void try_programs(struct search *search)
{
    struct prober *prober = &search->prober;
    const struct build_env *env = &prober->executor->build->bench.env;
    for (size_t i = 0; i < LESSER(env->program_count, MOST_TRIED); i++) {
        const char *name = env->programs[i].name;
        const char *text = name ? quoted(prober, name, strlen(name)) : "";
        if (text && (!prober->entry_name || (name && !strcmp(name, prober->entry_name))))
            try_call(search, FORMAT(prober, "program %s\n", text), "", false);
    }
}

/* Sets the lines for the game's class, unless it has none that can be read. */
static void find_class(struct search *search, const struct interface *given)
{
    struct prober *prober = &search->prober;
    const char *wanted = prober->entry_name, *obstacle;
    if (!given || interface_shape(given) != SHAPE_CLASS) {
        prober->entry_name = NULL;
        struct reading reading = read_classes(prober, &obstacle);
        const struct trial *trial =
            reading.is_understood ? trial_of(prober, reading_text(prober, &reading)) : NULL;
        prober->entry_name = wanted;
        if (!trial)
            return;
        given = &trial->interface;
        search->board =
            reading.evidence.board_field ? reading.evidence.board_field->place : search->board;
    }
    const struct directive *new = interface_find(given, LINE_NEW);
    struct buffer text = {0};
    put_interface(&text, given);
    search->class = arena_take(&prober->arena, &text);
    search->class_key = new &&new->value->kind == EXPR_CALL ? new->value->text : "";
}

static void set_deadline(struct search *search)
{
    const struct build *build = search->prober.executor->build;
    search->deadline_ms =
        build->account->budget.spent_ms + TIME_LIMITS_FOR_A_SEARCH * build_time_limit(build);
}

bool infer_player(struct interface *interface, const struct build *build, const struct facts *facts,
                  const struct exam *exam, const struct interface *class)
{
    struct executor executor = executor_of(build);
    struct search search = {{&executor, exam, exam->selection.setup.game, facts,
                             build->settings->entry_name, .newest = NULL},
                            .board = "board"};
    struct fault fault;
    prober_open(&search.prober);
    begin_probing(&search.prober, STARTS_FOR_A_CLASS);
    set_deadline(&search);
    for (int rank = 0; rank <= 2; rank++) {
        try_routines(&search, rank, false);
        if (rank == 0)
            try_programs(&search);
    }
    if (search.fitness < PARTLY_READ && build_has_driver(build))
        find_class(&search, class);
    set_deadline(&search);
    for (int chooses = !search.class || !build->language->watches; search.class && chooses <= 1;
         chooses++)
        for (int rank = 0; rank <= 2; rank++)
            try_routines(&search, rank, chooses);
    bool is_found = (search.fitness > ALWAYS_THE_SAME || (search.best && uses_chance(build))) &&
                    interface_parse(interface, search.best, strlen(search.best), &fault);
    prober_close(&search.prober);
    executor_stop(&executor);
    return is_found;
}
