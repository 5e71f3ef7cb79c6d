#include "input/syntax/cursor.h"

#include <errno.h>
#include <inttypes.h>

void cursor_open(struct cursor *cursor, struct stream *stream)
{
    lexer_open(&cursor->lexer, stream);
    cursor->has_token = cursor->failure_is_told = false;
    cursor_forget(cursor);
}

void cursor_forget(struct cursor *cursor)
{
    cursor->previous = TOKEN_NEWLINE;
    cursor->commas = cursor->depth = cursor->lowest_depth = 0;
}

void cursor_drop(struct cursor *cursor)
{
    cursor->previous = cursor_peek(cursor)->kind;
    cursor->commas = 0;
    cursor->has_token = false;
}

void cursor_unpeek(struct cursor *cursor)
{
    lexer_return(&cursor->lexer, (struct bookmark){source_offset(&cursor->lexer.source) - 1,
                                                   cursor->token.place, cursor->token.starts_line});
    cursor->has_token = false;
}

bool cursor_refuse_unreadable(struct cursor *cursor)
{
    struct source *source = &cursor->lexer.source;
    cursor->failure_is_told = true;
    if (source->error == ENOMEM)
        return fault_set(&cursor->fault, CODE_TROUBLE, NOWHERE, "out of memory for a long record");
    return cursor_refuse(cursor, NOWHERE, "cannot read: %s", strerror(source->error));
}

void cursor_skip_line(struct cursor *cursor)
{
    if (cursor->has_token && cursor->token.kind == TOKEN_NEWLINE)
        cursor_drop(cursor);
    else
        lexer_skip_line(&cursor->lexer);
    cursor->has_token = false;
}

static char closer_of(char opener)
{
    return (char)(opener == '(' ? ')' : opener == '[' ? ']' : '}');
}

static bool open_bracket(struct cursor *cursor, const struct token *token)
{
    if (cursor->depth == MAX_DEPTH)
        return cursor_refuse(cursor, token->place, "brackets nest deeper than %d; use fewer",
                             MAX_DEPTH);
    cursor->open[cursor->depth].symbol = token->text[0];
    cursor->open[cursor->depth++].place = token->place;
    return true;
}

static bool close_bracket(struct cursor *cursor, const struct token *token)
{
    if (cursor->depth == 0)
        return cursor_refuse(cursor, token->place, "'%s' closes nothing; remove it, or open it",
                             token->text);
    char opener = cursor->open[cursor->depth - 1].symbol;
    struct place opened = cursor->open[cursor->depth - 1].place;
    if (token->text[0] != closer_of(opener))
        return cursor_refuse(cursor, token->place,
                             "'%s' does not match the '%c' at %" PRIu64 ":%" PRIu64 "; write '%c'",
                             token->text, opener, opened.line, opened.column, closer_of(opener));
    cursor->depth--;
    cursor->lowest_depth = LESSER(cursor->lowest_depth, cursor->depth);
    return true;
}

/* One comma may follow a value; none may start a line or a pair of brackets. */
static bool check_no_empty_field(struct cursor *cursor, const struct token *token)
{
    int allowed = cursor->previous == TOKEN_WORD || cursor->previous == TOKEN_CLOSE;
    return cursor->commas + token->gap.commas <= allowed ||
           cursor_refuse(cursor, token->place,
                         "an empty field comes before '%.40s'; fill it in, or remove its separator",
                         token->text);
}

static bool check(struct cursor *cursor, const struct token *token)
{
    switch (token->kind) {
    case TOKEN_WORD:
        return check_no_empty_field(cursor, token);
    case TOKEN_OPEN:
        return check_no_empty_field(cursor, token) && open_bracket(cursor, token);
    case TOKEN_CLOSE:
        return close_bracket(cursor, token);
    case TOKEN_NUL:
        return cursor_refuse(cursor, token->place,
                             "a NUL byte; save the file as UTF-8 text, or as UTF-16 with a "
                             "byte-order mark");
    case TOKEN_TOO_LONG:
        return cursor_refuse(cursor, token->place,
                             "a token is longer than %d bytes; put spaces or commas between values",
                             MAX_TOKEN);
    case TOKEN_ERROR_CELL:
        return cursor_refuse(
            cursor, token->place,
            "a spreadsheet's error value; fill in the cell, or for a comment put a "
            "space after the '#'");
    case TOKEN_UNREADABLE:
        return cursor_refuse_unreadable(cursor);
    default:
        return true;
    }
}

bool cursor_take(struct cursor *cursor)
{
    const struct token *token = cursor_peek(cursor);
    if (!check(cursor, token))
        return false;
    if (token->kind == TOKEN_NEWLINE && cursor->depth > 0) {
        cursor->commas = LESSER(cursor->commas + token->gap.commas, 2);
        cursor->has_token = false;
    } else {
        cursor_drop(cursor);
    }
    return true;
}

bool cursor_check_closed(struct cursor *cursor)
{
    if (cursor->depth == 0)
        return true;
    char opener = cursor->open[cursor->depth - 1].symbol;
    return cursor_refuse(cursor, cursor->open[cursor->depth - 1].place,
                         "this '%c' is never closed; add '%c' before the game ends", opener,
                         closer_of(opener));
}
