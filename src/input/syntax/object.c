/* Reads a character at a time. A value that is not wanted is only searched for its end. */
#include "input/syntax/object.h"

#include <stdlib.h>

#include "base/json.h"

static bool is_quote(int c)
{
    return c == '"' || c == '\'';
}

static bool is_opener(int c)
{
    return c == '[' || c == '{' || c == '(';
}

static bool is_closer(int c)
{
    return c == ']' || c == '}' || c == ')';
}

bool comes_to_key(struct source *source, size_t offset, char key[MAX_TOKEN + 1])
{
    offset = source_span(source, offset, WHITE_SPACE);
    int quote = source_peek(source, offset), c;
    if (!is_quote(quote) && !is_letter((char)quote) && quote != '_')
        return false;
    offset += is_quote(quote);
    size_t length = 0;
    for (; length < MAX_TOKEN && (c = source_peek(source, offset)) > 0 && c != '\n'; offset++) {
        if (is_quote(quote) ? c == quote : !is_letter((char)c) && !is_digit(c) && c != '_')
            break;
        key[length++] = (char)c;
    }
    key[length] = '\0';
    return source_peek(source, source_span(source, offset + is_quote(quote), WHITE_SPACE)) == ':';
}

static void skip_white(struct lexer *lexer)
{
    for (int c; (c = lexer_peek(lexer)) == ' ' || c == '\t' || c == '\n';)
        lexer_advance(lexer);
}

/* `expected` is what should have come next. */
static bool refuse_character(struct lexer *lexer, const char *expected)
{
    int c = lexer_peek(lexer);
    if (c == SOURCE_END && lexer->source.error)
        return lexer_refuse_unreadable(lexer);
    return lexer_refuse(lexer, lexer->place, "expected %s%s", expected,
                        c == SOURCE_END ? ", but the input ends"
                        : c == '\n'     ? ", but the line ends"
                        : c == '\0'     ? ", not a NUL byte"
                                        : " here");
}

static void unescape(struct value *value)
{
    char *quoted = text_format("\"%s\"", value->text);
    struct json_document document = {0};
    const struct json *string = json_parse(&document, quoted, strlen(quoted));
    if (json_is(string, JSON_STRING)) /* no escape is shorter than what it stands for */
        value->length = (size_t)(stpcpy(value->text, string->text) - value->text);
    json_document_free(&document);
    free(quoted);
}

/* `value` may be NULL. */
static bool read_string(struct lexer *lexer, struct value *value)
{
    char quote = lexer_advance(lexer);
    for (bool escaped = false;;) {
        int c = lexer_peek(lexer);
        if (c <= 0 || c == '\n')
            return refuse_character(lexer, "a closing quote");
        lexer_advance(lexer);
        if (c == quote && !escaped)
            return true;
        escaped = c == '\\' && !escaped;
        if (value)
            value_append(value, (char)c);
    }
}

static bool ends_scalar(int c)
{
    return c <= ' ' || c == ',' || c == ';' || c == ':' || c == '#' || is_opener(c) ||
           is_closer(c) || is_quote(c);
}

static bool read_scalar(struct lexer *lexer, struct value *value, const char *expected)
{
    lexer->line_is_fresh = false;
    value->is_quoted = is_quote(lexer_peek(lexer));
    if (value->is_quoted && !read_string(lexer, value))
        return false;
    if (value->is_quoted && strchr(value->text, '\\'))
        unescape(value);
    while (!value->is_quoted && !ends_scalar(lexer_peek(lexer)))
        value_append(value, lexer_advance(lexer));
    if (value->is_quoted || value->length == 0)
        return value->is_quoted || refuse_character(lexer, expected);
    if (same_word(value->text, "null") || same_word(value->text, "none"))
        value_start(value, value->name, value->place);
    return true;
}

