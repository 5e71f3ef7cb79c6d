/* The lines of an interface file. */
#include "base/text.h"
#include "games/registry.h"
#include "grade/interface/parser.h"

enum { MOST_NODES_A_LINE = 400, DIRECTION_COUNT = 4 };

#define ASPECTS "win winner draw board bad-attempts out-of-turn loop other-games turns"

/* What follows a keyword, and its option if it has one. */
enum form {
    NOTHING,
    ACTION,
    ANY_ACTION,
    VALUES,
    DATA,
    TEXT,
    ANY_TEXT,
    GUARD,
    PLACE,
    CLAIM,
    CLAIMS
};

static const struct syntax {
    const char *name;
    enum form form;
    bool repeats;
    const char *options;
} syntaxes[KEYWORD_COUNT] = {
    [LINE_NEW] = {"new", .form = ACTION},
    [LINE_PLAYERS] = {"players", .form = VALUES},
    [LINE_DIRECTIONS] = {"directions", .form = VALUES},
    [LINE_FIRST] = {"first", .form = ACTION, .repeats = true},
    [LINE_PROGRAM] = {"program", .form = ANY_TEXT},
    [LINE_ARGUMENT] = {"argument", .form = DATA, .repeats = true},
    [LINE_ANSWER] = {"answer", .form = DATA, .repeats = true},
    [LINE_VALID] = {"valid", .form = GUARD, .repeats = true},
    [LINE_MOVE] = {"move", .form = ACTION},
    [LINE_DIRECTED] = {NULL, .form = ACTION},
    [LINE_MOVES] = {"moves", .form = DATA},
    [LINE_TYPE] = {"type", .form = DATA, .repeats = true},
    [LINE_PAUSE] = {"pause", .form = DATA, .repeats = true, .options = "taken outside move"},
    [LINE_RETRY] = {"retry", .form = NOTHING, .options = "move line start"},
    [LINE_THEN] = {"then", .form = ACTION, .repeats = true},
    [LINE_WIN] = {"win", .form = CLAIM, .repeats = true},
    [LINE_WINNER] = {"winner", .form = CLAIMS, .repeats = true},
    [LINE_DRAW] = {"draw", .form = CLAIM, .repeats = true},
    [LINE_OVER] = {"over", .form = CLAIM, .repeats = true},
    [LINE_BOARD] = {"board", .form = PLACE, .repeats = true},
    [LINE_LOG] = {"log", .form = PLACE, .repeats = true},
    [LINE_ANSWERS] = {"answers", .form = PLACE},
    [LINE_EACH] = {"each", .form = PLACE},
    [LINE_PLAYS] = {"plays", .form = ANY_ACTION},
    [LINE_CHOOSES] = {"chooses", .form = ACTION},
    [LINE_UNREAD] = {"unread", .form = TEXT, .repeats = true, .options = ASPECTS},
    [LINE_SKIP] = {"skip", .form = TEXT, .repeats = true, .options = ASPECTS},
    [LINE_NOTE] = {"note", .form = TEXT, .repeats = true},
};

static bool parse_option(struct parser *parser, const char *options, int *option)
{
    struct arena *arena = &parser->interface->arena;
    for (const char *word = options; *word; word += *word == ' ', ++*option) {
        size_t length = strcspn(word, " ");
        if (parser_accept_word(parser, arena_copy(arena, word, length)))
            return true;
        word += length;
    }
    return parser_expected(parser, arena_format(arena, "one of: %s", options));
}

