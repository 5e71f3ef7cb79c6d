/* Going on after a fault: at the next game, or at a terminal with the next line. */
#include "input/grammar.h"

/* A record that is indented further than the last one is part of that one. */
static bool resumes_at(struct reader *reader, const struct token *token)
{
    if (token->kind == TOKEN_END || token->kind == TOKEN_UNREADABLE ||
        token_starts_game(reader, token))
        return true;
    if (!token->starts_line)
        return false;
    if (reader->layout.notation == NOTATION_CALLS)
        return token_starts_calls(reader, token);
    return token->place.column <= reader->records.column && token_starts_record(reader, token);
}

static void skip_to_next_game(struct reader *reader)
{
    while (!resumes_at(reader, peek_token(reader)))
        skip_line(reader);
    if (reader->token.kind == TOKEN_OPEN && reader->token.text[0] == '{')
        unpeek_token(reader);
    else
        reader->records.array = NOWHERE;
}

/* Unless the fault was found only when the next line had begun. */
static void drop_line(struct reader *reader, uint64_t line)
{
    if ((reader->has_token ? reader->token.place : reader->lexer.place).line <= line &&
        !(reader->has_token && token_is_line_end(&reader->token))) {
        skip_line(reader);
        reader->lexer.gap_is_read = false;
    }
}

void reader_recover(struct reader *reader)
{
    enum notation notation = reader->layout.notation;
    reader->past_preamble = true;
    reader->columns.count = 0;
    reader->layout.past_same_header = NULL;
    forget_brackets(reader);
    if (reader->lexer.failure_is_told || (notation == NOTATION_RECORD && leave_record(reader)))
        return;
    if (notation >= NOTATION_TABLE)
        leave_rows(reader);
    else if (notation == NOTATION_TEXT && !reader->records.array.line &&
             (reader->options.each_line || reader->is_typed))
        drop_line(reader, UINT64_MAX);
    else
        skip_to_next_game(reader);
}

bool reader_resume(struct reader *reader, uint64_t line)
{
    struct layout *layout = &reader->layout;
    if (!reader->is_typed || reader->lexer.failure_is_told || reader->options.each_line ||
        layout->notation != NOTATION_TEXT)
        return false;
    if (reader->has_token && !token_starts_game(reader, &reader->token) &&
        !token_is_end_line(&reader->token))
        line = reader->token.place.line;
    drop_line(reader, line);
    forget_brackets(reader);
    layout->past_same_header = NULL;
    layout->list_depth = 0;
    layout->empty_pair = NOWHERE;
    layout->has_long_run = layout->is_closed = false;
    return true;
}
