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

size_t past_white(struct source *source, size_t offset)
{
    for (int c; offset < LONGEST_LOOK &&
                ((c = source_peek(source, offset)) == ' ' || c == '\t' || c == '\n');)
        offset++;
    return offset;
}

bool comes_to_key(struct source *source, size_t offset, char key[MAX_TOKEN + 1])
{
    offset = past_white(source, offset);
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
    return source_peek(source, past_white(source, offset + is_quote(quote))) == ':';
}

static void skip_white(struct lexer *lexer)
{
    for (int c; (c = lexer_peek(lexer)) == ' ' || c == '\t' || c == '\n';)
        lexer_advance(lexer);
}

/* `expected` is what should have come next. */
static bool refuse_character(struct cursor *cursor, const char *expected)
{
    struct lexer *lexer = &cursor->lexer;
    int c = lexer_peek(lexer);
    if (c == SOURCE_END && lexer->source.error)
        return cursor_refuse_unreadable(cursor);
    return cursor_refuse(cursor, lexer->place, "expected %s%s", expected,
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
static bool read_string(struct cursor *cursor, struct value *value)
{
    struct lexer *lexer = &cursor->lexer;
    char quote = lexer_advance(lexer);
    for (bool escaped = false;;) {
        int c = lexer_peek(lexer);
        if (c <= 0 || c == '\n')
            return refuse_character(cursor, "a closing quote");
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

static bool read_scalar(struct cursor *cursor, struct value *value, const char *expected)
{
    struct lexer *lexer = &cursor->lexer;
    lexer->line_is_fresh = false;
    value->is_quoted = is_quote(lexer_peek(lexer));
    if (value->is_quoted && !read_string(cursor, value))
        return false;
    if (value->is_quoted && strchr(value->text, '\\'))
        unescape(value);
    while (!value->is_quoted && !ends_scalar(lexer_peek(lexer)))
        value_append(value, lexer_advance(lexer));
    if (value->is_quoted || value->length == 0)
        return value->is_quoted || refuse_character(cursor, expected);
    if (same_word(value->text, "null") || same_word(value->text, "none"))
        value_start(value, value->name, value->place);
    return true;
}

/* A '{' that starts a line with no comma before it is the next record, after one cut short. */
bool skip_nested(struct cursor *cursor)
{
    struct lexer *lexer = &cursor->lexer;
    struct place start = lexer->place;
    int last = ',';
    for (uint64_t depth = 0;;) {
        int c = lexer_peek(lexer);
        if (c == '\0' || (c == SOURCE_END && lexer->source.error))
            return refuse_character(cursor, "a closing bracket");
        if (c == SOURCE_END || (c == '{' && lexer->place.column == 1 && !strchr(",:[", last)))
            return cursor_refuse(cursor, start, "this bracket is never closed");
        if (c == '#')
            lexer_skip_line(lexer);
        else if (!is_quote(c))
            lexer_advance(lexer);
        else if (!read_string(cursor, NULL))
            return false;
        last = c > ' ' ? c : last;
        depth += is_opener(c);
        if (is_closer(c) && --depth == 0)
            return true;
    }
}

static bool read_value(struct cursor *cursor, const char *name, struct fields *fields)
{
    struct value value;
    value_start(&value, name, cursor->lexer.place);
    bool is_nested = is_opener(lexer_peek(&cursor->lexer));
    if (is_nested ? !skip_nested(cursor) : !read_scalar(cursor, &value, "a value"))
        return false;
    if (is_nested)
        value.flaw = "must be one value, not a list or an object";
    if (name)
        fields_add(fields, &value);
    return true;
}

/* Leaves the key's known name in `name`, or NULL, and stops at its value. */
static bool read_key(struct cursor *cursor, const char **name)
{
    struct lexer *lexer = &cursor->lexer;
    struct value key;
    value_start(&key, NULL, lexer->place);
    if (!read_scalar(cursor, &key, "a key or '}'"))
        return false;
    skip_white(lexer);
    if (lexer_peek(lexer) != ':')
        return refuse_character(cursor, "':'");
    lexer_advance(lexer);
    skip_white(lexer);
    *name = known_name(key.text);
    return true;
}

/* At a list of the header's numbers, or an object of them. */
static bool read_params(struct cursor *cursor, struct fields *fields)
{
    static const char *const positions[MAX_PARAMS + 1] = {"0", "1", "2", "3"};
    struct lexer *lexer = &cursor->lexer;
    bool has_keys = lexer_advance(lexer) == '{';
    for (int i = 0; lexer_skip_space(lexer), !is_closer(lexer_peek(lexer)); i += i < MAX_PARAMS) {
        const char *name = positions[i];
        if ((has_keys && !read_key(cursor, &name)) ||
            !read_value(cursor, has_keys && !(name && registry_param(name)) ? NULL : name, fields))
            return false;
    }
    lexer_advance(lexer);
    return true;
}

enum object_stop read_members(struct cursor *cursor, struct fields *fields)
{
    struct lexer *lexer = &cursor->lexer;
    while (lexer_skip_space(lexer), lexer_peek(lexer) != '}') {
        const char *name = NULL;
        if (!read_key(cursor, &name))
            return OBJECT_BROKEN;
        bool is_moves = name && strcmp(name, NAME_MOVES) == 0;
        bool is_params = name && strcmp(name, NAME_PARAMS) == 0;
        bool is_nested = is_opener(lexer_peek(lexer));
        if (is_moves && is_nested)
            return OBJECT_AT_MOVES;
        if (is_params && is_nested ? !read_params(cursor, fields)
                                   : !read_value(cursor, is_params ? "0" : name, fields))
            return OBJECT_BROKEN;
    }
    return OBJECT_AT_END;
}

bool read_rest_of_object(struct cursor *cursor, struct fields *fields)
{
    enum object_stop stop = read_members(cursor, fields);
    if (stop == OBJECT_AT_MOVES)
        return cursor_refuse(cursor, cursor->lexer.place,
                             "a second list of moves; a record is one game");
    if (stop == OBJECT_BROKEN)
        return false;
    lexer_advance(&cursor->lexer);
    cursor->lexer.line_is_fresh = false;
    return true;
}

bool read_object(struct cursor *cursor, struct fields *fields, struct bookmark *moves)
{
    fields_start(fields, cursor->lexer.place);
    lexer_advance(&cursor->lexer);
    enum object_stop stop = read_members(cursor, fields);
    if (stop == OBJECT_AT_MOVES)
        *moves = lexer_bookmark(&cursor->lexer);
    return (stop == OBJECT_AT_END || (stop == OBJECT_AT_MOVES && skip_nested(cursor))) &&
           read_rest_of_object(cursor, fields);
}
