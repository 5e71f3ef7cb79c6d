/* The grammar's view of the tokens: one of lookahead, with brackets and empty fields checked. */
#include <inttypes.h>

#include "input/grammar.h"

void forget_brackets(struct reader *reader)
{
    reader->previous = TOKEN_NEWLINE;
    reader->commas = reader->depth = reader->lowest_depth = 0;
}

void drop_token(struct reader *reader)
{
    reader->previous = peek_token(reader)->kind;
    reader->commas = 0;
    reader->has_token = false;
}

void unpeek_token(struct reader *reader)
{
    lexer_return(&reader->lexer, (struct bookmark){source_offset(&reader->lexer.source) - 1,
                                                   reader->token.place, reader->token.starts_line});
    reader->has_token = false;
}

void skip_line(struct reader *reader)
{
    if (reader->has_token && reader->token.kind == TOKEN_NEWLINE)
        drop_token(reader);
    else
        lexer_skip_line(&reader->lexer);
    reader->has_token = false;
}

static char closer_of(char opener)
{
    return (char)(opener == '(' ? ')' : opener == '[' ? ']' : '}');
}

static bool open_bracket(struct reader *reader, const struct token *token)
{
    if (reader->depth == MAX_DEPTH)
        return refuse(reader, token->place, "brackets nest deeper than %d; use fewer", MAX_DEPTH);
    reader->open[reader->depth++] = (struct bracket){token->text[0], token->place};
    return true;
}

static bool close_bracket(struct reader *reader, const struct token *token)
{
    if (reader->depth == 0)
        return refuse(reader, token->place, "'%s' closes nothing; remove it, or open it",
                      token->text);
    char opener = reader->open[reader->depth - 1].symbol;
    struct place opened = reader->open[reader->depth - 1].place;
    if (token->text[0] != closer_of(opener))
        return refuse(reader, token->place,
                      "'%s' does not match the '%c' at %" PRIu64 ":%" PRIu64 "; write '%c'",
                      token->text, opener, opened.line, opened.column, closer_of(opener));
    reader->depth--;
    reader->lowest_depth = LESSER(reader->lowest_depth, reader->depth);
    return true;
}

/* One comma may follow a value; none may start a line or a pair of brackets. */
static bool check_no_empty_field(struct reader *reader, const struct token *token)
{
    int allowed = reader->previous == TOKEN_WORD || reader->previous == TOKEN_CLOSE;
    return reader->commas + token->gap.commas <= allowed ||
           refuse(reader, token->place,
                  "an empty field comes before '%.40s'; fill it in, or remove its separator",
                  token->text);
}

static bool check(struct reader *reader, const struct token *token)
{
    switch (token->kind) {
    case TOKEN_WORD:
        return check_no_empty_field(reader, token);
    case TOKEN_OPEN:
        return check_no_empty_field(reader, token) && open_bracket(reader, token);
    case TOKEN_CLOSE:
        return close_bracket(reader, token);
    case TOKEN_NUL:
        return refuse(reader, token->place,
                      "a NUL byte; save the file as UTF-8 text, or as UTF-16 with a "
                      "byte-order mark");
    case TOKEN_TOO_LONG:
        return refuse(reader, token->place,
                      "a token is longer than %d bytes; put spaces or commas between values",
                      MAX_TOKEN);
    case TOKEN_ERROR_CELL:
        return refuse(reader, token->place,
                      "a spreadsheet's error value; fill in the cell, or for a comment put a "
                      "space after the '#'");
    case TOKEN_UNREADABLE:
        return lexer_refuse_unreadable(&reader->lexer);
    default:
        return true;
    }
}

bool take_token(struct reader *reader)
{
    const struct token *token = peek_token(reader);
    if (!check(reader, token))
        return false;
    if (token->kind == TOKEN_NEWLINE && reader->depth > 0) {
        reader->commas = LESSER(reader->commas + token->gap.commas, 2);
        reader->has_token = false;
    } else {
        drop_token(reader);
    }
    return true;
}

bool check_brackets_closed(struct reader *reader)
{
    if (reader->depth == 0)
        return true;
    char opener = reader->open[reader->depth - 1].symbol;
    return refuse(reader, reader->open[reader->depth - 1].place,
                  "this '%c' is never closed; add '%c' before the game ends", opener,
                  closer_of(opener));
}
