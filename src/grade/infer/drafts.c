/*
 * What a call is given is spelt as letters: r a row, c a column, s a square's number, t a pair,
 * m a map, w a cell as text, v the move as the game writes it, p the player, d a direction,
 * g the game, and b its board.
 */
#include "grade/infer/drafts.h"

#include "base/text.h"
#include "grade/infer/vocabulary.h"

enum { MOST_WAYS_TO_ASK = 10, MOST_RUNS_FOR_A_NEW_LINE = 200 };
enum { MISNAMED = 2 }; /* the cost of giving a parameter what its name does not ask for */

struct speller {
    struct builder builder;
    const char *letters; /* still to be given */
    const char *board;
    bool is_move;
};

/* A row, a column or a square, counted as the draft counts cells. */
static const char *counted(struct builder *builder, const char *term)
{
    if (builder->terms.base == BASE_UNSETTLED)
        builder->terms.base = choose(&builder->choices, 2) ? FROM_ONE : FROM_ZERO;
    return builder->terms.base == FROM_ZERO ? term : SPELL(builder, "%s + 1", term);
}

static const char *spell_members(struct builder *builder, const char *type,
                                 const struct json *members, const char *term)
{
    const char *list = "";
    JSON_FOR_EACH (member, members)
        list = SPELL(builder, "%s%s%s.%s", list, *list ? ", " : "", strchr(type, ':') + 1,
                     member->text);
    return SPELL(builder, "[%s][%s]", list, term);
}

static const char *spell_number(struct builder *builder, struct parameter parameter,
                                enum topic topic)
{
    const struct json *members = members_of(builder, parameter.type);
    struct size size = board_size(&builder->prober->checks.items->script.setup);
    const char *term = topic == TOPIC_ROW ? "row" : topic == TOPIC_COL ? "col" : "square";
    int count = topic == TOPIC_ROW   ? size.rows
                : topic == TOPIC_COL ? size.cols
                                     : size.rows * size.cols;
    for (enum topic other = TOPIC_ROW; other <= TOPIC_NAME && !mentions(parameter.name, topic);
         other++)
        pay(&builder->choices,
            other != TOPIC_SQUARE && mentions(parameter.name, other) ? MISNAMED : 0);
    if (members)
        return members->count == (uint32_t)count
                   ? spell_members(builder, parameter.type, members, term)
                   : NULL;
    if (topic == TOPIC_ROW && builder->prober->game->coordinate_count == 1 &&
        choose(&builder->choices, 2))
        term = "rows - 1 - row";
    return is_among(parameter.type, " any int ") ? counted(builder, term) : NULL;
}

static const char *spell_cell_text(struct builder *builder)
{
    const char *row = counted(builder, "row"), *col = counted(builder, "col");
    if (builder->prober->game->coordinate_count == 1)
        return SPELL(builder, "\"{%s}\"", col);
    switch (choose(&builder->choices, 6)) {
    case 0:
        return SPELL(builder, "\"{%s}\"", counted(builder, "square"));
    case 1:
        return SPELL(builder, "\"{%s},{%s}\"", row, col);
    case 2:
        return SPELL(builder, "\"{%s} {%s}\"", row, col);
    case 3:
        return SPELL(builder, "\"{%s}{%s}\"", row, col);
    default:
        return SPELL(builder, "\"{'%c' + col}{%s}\"", "aA"[choose(&builder->choices, 2)], row);
    }
}

static const char *spell_player(struct speller *speller, struct parameter parameter)
{
    struct builder *builder = &speller->builder;
    struct terms *terms = &builder->terms;
    const char *class_key = class_of(builder, parameter);
    for (enum topic topic = TOPIC_ROW; topic <= TOPIC_SQUARE; topic++)
        pay(&builder->choices, mentions(parameter.name, topic) ? MISNAMED : 0);
    bool is_object = terms->objects[0] || (class_key && speller->is_move);
    bool is_mark = mentions(parameter.name, TOPIC_MARK);
    if (is_object && is_untyped(parameter.type))
        is_object =
            choose_whether(&builder->choices, terms->objects[0] && !is_mark ? 3 : 1, is_mark);
    else if (!class_key)
        is_object = false;
    if (is_object)
        return choose_player_objects(builder, class_key) ? "player" : NULL;
    if (!choose_marks(builder, parameter.type))
        return NULL;
    terms->are_marks_passed |= speller->is_move && !terms->objects[0];
    return terms->are_marks_passed
               ? "player"
               : SPELL(builder, "[%s, %s][turn]", terms->marks[0], terms->marks[1]);
}

