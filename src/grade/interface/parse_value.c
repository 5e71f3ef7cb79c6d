#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "grade/interface/parser.h"

enum { LONGEST_QUOTED = 24 };

static const struct {
    const char *name;
    enum term term;
} terms[] = {{"n", TERM_ROWS},      {"rows", TERM_ROWS},     {"cols", TERM_COLS},
             {"k", TERM_K},         {"moves", TERM_MOVES},   {"row", TERM_ROW},
             {"col", TERM_COL},     {"square", TERM_SQUARE}, {"turn", TERM_TURN},
             {"value", TERM_VALUE}, {"player", TERM_TURN},   {"direction", TERM_DIRECTION}};

/* Each language's spelling, and then ours. */
static const char *const words[][2] = {{"null", "null"},  {"None", "null"}, {"nil", "null"},
                                       {"true", "true"},  {"True", "true"}, {"false", "false"},
                                       {"False", "false"}};

void *parser_fail(struct parser *parser, const char *where, const char *format, ...)
{
    struct place place = {(uint64_t)parser->line_number, 1};
    for (const char *c = parser->line; c < where; c++)
        place.column += !utf8_continues(*c);
    char message[sizeof parser->fault->message];
    va_list arguments;
    va_start(arguments, format);
    bool is_written = vsnprintf(message, sizeof message, format, arguments) >= 0;
    va_end(arguments);
    if (!parser->fault->code)
        fault_set(parser->fault, CODE_BAD_INPUT, place, "%s", is_written ? message : format);
    return NULL;
}

/* The quote that closes the one that `text` starts with, or NULL. Word processors curl them. */
static const char *closing_quote(const char *text)
{
    static const char *const quotes[][2] = {{"\"", "\""},         {"'", "'"},
                                            {"\u201c", "\u201d"}, {"\u201d", "\u201d"},
                                            {"\u201e", "\u201c"}, {"\u2018", "\u2019"}};
    for (size_t i = 0; i < COUNT_OF(quotes); i++)
        if (starts_with(text, quotes[i][0]))
            return quotes[i][1];
    return NULL;
}

/* Past ASCII, whatever a line may hold can be in a name, but for blanks and quotes. */
static size_t name_length(const char *text)
{
    for (size_t length = 0, size;; length += size) {
        const char *at = text + length;
        uint32_t c = 0;
        size = utf8_decode(at, strnlen(at, UTF8_LONGEST), &c);
        bool is_foreign = size > 0 && c > 0xA0 && c != 0xFEFF && !closing_quote(at);
        if (!is_foreign && !is_letter(*at) && *at != '_' && *at != '$' &&
            !(length > 0 && is_digit(*at)))
            return length;
    }
}

bool is_name(const char *text)
{
    return *text && name_length(text) == strlen(text);
}

bool is_free_name(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(terms); i++)
        if (strcmp(name, terms[i].name) == 0)
            return false;
    return !is_among(name, " game p1 p2 reply printed null none nil true false never not ");
}

bool parser_is_at_end(struct parser *parser)
{
    parser->at += strspn(parser->at, " ");
    return !*parser->at || *parser->at == '#';
}

void *parser_expected(struct parser *parser, const char *wanted)
{
    if (parser_is_at_end(parser))
        return parser_fail(parser, parser->at, "expected %s, but the line ends", wanted);
    return parser_fail(parser, parser->at, "expected %s, not '%.*s'", wanted,
                       (int)LESSER(strcspn(parser->at, " "), LONGEST_QUOTED), parser->at);
}

bool parser_accept(struct parser *parser, char c)
{
    bool is_there = !parser_is_at_end(parser) && *parser->at == c;
    parser->at += is_there;
    return is_there;
}

bool parser_accept_word(struct parser *parser, const char *word)
{
    size_t length = strlen(word);
    bool is_there = !parser_is_at_end(parser) && starts_with(parser->at, word) &&
                    !is_digit(parser->at[length]) && name_length(parser->at + length) == 0;
    parser->at += is_there ? length : 0;
    return is_there;
}