/* The judge holds `reply` and `printed`, so it can look into them but not call on them. */
static struct expr *check_place(struct parser *parser, struct expr *place)
{
    if (place && place->is_data)
        return parser_fail(parser, place->source,
                           "this is the judge's own value, not a place; for a field of that name "
                           "write game.%.*s",
                           (int)place->source_length, place->source);
    if (place && place->subject && expr_root(place)->kind == EXPR_PRINTED)
        return parser_fail(parser, place->source, "`printed` is a text, with no fields or items");
    bool is_held =
        expr_contains(place, EXPR_REPLY, NULL) || expr_contains(place, EXPR_PRINTED, NULL);
    for (const struct expr *step = place; is_held && step && step->kind < EXPR_REPLY;
         step = step->subject)
        if (step->kind != EXPR_GET && !(step->kind == EXPR_ITEM && step->items->is_data))
            return parser_fail(parser, place->source,
                               "only fields and items of a reply can be read; to call on it, "
                               "write `move result = ...` and use result");
    return place;
}

static struct expr *check_unheld(struct parser *parser, struct expr *value)
{
    if (!value)
        return NULL;
    if (expr_contains(value, EXPR_REPLY, NULL) || expr_contains(value, EXPR_PRINTED, NULL))
        return parser_fail(parser, value->source, "`reply` and `printed` are places, not values");
    return value;
}

/* The solution's own values are evaluated once for each player, and not at each move. */
static bool changes_in_play(const struct expr *value)
{
    return expr_has_term(value, TERM_ROW) || expr_has_term(value, TERM_COL) ||
           expr_has_term(value, TERM_SQUARE) || expr_has_term(value, TERM_DIRECTION) ||
           expr_has_term(value, TERM_VALUE) || expr_has_term(value, TERM_MOVES);
}

static struct test *check_test(struct parser *parser, struct test *test)
{
    const struct expr *value = test->value;
    if (test->is_has && (!value->is_data || (value->kind == EXPR_TEXT && !*value->text)))
        return parser_fail(parser, value->source, "`has` takes some text in quotes");
    if (!value->is_data && changes_in_play(value))
        return parser_fail(parser, value->source,
                           "the solution's own values are worked out before any move is made");
    return test;
}

/* A bare value repeats the place and the verb of `previous`. */
static struct test *parse_test(struct parser *parser, const struct test *previous)
{
    struct test *test = arena_allocate(&parser->interface->arena, 1, sizeof *test);
    struct expr *first = parse_value(parser);
    test->is_has = first && parser_accept_word(parser, "has");
    if (first && (test->is_has || parser_accept_word(parser, "is"))) {
        test->is_negated = parser_accept_word(parser, "not");
        test->place = check_place(parser, first);
        test->value = check_unheld(parser, parse_value(parser));
    } else if (previous && !previous->is_negated) {
        *test = (struct test){previous->place, check_unheld(parser, first), previous->is_has, false,
                              NULL};
    }
    return test->place && test->value ? check_test(parser, test)
                                      : parser_expected(parser, "`is` or `has`");
}

static const struct test *parse_claim(struct parser *parser, const struct test *previous)
{
    struct test *first = parse_test(parser, previous);
    for (struct test *last = first; last && parser_accept_word(parser, "or");) {
        struct test *next = parse_test(parser, last);
        last->next = next;
        last = next;
    }
    return first;
}

static void parse_claims(struct parser *parser, struct directive *line)
{
    if (line->keyword != LINE_WINNER && parser_accept_word(parser, "never"))
        return;
    line->claims[0] = parse_claim(parser, NULL);
    if (line->keyword != LINE_WINNER || !line->claims[0])
        return;
    if (parser_accept(parser, ','))
        line->claims[1] = parse_claim(parser, line->claims[0]);
    else
        parser_expected(parser, "a comma, and then what names player 2");
}

static const struct expr *parse_values(struct parser *parser, int count)
{
    struct expr *value = check_unheld(parser, parse_value(parser));
    if (!value || count == 1)
        return value;
    if (!parser_accept(parser, ','))
        return parser_expected(parser, "a comma, and another value");
    value->next = parse_values(parser, count - 1);
    return value->next ? value : NULL;
}