static const char *member_like(struct builder *builder, const char *key, const struct json *members,
                               int way)
{
    JSON_FOR_EACH (member, members)
        for (size_t i = 0; direction_names[i][0]; i++)
            if (same_word(member->text, direction_names[i][way]))
                return SPELL(builder, "%s.%s", key, member->text);
    return "null";
}

/* The fact of an enum that has four members, or NULL. */
static const struct json *choose_enum_of_four(struct builder *builder)
{
    const struct json *fact;
    for (size_t i = 0; (fact = facts_find(builder->prober->facts, "enum", i)); i++) {
        const struct json *members = json_member(fact, "members");
        if (json_is(members, JSON_ARRAY) && members->count == 4 &&
            choose_whether(&builder->choices, 0, 0))
            return fact;
    }
    return NULL;
}

static const char *spell_direction(struct builder *builder, struct parameter parameter)
{
    const struct json *fact = is_untyped(parameter.type) ? choose_enum_of_four(builder) : NULL;
    const char *type = fact ? SPELL(builder, "enum:%s", json_text(fact, "key")) : parameter.type;
    const struct json *members = fact ? json_member(fact, "members") : members_of(builder, type);
    int count = 0;
    while (direction_names[count][0])
        count++;
    int spelling = members ? 0 : choose(&builder->choices, count);
    const char *list = "";
    for (int way = 0; way < 4; way++)
        list = SPELL(builder, "%s%s%s", list, way > 0 ? ", " : "",
                     members ? member_like(builder, strchr(type, ':') + 1, members, way)
                             : SPELL(builder, "\"%s\"", direction_names[spelling][way]));
    builder->terms.directions = list;
    return members || is_among(type, " any text char ") ? "direction" : NULL;
}

/* The letters that give a cell in one value: t, m, v and w. */
static const char *spell_whole_cell(struct builder *builder, char letter,
                                    struct parameter parameter)
{
    static const char *const keys[][2] = {{"row", "col"}, {"x", "y"}, {"row", "column"}};
    if (mentions(parameter.name, TOPIC_ROW) || mentions(parameter.name, TOPIC_PLAYER))
        pay(&builder->choices, MISNAMED);
    if (letter == 'v' || letter == 'w')
        return !is_among(parameter.type, " any text ") ? NULL
               : letter == 'v'                         ? "value"
                                                       : spell_cell_text(builder);
    const char *row = counted(builder, "row"), *col = counted(builder, "col");
    if (letter == 't')
        return is_among(parameter.type, " any [int] [any] ") ? SPELL(builder, "(%s, %s)", row, col)
                                                             : NULL;
    const char *const *key = keys[choose(&builder->choices, COUNT_OF(keys))];
    return is_untyped(parameter.type) ? SPELL(builder, "{%s: %s, %s: %s}", key[0], row, key[1], col)
                                      : NULL;
}

static const char *spell_letter(struct speller *speller, char letter, struct parameter parameter)
{
    struct builder *builder = &speller->builder;
    switch (letter) {
    case 'r':
        return spell_number(builder, parameter, TOPIC_ROW);
    case 'c':
        return spell_number(builder, parameter, TOPIC_COL);
    case 's':
        return spell_number(builder, parameter, TOPIC_SQUARE);
    case 'p':
        return spell_player(speller, parameter);
    case 'd':
        return spell_direction(builder, parameter);
    case 'g':
    case 'b':
        pay(&builder->choices, mentions(parameter.name, TOPIC_STATE) ? 0 : MISNAMED);
        if (is_among(parameter.type, " int bool char "))
            return NULL;
        return letter == 'g' ? "game" : speller->board;
    default:
        return spell_whole_cell(builder, letter, parameter);
    }
}

static const char *spell_arguments(struct speller *speller, const struct routine *routine);