/* Completes a node that was written from `start` up to here. */
static struct expr *make(struct parser *parser, const char *start, struct expr node)
{
    if (parser->nodes_left-- <= 0)
        return parser_fail(parser, start, "too much on one line");
    struct expr *expr = arena_allocate(&parser->interface->arena, 1, sizeof *expr);
    *expr = node;
    expr->next = NULL;
    expr->source = start;
    expr->source_length = (size_t)(parser->at - start);
    while (expr->source_length > 0 && start[expr->source_length - 1] == ' ')
        expr->source_length--;
    expr->is_data = node.kind <= EXPR_TUPLE || (node.kind == EXPR_ITEM && node.subject->is_data);
    EXPR_FOR_EACH (item, node.items)
        expr->is_data &= item->is_data;
    return expr;
}

static const char *take_name(struct parser *parser)
{
    size_t length = parser_is_at_end(parser) ? 0 : name_length(parser->at);
    parser->at += length;
    return length ? arena_copy(&parser->interface->arena, parser->at - length, length) : NULL;
}

static struct expr *parse_data(struct parser *parser)
{
    struct expr *value = parse_value(parser);
    if (value && !value->is_data)
        return parser_fail(parser, value->source,
                           "only numbers, texts and the move's names fit here");
    return value;
}

/* Reads up to the quote that closes `opener` or, in a template, an opening brace. */
static struct expr *parse_characters(struct parser *parser, const char *opener, bool is_template)
{
    const char *start = parser->at, *closer = closing_quote(opener);
    struct buffer text = {0};
    for (; *parser->at && !starts_with(parser->at, closer) && !(is_template && *parser->at == '{');
         parser->at++) {
        bool is_escaped = *parser->at == '\\' && parser->at[1];
        char c = *(parser->at += is_escaped);
        put_char(&text, (char)(is_escaped && c == 'n' ? '\n' : is_escaped && c == 't' ? '\t' : c));
    }
    struct expr node = {EXPR_TEXT, .text = arena_take(&parser->interface->arena, &text)};
    return *parser->at ? make(parser, start, node)
                       : parser_fail(parser, opener, "this text has no closing quote");
}

static struct expr *parse_text(struct parser *parser, bool is_template)
{
    const char *start = parser->at;
    size_t quote_length = strlen(closing_quote(start));
    parser->at += quote_length;
    struct expr *first = parse_characters(parser, start, is_template);
    for (struct expr *last = first; last;) {
        if (*parser->at != '{') {
            parser->at += quote_length;
            return make(parser, start,
                        last == first ? *first : (struct expr){EXPR_TEMPLATE, .items = first});
        }
        parser->at++;
        struct expr *value = parse_data(parser);
        if (!value || !parser_accept(parser, '}'))
            return parser_expected(parser, "}");
        last->next = value;
        value->next = last = parse_characters(parser, start, is_template);
    }
    return NULL;
}

struct expr *parse_plain_text(struct parser *parser)
{
    if (parser_is_at_end(parser) || !closing_quote(parser->at))
        return parser_expected(parser, "a text in quotes");
    return parse_text(parser, false);
}

static struct expr *parse_number(struct parser *parser)
{
    const char *start = parser->at;
    char *end;
    int64_t number = strtoll(start, &end, 10);
    parser->at = end;
    if (end - start > MOST_DIGITS + (*start == '-') || (*end == '.' && is_digit(end[1])))
        return parser_fail(parser, start, "a number must be whole, with at most 9 digits");
    return make(parser, start, (struct expr){EXPR_NUMBER, .number = number});
}

static struct expr *parse_key(struct parser *parser)
{
    const char *start = parser->at, *name = take_name(parser);
    struct expr *key = name ? make(parser, start, (struct expr){EXPR_TEXT, .text = name})
                            : parse_plain_text(parser);
    return key && parser_accept(parser, ':') ? key : parser_expected(parser, "':'");
}

