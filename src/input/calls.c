/* The practice sites' form: ["TicTacToe", "move", ...] above [[3], [0, 0, 1], ...]. */
#include <inttypes.h>

#include "input/grammar.h"
#include "input/syntax/object.h"

/* No move starts with three letters. */
bool token_starts_calls(struct reader *reader, const struct token *token)
{
    struct source *source = &reader->cursor.lexer.source;
    if (token->kind != TOKEN_OPEN || token->text[0] != '[')
        return false;
    size_t quote = past_white(source, 0);
    bool is_name = source_peek(source, quote) == '"' || source_peek(source, quote) == '\'';
    for (size_t i = 1; is_name && i <= 3; i++)
        is_name = is_letter((char)source_peek(source, quote + i));
    return is_name;
}

static void take_line_ends(struct cursor *cursor)
{
    while (cursor_peek(cursor)->kind == TOKEN_NEWLINE)
        cursor_take(cursor);
}

static bool take_opener(struct reader *reader, const char *wanted)
{
    take_line_ends(&reader->cursor);
    return reader->cursor.token.kind == TOKEN_OPEN ? cursor_take(&reader->cursor)
                                                   : refuse_token(reader, wanted);
}

/* The class, then one method again and again: any other could undo or reset. */
static bool read_names(struct reader *reader)
{
    struct cursor *cursor = &reader->cursor;
    const struct token *token = &cursor->token;
    char method[MAX_TOKEN + 1];
    for (uint64_t count = 0; take_line_ends(cursor), token->kind != TOKEN_CLOSE; count++) {
        if (token->kind != TOKEN_WORD || token->suffix)
            return refuse_token(reader, "the name of a call");
        if (count > 1 && strcmp(token->text, method) != 0)
            return cursor_refuse(cursor, token->place,
                                 "'%.40s' is another call than '%.40s'; keep only the moves",
                                 token->text, method);
        stpcpy(method, token->text);
        reader->layout.call_count = count;
        if (!cursor_take(cursor))
            return false;
    }
    return cursor_take(cursor);
}

/* A class of a fixed size is built with no numbers. Its own outrank those of -g. */
static bool read_constructor(struct reader *reader)
{
    struct cursor *cursor = &reader->cursor;
    const struct selection *preset = reader->options.preset;
    int wanted = preset->setup.game->param_count;
    reader->header.setup = preset->setup;
    if (!take_opener(reader, "the calls' arguments, in brackets") ||
        !take_opener(reader, "the constructor's arguments, in brackets"))
        return false;
    take_line_ends(cursor);
    for (int given = cursor->token.kind == TOKEN_CLOSE ? preset->given : 0; given < wanted;
         take_line_ends(cursor))
        if (!take_param(reader, &given))
            return false;
    if (cursor->token.kind != TOKEN_CLOSE)
        return cursor_refuse(cursor, cursor->token.place,
                             "too many numbers for the header '%s'; is -g the right game?",
                             current_header_form(reader).text);
    return cursor_take(cursor) && check_params(reader);
}

bool begin_calls(struct reader *reader)
{
    struct cursor *cursor = &reader->cursor;
    struct place place = cursor->token.place;
    reader->header.line = place.line;
    reader->layout = (struct layout){.notation = NOTATION_CALLS, .may_have_end_line = true};
    if (!reader->options.preset)
        cursor_refuse(cursor, place, "a list of calls does not say which game; name it with -g");
    else if (cursor_take(cursor))
        return read_names(reader) && read_constructor(reader);
    cursor_drop(cursor); /* or recovery would start again at this very bracket */
    return false;
}

bool end_calls(struct reader *reader)
{
    const struct layout *layout = &reader->layout;
    return layout->move_count == layout->call_count ||
           cursor_refuse(&reader->cursor, reader->cursor.token.place,
                         "%" PRIu64 " call%s of the move, but arguments for %" PRIu64,
                         layout->call_count, plural(layout->call_count), layout->move_count);
}

/* An explanation is code, so a line of it may well start with a game's name: "TicTacToe game". */
static bool ends_explanation(struct reader *reader, const struct token *token)
{
    if (token->game_name)
        return token->ends_line || !is_letter((char)lexer_peek(&reader->cursor.lexer));
    return token->kind == TOKEN_END || token->kind == TOKEN_UNREADABLE ||
           token_starts_example(reader, token) || token_starts_calls(reader, token) ||
           token_starts_record(reader, token);
}

bool skip_output_of_calls(struct reader *reader)
{
    struct cursor *cursor = &reader->cursor;
    const struct token *token = cursor_peek(cursor);
    if (reader->layout.call_count == 0 || !token_is(token, "output", token->suffix))
        return false;
    while (!ends_explanation(reader, cursor_peek(cursor)))
        cursor_skip_line(cursor);
    return true;
}