/* A '{' that starts a line with no comma before it is the next record, after one cut short. */
static bool skip_nested(struct lexer *lexer)
{
    struct place start = lexer->place;
    int last = ',';
    for (uint64_t depth = 0;;) {
        int c = lexer_peek(lexer);
        if (c == '\0' || (c == SOURCE_END && lexer->source.error))
            return refuse_character(lexer, "a closing bracket");
        if (c == SOURCE_END || (c == '{' && lexer->place.column == 1 && !strchr(",:[", last)))
            return lexer_refuse(lexer, start, "this bracket is never closed");
        if (c == '#')
            lexer_skip_line(lexer);
        else if (!is_quote(c))
            lexer_advance(lexer);
        else if (!read_string(lexer, NULL))
            return false;
        last = c > ' ' ? c : last;
        depth += is_opener(c);
        if (is_closer(c) && --depth == 0)
            return true;
    }
}

static bool read_value(struct lexer *lexer, const char *name, struct fields *fields)
{
    struct value value;
    value_start(&value, name, lexer->place);
    bool is_nested = is_opener(lexer_peek(lexer));
    if (is_nested ? !skip_nested(lexer) : !read_scalar(lexer, &value, "a value"))
        return false;
    if (is_nested)
        value.flaw = "must be one value, not a list or an object";
    if (name)
        fields_add(fields, &value);
    return true;
}

/* Leaves the key's known name in `name`, or NULL, and stops at its value. */
static bool read_key(struct lexer *lexer, const char **name)
{
    struct value key;
    value_start(&key, NULL, lexer->place);
    if (!read_scalar(lexer, &key, "a key or '}'"))
        return false;
    skip_white(lexer);
    if (lexer_peek(lexer) != ':')
        return refuse_character(lexer, "':'");
    lexer_advance(lexer);
    skip_white(lexer);
    *name = known_name(key.text);
    return true;
}

/* At a list of the header's numbers, or an object of them. */
static bool read_params(struct lexer *lexer, struct fields *fields)
{
    static const char *const positions[MAX_PARAMS + 1] = {"0", "1", "2", "3"};
    bool has_keys = lexer_advance(lexer) == '{';
    for (int i = 0; lexer_skip_space(lexer), !is_closer(lexer_peek(lexer)); i += i < MAX_PARAMS) {
        const char *name = positions[i];
        if ((has_keys && !read_key(lexer, &name)) ||
            !read_value(lexer, has_keys && !(name && registry_param(name)) ? NULL : name, fields))
            return false;
    }
    lexer_advance(lexer);
    return true;
}

static bool pass_moves(struct lexer *lexer, struct bookmark *moves)
{
    if (moves && moves->offset)
        return lexer_refuse(lexer, lexer->place, "a second list of moves; a record is one game");
    if (moves)
        *moves = lexer_bookmark(lexer);
    return skip_nested(lexer);
}

bool read_members(struct lexer *lexer, struct fields *fields, struct bookmark *moves)
{
    while (lexer_skip_space(lexer), lexer_peek(lexer) != '}') {
        const char *name = NULL;
        if (!read_key(lexer, &name))
            return false;
        bool is_nested = is_opener(lexer_peek(lexer)), is_read;
        if (same_name(name, NAME_MOVES) && is_nested)
            is_read = pass_moves(lexer, moves);
        else if (same_name(name, NAME_PARAMS))
            is_read = is_nested ? read_params(lexer, fields) : read_value(lexer, "0", fields);
        else
            is_read = read_value(lexer, name, fields);
        if (!is_read)
            return false;
    }
    return true;
}

bool read_rest_of_object(struct lexer *lexer, struct fields *fields, struct bookmark *moves)
{
    if (!read_members(lexer, fields, moves))
        return false;
    lexer_advance(lexer);
    lexer->line_is_fresh = false;
    return true;
}

bool read_object(struct lexer *lexer, struct fields *fields, struct bookmark *moves)
{
    fields_start(fields, lexer->place);
    *moves = (struct bookmark){0};
    lexer_advance(lexer);
    return read_rest_of_object(lexer, fields, moves);
}