/* Reads up to the closing bracket, which may follow a comma. */
static bool parse_items(struct parser *parser, char closer, const struct expr **first)
{
    for (const struct expr **link = first; !parser_accept(parser, closer);) {
        struct expr *key = closer == '}' ? parse_key(parser) : NULL, *item = parse_value(parser);
        if (parser->fault->code || !item)
            return false;
        if (key)
            key->next = item;
        *link = key ? key : item;
        link = &item->next;
        if (!parser_accept(parser, ',') && *parser->at != closer)
            return parser_expected(parser, closer == ')'   ? "',' or ')'"
                                           : closer == ']' ? "',' or ']'"
                                                           : "',' or '}'");
    }
    return true;
}

static struct expr *parse_brackets(struct parser *parser)
{
    const char *start = parser->at++, *pair = strchr("[](){}", *start);
    struct expr node = {*start == '['   ? EXPR_LIST
                        : *start == '(' ? EXPR_TUPLE
                                        : EXPR_MAP,
                        .text = ""};
    if (!parse_items(parser, pair[1], &node.items))
        return NULL;
    const struct expr *only = node.items && !node.items->next ? node.items : NULL;
    const char *after = only ? only->source + only->source_length : "";
    bool only_groups = node.kind == EXPR_TUPLE && after[strspn(after, " ")] == ')';
    return make(parser, start, only && only_groups ? *only : node);
}

/* A player that the solution must build is kept in a variable. */
static struct expr *make_player(struct parser *parser, const char *start, int player)
{
    const struct expr *given = parser->players;
    if (!given)
        return make(parser, start, (struct expr){EXPR_NUMBER, .number = player});
    if (given->is_data && given->next->is_data)
        return make(parser, start, *(player == 1 ? given : given->next));
    return make(parser, start, (struct expr){EXPR_NAME, .text = player == 1 ? "p1" : "p2"});
}

/* `player` is short for [p1, p2][turn], and `direction` picks one of the directions likewise. */
static struct expr *make_choice(struct parser *parser, const char *start, const struct expr *index)
{
    struct expr list = {EXPR_LIST, .items = parser->directions};
    if (index->number == TERM_TURN) {
        struct expr *first = make_player(parser, start, 1);
        if (!first || !(first->next = make_player(parser, start, 2)))
            return NULL;
        list.items = first;
    }
    struct expr choice = {EXPR_ITEM, .subject = make(parser, start, list), .items = index};
    return choice.subject ? make(parser, start, choice) : NULL;
}

static struct expr *parse_term(struct parser *parser, const char *start, const char *name,
                               enum term term)
{
    const struct game *game = parser->interface->game;
    if (term >= TERM_ROW && !parser->knows_move)
        return parser_fail(parser, start, "there is no move yet, so no '%s'", name);
    if ((term == TERM_DIRECTION && !game->directed_verb) ||
        (term == TERM_VALUE && game->field_count > 1))
        return parser_fail(parser, start, "%s has no '%s'; write game.%s for the solution's own",
                           game->name, name, name);
    struct expr *expr = make(parser, start, (struct expr){EXPR_TERM, .number = term});
    bool is_choice = strcmp(name, "player") == 0 || (term == TERM_DIRECTION && parser->directions);
    return expr && is_choice ? make_choice(parser, start, expr) : expr;
}

static struct expr *parse_name(struct parser *parser)
{
    const char *start = parser->at, *name = take_name(parser);
    struct expr node = {EXPR_NAME, .text = name};
    if (!name)
        return parser_expected(parser, "a value");
    if (parser_accept(parser, '(')) {
        node.kind = EXPR_CALL;
        return parse_items(parser, ')', &node.items) ? make(parser, start, node) : NULL;
    }
    for (size_t i = 0; i < COUNT_OF(terms); i++)
        if (strcmp(name, terms[i].name) == 0)
            return parse_term(parser, start, name, terms[i].term);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strcmp(name, words[i][0]) == 0)
            node = (struct expr){EXPR_WORD, .text = words[i][1]};
    if (strcmp(name, "p1") == 0 || strcmp(name, "p2") == 0)
        return make_player(parser, start, name[1] - '0');
    node.kind = strcmp(name, "reply") == 0     ? EXPR_REPLY
                : strcmp(name, "printed") == 0 ? EXPR_PRINTED
                                               : node.kind;
    return make(parser, start, node);
}