/* The option says which answer lets the move be made. */
static void parse_guard(struct parser *parser, struct directive *line)
{
    line->value = parse_values(parser, 1);
    line->option = true;
    if (line->value && parser_accept_word(parser, "is") && !parser_accept_word(parser, "true")) {
        line->option = false;
        if (!parser_accept_word(parser, "false"))
            parser_expected(parser, "true or false");
    }
}

static void parse_rest(struct parser *parser, enum form form, struct directive *line)
{
    if (form == ACTION || (form == ANY_ACTION && !parser_is_at_end(parser)))
        line->value = check_unheld(parser, parse_action(parser));
    else if (form == VALUES)
        line->value = parse_values(parser, line->keyword == LINE_PLAYERS ? 2 : DIRECTION_COUNT);
    else if (form == DATA)
        line->value = parse_values(parser, 1);
    else if (form == TEXT || (form == ANY_TEXT && !parser_is_at_end(parser)))
        line->value = parse_plain_text(parser);
    else if (form == GUARD)
        parse_guard(parser, line);
    else if (form == PLACE)
        line->value = check_place(parser, parse_value(parser));
    else if (form == CLAIM || form == CLAIMS)
        parse_claims(parser, line);
    bool is_step = form == ACTION && line->keyword != LINE_NEW;
    if (is_step && line->value && line->value->kind != EXPR_SET &&
        !expr_contains(line->value, EXPR_CALL, NULL))
        parser_fail(parser, line->value->source, "this calls nothing; a call ends in brackets");
    if (form == DATA && line->value && !line->value->is_data)
        parser_fail(parser, line->value->source,
                    "only numbers, texts in quotes and the move's names fit here");
}

static bool parse_keyword(struct parser *parser, struct directive *line)
{
    const char *start = parser->at, *near = NULL;
    char *word = arena_copy(&parser->interface->arena, start, strcspn(start, " "));
    for (; line->keyword < KEYWORD_COUNT; line->keyword++) {
        const char *name = syntaxes[line->keyword].name;
        line->head = name = name ? name : parser->interface->game->directed_verb;
        if (name && same_word(word, name)) {
            parser->at += strlen(word);
            return true;
        }
        int distance = name ? typo_distance(word, name) : -1;
        if (distance >= 0 && (!near || distance < typo_distance(word, near)))
            near = name;
    }
    return near ? parser_fail(parser, start, "no line starts with '%s'; did you mean %s?", word,
                              near)
                : parser_fail(parser, start, "no line starts with '%s'", word);
}

static struct directive *parse_line(struct parser *parser)
{
    struct arena *arena = &parser->interface->arena;
    struct directive *line = arena_allocate(arena, 1, sizeof *line);
    line->number = parser->line_number;
    line->stands_alone = parser_accept_word(parser, "also") && !parser_is_at_end(parser);
    if (!parse_keyword(parser, line))
        return NULL;
    const struct syntax *syntax = &syntaxes[line->keyword];
    if (line->stands_alone && syntax->form < CLAIM)
        return parser_fail(parser, parser->line, "`also` goes before win, winner, draw or over");
    if (!syntax->repeats && interface_find(parser->interface, line->keyword))
        return parser_fail(parser, parser->line, "a second `%s` line", line->head);
    const char *rest = parser->at + strspn(parser->at, " ");
    parser->knows_move = line->keyword >= LINE_VALID;
    parser->nodes_left = MOST_NODES_A_LINE;
    if (!syntax->options || parse_option(parser, syntax->options, &line->option))
        parse_rest(parser, syntax->form, line);
    if (parser->fault->code || !parser_is_at_end(parser))
        return parser_expected(parser, "the end of the line");
    while (parser->at > rest && parser->at[-1] == ' ')
        parser->at--;
    line->rest = arena_copy(arena, rest, (size_t)(parser->at - rest));
    line->head = line->stands_alone ? arena_format(arena, "also %s", line->head) : line->head;
    return line;
}