/* An object that holds some of the letters, such as a move or a position; or NULL. */
static const struct routine *choose_holder(struct speller *speller, struct parameter parameter,
                                           bool has_too_many)
{
    struct builder *builder = &speller->builder;
    const char *class_key = class_of(builder, parameter);
    bool is_declared = starts_with(parameter.type, "class:"), is_player = *speller->letters == 'p';
    if (strchr("gb", *speller->letters) || builder->nesting == 2 ||
        (!is_declared && !has_too_many) ||
        (is_player && (!has_too_many || choose_whether(&builder->choices, 0, 0))))
        return NULL;
    if (class_key)
        return choose_constructor(builder, class_key);
    ROUTINE_FOR_EACH (routine, builder->prober->facts)
        if (routine->kind == ROUTINE_CONSTRUCTOR && routine->count > 1 &&
            is_untyped(parameter.type) && routine_is_offered(routine) &&
            choose_whether(&builder->choices, 0, 2))
            return routine;
    return NULL;
}

static const char *spell_argument(struct speller *speller, const struct routine *routine, int index)
{
    struct builder *builder = &speller->builder;
    struct parameter parameter = routine_parameter(routine, index);
    if (!*speller->letters)
        return speller->is_move && pay(&builder->choices, 4) ? build_value(builder, parameter, -1)
                                                             : NULL;
    const struct routine *holder =
        choose_holder(speller, parameter, (int)strlen(speller->letters) > routine->count - index);
    if (!holder)
        return spell_letter(speller, *speller->letters++, parameter);
    builder->nesting++;
    const char *arguments = spell_arguments(speller, holder);
    builder->nesting--;
    return arguments && *arguments ? SPELL(builder, "%s(%s)", holder->key, arguments) : NULL;
}

static const char *spell_arguments(struct speller *speller, const struct routine *routine)
{
    const char *list = "";
    for (int i = 0;
         list && (i < routine->required || (*speller->letters && routine_accepts(routine, i + 1)));
         i++) {
        const char *argument = i < MOST_PARAMETERS ? spell_argument(speller, routine, i) : NULL;
        list = argument && pay(&speller->builder.choices, 0)
                   ? SPELL(&speller->builder, "%s%s%s", list, i > 0 ? ", " : "", argument)
                   : NULL;
    }
    return list;
}

/* The player may come first, last or not at all. */
static const char *spell_call(struct speller *speller, const struct routine *routine,
                              const char *state, const char *cell)
{
    struct builder *builder = &speller->builder;
    enum { NO_PLAYER, PLAYER_LAST, PLAYER_FIRST };
    int place = choose(&builder->choices, *cell ? 3 : 2);
    speller->letters = SPELL(builder, "%s%s%s%s", state, place == PLAYER_FIRST ? "p" : "", cell,
                             place == PLAYER_LAST ? "p" : "");
    const char *arguments = spell_arguments(speller, routine);
    if (!arguments || *speller->letters)
        return NULL;
    return routine->is_getter ? routine->key
                              : SPELL(builder, "%s(%s)", callee(builder, routine), arguments);
}

static const char *choose_cell(struct builder *builder)
{
    static const struct {
        const char *letters;
        int cost;
    } cells[] = {{"rc", 0}, {"s", 0}, {"t", 1}, {"cr", 1}, {"m", 2}, {"w", 2}};
    const struct game *game = builder->prober->game;
    if (game->format_move && choose_whether(&builder->choices, 0, 0))
        return "v";
    if (game->coordinate_count < 2)
        return choose_whether(&builder->choices, 0, 2) ? "w" : "c";
    int index = choose(&builder->choices, COUNT_OF(cells));
    /* Swapped on a square board, a game is still a game, so nothing would show the mistake. */
    bool is_swapped = strcmp(cells[index].letters, "cr") == 0 && game->param_count < 2;
    pay(&builder->choices, cells[index].cost + 2 * is_swapped);
    return cells[index].letters;
}

/* Another routine that is called on the same thing, or NULL. Those about `topic` cost less. */
static const struct routine *choose_sibling(struct builder *builder, const struct routine *routine,
                                            int least_count, enum topic topic)
{
    ROUTINE_FOR_EACH (other, builder->prober->facts)
        if (other != routine && other->kind == routine->kind &&
            !strcmp(other->owner, routine->owner) && routine_is_offered(other) &&
            !other->is_getter && other->count >= least_count &&
            choose_whether(&builder->choices, 0, !mentions(other->key, topic)))
            return other;
    return NULL;
}