static struct expr *parse_primary(struct parser *parser)
{
    char c = (char)(parser_is_at_end(parser) ? ' ' : *parser->at);
    return closing_quote(parser->at)                              ? parse_text(parser, true)
           : strchr("[({", c)                                     ? parse_brackets(parser)
           : is_digit(c) || (c == '-' && is_digit(parser->at[1])) ? parse_number(parser)
                                                                  : parse_name(parser);
}

/* After a dot. */
static struct expr *parse_member(struct parser *parser, const struct expr *subject)
{
    struct expr node = {EXPR_GET, .subject = subject, .text = take_name(parser)};
    if (!node.text)
        return parser_expected(parser, "a name");
    node.kind = parser_accept(parser, '(') ? EXPR_CALL : EXPR_GET;
    if (node.kind == EXPR_CALL && !parse_items(parser, ')', &node.items))
        return NULL;
    return make(parser, subject->source, node);
}

static struct expr *parse_path(struct parser *parser)
{
    struct expr *expr = parse_primary(parser);
    while (expr) {
        if (parser_accept(parser, '.')) {
            expr = parse_member(parser, expr);
        } else if (parser_accept(parser, '[')) {
            if (expr->kind <= EXPR_ARITHMETIC && expr->kind != EXPR_TEXT)
                return parser_fail(parser, expr->source, "only a list or a plain text has items");
            struct expr node = {EXPR_ITEM, .subject = expr, .items = parse_value(parser)};
            if (!node.items || !parser_accept(parser, ']'))
                return parser_expected(parser, "']'");
            expr = make(parser, expr->source, node);
        } else {
            break;
        }
    }
    return expr;
}

/* As far as can be told without a move. One character may be counted on from: 'a' + col. */
static bool is_operand(const struct expr *expr, bool may_be_letter)
{
    if (expr->kind == EXPR_TEXT)
        return may_be_letter && strlen(expr->text) == 1;
    return expr->is_data &&
           (expr->kind == EXPR_NUMBER || expr->kind == EXPR_ARITHMETIC || expr->kind == EXPR_ITEM ||
            (expr->kind == EXPR_TERM && expr->number != TERM_MOVES));
}

/* Sums, whose operands are products, whose operands are paths. */
static struct expr *parse_arithmetic(struct parser *parser, const char *operators)
{
    bool is_sum = *operators == '+';
    struct expr *left = is_sum ? parse_arithmetic(parser, "*") : parse_path(parser);
    while (left && !parser_is_at_end(parser) && strchr(operators, *parser->at)) {
        const char *operator= parser->at++;
        const struct expr *right = is_sum ? parse_arithmetic(parser, "*") : parse_path(parser);
        if (!right || !is_operand(left, is_sum) || !is_operand(right, false))
            return parser_fail(parser, operator,
                               "'%c' takes only numbers and the move's names; to join texts, write "
                               "as in \"{row},{col}\"",
                               *operator);
        left = make(
            parser, left->source,
            (struct expr){EXPR_ARITHMETIC, .number = *operator, .subject = left, .items = right});
    }
    return left;
}

struct expr *parse_value(struct parser *parser)
{
    if (parser->depth == DEEPEST_EXPR)
        return parser_fail(parser, parser->at, "nested more than %d deep", DEEPEST_EXPR);
    parser->depth++;
    struct expr *value = parse_arithmetic(parser, "+-");
    parser->depth--;
    return value;
}

struct expr *parse_action(struct parser *parser)
{
    struct expr *target = parse_value(parser);
    if (!target || !parser_accept(parser, '='))
        return target;
    if (target->kind != EXPR_NAME)
        return parser_fail(parser, target->source, "only a plain name of your own can be set");
    struct expr node = {EXPR_SET, .text = target->text, .subject = parse_value(parser)};
    return node.subject ? make(parser, target->source, node) : NULL;
}
