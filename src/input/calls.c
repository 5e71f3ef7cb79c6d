/* The practice sites' form: ["TicTacToe", "move", ...] above [[3], [0, 0, 1], ...]. */
#include <inttypes.h>

#include "input/grammar.h"
#include "input/syntax/object.h"

/* No move starts with three letters. */
bool token_starts_calls(struct reader *reader, const struct token *token)
{
    struct source *source = &reader->lexer.source;
    if (token->kind != TOKEN_OPEN || token->text[0] != '[')
        return false;
    size_t quote = source_span(source, 0, WHITE_SPACE);
    bool is_name = source_peek(source, quote) == '"' || source_peek(source, quote) == '\'';
    for (size_t i = 1; is_name && i <= 3; i++)
        is_name = is_letter((char)source_peek(source, quote + i));
    return is_name;
}

static void take_line_ends(struct reader *reader)
{
    while (peek_token(reader)->kind == TOKEN_NEWLINE)
        take_token(reader);
}

static bool take_opener(struct reader *reader, const char *wanted)
{
    take_line_ends(reader);
    return reader->token.kind == TOKEN_OPEN ? take_token(reader) : refuse_token(reader, wanted);
}

/* The class, then one method again and again: any other could undo or reset. */
static bool read_names(struct reader *reader)
{
    const struct token *token = &reader->token;
    char method[MAX_TOKEN + 1];
    for (uint64_t count = 0; take_line_ends(reader), token->kind != TOKEN_CLOSE; count++) {
        if (token->kind != TOKEN_WORD || token->suffix)
            return refuse_token(reader, "the name of a call");
        if (count > 1 && strcmp(token->text, method) != 0)
            return refuse(reader, token->place,
                          "'%.40s' is another call than '%.40s'; keep only the moves", token->text,
                          method);
        stpcpy(method, token->text);
        reader->layout.call_count = count;
        if (!take_token(reader))
            return false;
    }
    return take_token(reader);
}

/* A class of a fixed size is built with no numbers. Its own outrank those of -g. */
static bool read_constructor(struct reader *reader)
{
    const struct selection *preset = reader->options.preset;
    int wanted = preset->setup.game->param_count;
    reader->header.setup = preset->setup;
    if (!take_opener(reader, "the calls' arguments, in brackets") ||
        !take_opener(reader, "the constructor's arguments, in brackets"))
        return false;
    take_line_ends(reader);
    for (int given = reader->token.kind == TOKEN_CLOSE ? preset->given : 0; given < wanted;
         take_line_ends(reader))
        if (!take_param(reader, &given))
            return false;
    if (reader->token.kind != TOKEN_CLOSE)
        return refuse(reader, reader->token.place,
                      "too many numbers for the header '%s'; is -g the right game?",
                      current_header_form(reader).text);
    return take_token(reader) && check_params(reader);
}

bool begin_calls(struct reader *reader)
{
    struct place place = reader->token.place;
    reader->header.line = place.line;
    reader->layout = (struct layout){.notation = NOTATION_CALLS, .may_have_end_line = true};
    if (!reader->options.preset)
        refuse(reader, place, "a list of calls does not say which game; name it with -g");
    else if (take_token(reader))
        return read_names(reader) && read_constructor(reader);
    drop_token(reader); /* or recovery would start again at this very bracket */
    return false;
}

bool end_calls(struct reader *reader)
{
    const struct layout *layout = &reader->layout;
    return layout->move_count == layout->call_count ||
           refuse(reader, reader->token.place,
                  "%" PRIu64 " call%s of the move, but arguments for %" PRIu64, layout->call_count,
                  plural(layout->call_count), layout->move_count);
}

/* An explanation is code, so a line of it may well start with a game's name: "TicTacToe game". */
static bool ends_explanation(struct reader *reader, const struct token *token)
{
    if (token->game_name)
        return token->ends_line || !is_letter((char)lexer_peek(&reader->lexer));
    return token->kind == TOKEN_END || token->kind == TOKEN_UNREADABLE ||
           token_starts_example(reader, token) || token_starts_calls(reader, token) ||
           token_starts_record(reader, token);
}

bool skip_output_of_calls(struct reader *reader)
{
    const struct token *token = peek_token(reader);
    if (reader->layout.call_count == 0 || !token_is(token, "output", token->suffix))
        return false;
    while (!ends_explanation(reader, peek_token(reader)))
        skip_line(reader);
    return true;
}