/* Makes `text` the line in hand, with spaces for blanks of any kind. */
static bool take_line(struct parser *parser, const char *text, size_t length)
{
    char *line = arena_allocate(&parser->interface->arena, length + 1, 1), *end = line;
    parser->line = parser->at = line;
    parser->line_number++;
    for (size_t i = 0, size; i < length; i += size) {
        uint32_t c = 0;
        size = utf8_decode(text + i, length - i, &c);
        bool is_blank = c == '\t' || c == '\r' || c == 0xA0 || c == 0xFEFF;
        if (size == 0 || (!is_blank && (c < ' ' || (c >= 0x7F && c < 0xA0))))
            return parser_fail(parser, end, "a control character, or bytes that are not text");
        end = utf8_encode(end, is_blank ? ' ' : c);
    }
    return true;
}

/* Whether the lines after `part NAME` are for this game. */
static bool parse_part(struct parser *parser)
{
    const struct game *game = parser->interface->game;
    size_t length = parser_is_at_end(parser) ? 0 : strcspn(parser->at, " #");
    const struct game_name *name =
        registry_find(arena_copy(&parser->interface->arena, parser->at, length));
    if (!name)
        return parser_expected(parser, "the name of a game");
    parser->at += length;
    if (!parser_is_at_end(parser))
        return parser_expected(parser, "the end of the line");
    int index;
    return name->setup.game == game || name == registry_whole_of(game, &index);
}

static bool is_definition(struct parser *parser)
{
    const char *word = arena_copy(&parser->interface->arena, parser->at, strcspn(parser->at, " "));
    return same_word(word, syntaxes[LINE_PLAYERS].name) ||
           same_word(word, syntaxes[LINE_DIRECTIONS].name);
}

/* Any line may use the players and the directions, so a first pass reads only those. */
static bool parse_pass(struct parser *parser, const char *text, size_t length, bool is_first)
{
    const struct directive **link = &parser->interface->lines;
    bool is_ours = true;
    int count = parser->line_number = 0;
    for (size_t start = 0, end; start < length && !parser->fault->code; start = end + 1) {
        const char *newline = memchr(text + start, '\n', length - start);
        end = newline ? (size_t)(newline - text) : length;
        if (!take_line(parser, text + start, end - start) || parser_is_at_end(parser))
            continue;
        if (parser_accept_word(parser, "part")) {
            is_ours = parse_part(parser);
        } else if (is_ours && ++count > MOST_DIRECTIVES) {
            parser_fail(parser, parser->line, "more than %d lines", MOST_DIRECTIVES);
        } else if (is_ours && (!is_first || is_definition(parser))) {
            struct directive *line = parse_line(parser);
            link = (*link = line) ? &line->next : link;
        }
    }
    return !parser->fault->code;
}

static const struct expr *default_directions(struct parser *parser)
{
    const char *text = parser->interface->game->directions;
    parser->nodes_left = MOST_NODES_A_LINE;
    return text && take_line(parser, text, strlen(text)) ? parse_values(parser, DIRECTION_COUNT)
                                                         : NULL;
}

bool interface_parse(struct interface *interface, const char *text, size_t length,
                     struct fault *fault)
{
    struct fault unreported = {0};
    struct parser parser = {.interface = interface, .fault = &unreported};
    *fault = (struct fault){0};
    if (length > LARGEST_INTERFACE)
        return fault_set(fault, CODE_BAD_INPUT, (struct place){0},
                         "an interface has at most %d KiB", LARGEST_INTERFACE >> 10);
    parse_pass(&parser, text, length, true);
    const struct directive *players = interface_find(interface, LINE_PLAYERS);
    const struct directive *directions = interface_find(interface, LINE_DIRECTIONS);
    parser.fault = fault;
    parser.players = players ? players->value : NULL;
    parser.directions = directions ? directions->value : default_directions(&parser);
    interface->lines = NULL;
    return parse_pass(&parser, text, length, false);
}