/* A call for each player, or one that starts the game, or both. */
static const char *spell_set_up(struct builder *builder, const struct routine *routine)
{
    const struct routine *adder = choose_sibling(builder, routine, 1, TOPIC_PLAYER);
    const char *lines = "";
    struct builder before = *builder;
    for (int player = 0; adder && lines && player < 2; player++) {
        builder->terms = before.terms;
        builder->choices.depth = before.choices.depth;
        builder->choices.cost = before.choices.cost;
        const char *call = build_call(builder, adder, player);
        lines = call ? SPELL(builder, "%sfirst %s\n", lines, call) : NULL;
    }
    const struct routine *starter = lines ? choose_sibling(builder, routine, 0, TOPIC_START) : NULL;
    const char *call = starter && starter != adder ? build_call(builder, starter, -1) : NULL;
    return call ? SPELL(builder, "%sfirst %s\n", lines, call) : adder && !starter ? lines : NULL;
}

/* A function may return the next state, and a method of an immutable class the next object. */
static bool choose_to_carry_state(struct builder *builder, const struct draft_lines *draft)
{
    const struct routine *routine = draft->routine;
    if (routine->kind == ROUTINE_FUNCTION)
        return draft->maker && choose_whether(&builder->choices, 0, 0);
    bool returns_its_class = !strcmp(routine->returns, SPELL(builder, "class:%s", routine->owner));
    return (returns_its_class || is_untyped(routine->returns)) &&
           choose_whether(&builder->choices, 0, returns_its_class ? 1 : 4);
}

static const char *spell_moves(struct speller *speller, struct draft_lines *draft)
{
    struct builder *builder = &speller->builder;
    const char *verb = builder->prober->game->directed_verb;
    const char *state = draft->maker && draft->routine->kind == ROUTINE_FUNCTION ? "g" : "";
    const char *carry = choose_to_carry_state(builder, draft) ? "game = " : "";
    const char *call =
        spell_call(speller, draft->routine, state, draft->cell = choose_cell(builder));
    if (!call || !verb || *draft->cell == 'v')
        return call ? SPELL(builder, "move %s%s\n", carry, call) : NULL;
    const struct routine *other = choose_sibling(builder, draft->routine, 2, TOPIC_MOVE);
    const char *directed =
        other ? spell_call(speller, other, state, SPELL(builder, "%sd", draft->cell)) : NULL;
    if (!directed)
        return NULL;
    const char *directions = builder->terms.directions;
    bool is_usual = strcmp(directions, builder->prober->game->directions) == 0;
    return SPELL(builder, "%smove %s%s\n%s %s%s\n",
                 is_usual ? "" : SPELL(builder, "directions %s\n", directions), carry, call, verb,
                 carry, directed);
}

static const char *spell_game(struct speller *speller, struct draft_lines *draft, bool sets_up)
{
    struct builder *builder = &speller->builder;
    const struct terms *terms = &builder->terms;
    const char *made = draft->maker ? build_call(builder, draft->maker, -1) : "";
    if (!made)
        return NULL;
    const char *set_up = sets_up ? spell_set_up(builder, draft->routine) : "";
    const char *moves = set_up ? spell_moves(speller, draft) : NULL;
    if (!moves || lacks_numbers(builder))
        return NULL;
    const char *const *players = players_of(terms);
    bool has_players =
        terms->objects[0] ||
        (terms->are_marks_passed && (strcmp(players[0], "1") != 0 || strcmp(players[1], "2") != 0));
    return SPELL(builder, "%s%s%s%s", *made ? SPELL(builder, "new %s\n", made) : "",
                 has_players ? SPELL(builder, "players %s, %s\n", players[0], players[1]) : "",
                 set_up, moves);
}

/* Ends a run of the choices, and keeps what it made, if that is new. */
static void end_run(struct builder *builder, struct drafts *drafts, struct draft_lines draft)
{
    bool is_new = draft.text && choices_are_new(&builder->choices);
    for (size_t i = 0; is_new && i < drafts->count; i++)
        is_new = strcmp(drafts->items[i].text, draft.text) != 0;
    if (is_new) {
        struct terms *terms = &draft.terms;
        const char **texts[] = {&draft.text,       &terms->marks[0],   &terms->marks[1],
                                &terms->mark_type, &terms->objects[0], &terms->objects[1],
                                &terms->directions};
        *terms = builder->terms;
        draft.cost = builder->choices.cost;
        for (size_t i = 0; i < COUNT_OF(texts); i++)
            if (*texts[i]) /* out of the run's arena */
                *texts[i] = FORMAT(builder->prober, "%s", *texts[i]);
        drafts->items[drafts->count++] = draft;
    }
    arena_free(&builder->arena);
}

static struct drafts room_for(struct prober *prober, size_t most)
{
    return (struct drafts){arena_allocate(&prober->arena, most, sizeof(struct draft_lines)), 0};
}

struct drafts draft_moves(struct prober *prober, const struct routine *maker,
                          const struct routine *routine, bool sets_up, size_t most)
{
    struct speller speller = {{prober, .nesting = 0}, .is_move = true};
    struct drafts drafts = room_for(prober, most);
    while (drafts.count < most && choices_next(&speller.builder.choices)) {
        struct draft_lines draft = {maker, routine, .cost = 0};
        speller.builder.terms = (struct terms){0};
        draft.text = spell_game(&speller, &draft, sets_up);
        end_run(&speller.builder, &drafts, draft);
    }
    return drafts;
}

static const char *spell_query(struct speller *speller, const struct draft_lines *move,
                               struct query query)
{
    struct builder *builder = &speller->builder;
    const char *states[] = {"", "g", "b"};
    const char *state = states[choose(&builder->choices, query.board ? 3 : 2)];
    const char *cell = query.is_guard || choose_whether(&builder->choices, 0, 1) ? move->cell : "";
    if (*cell && choose_whether(&builder->choices, 0, 1))
        cell = strcmp(cell, "rc") == 0 ? "t" : "rc";
    if (*cell && *query.subject && choose_whether(&builder->choices, 0, 1))
        builder->terms.base = builder->terms.base == FROM_ONE ? FROM_ZERO : FROM_ONE;
    bool needs_state = query.routine->kind == ROUTINE_FUNCTION && move->maker;
    const char *call =
        *state || !needs_state ? spell_call(speller, query.routine, state, cell) : NULL;
    if (call && query.routine->is_getter && !*query.subject && !is_free_name(call))
        query.subject = "game.";
    return call ? SPELL(builder, "%s%s", query.subject, call) : NULL;
}

struct drafts draft_queries(struct prober *prober, const struct draft_lines *move,
                            struct query query)
{
    struct speller speller = {{prober, .nesting = 0}, .board = query.board};
    struct drafts drafts = room_for(prober, MOST_WAYS_TO_ASK);
    struct choices *choices = &speller.builder.choices;
    /* One that can be asked plainly is not asked in stranger ways too. */
    while (drafts.count < MOST_WAYS_TO_ASK && choices_next(choices) &&
           (drafts.count == 0 || choices->bound <= drafts.items->cost + MISNAMED)) {
        speller.builder.terms = move->terms;
        struct draft_lines draft = {move->maker, query.routine, spell_query(&speller, move, query),
                                    .cost = 0};
        end_run(&speller.builder, &drafts, draft);
    }
    return drafts;
}

const char *draft_new_line(struct prober *prober, const struct routine *maker,
                           unsigned *numbers_used)
{
    struct builder builder = {prober, .nesting = 0};
    struct drafts drafts = room_for(prober, 1);
    while (drafts.count == 0 && builder.choices.runs < MOST_RUNS_FOR_A_NEW_LINE &&
           choices_next(&builder.choices)) {
        builder.terms = (struct terms){0};
        const char *call = build_call(&builder, maker, -1);
        end_run(&builder, &drafts,
                (struct draft_lines){.text = builder.terms.objects[0] ? NULL : call});
    }
    *numbers_used = drafts.items->terms.numbers_used;
    return drafts.count > 0 ? FORMAT(prober, "new %s\n", drafts.items->text) : NULL;
}
