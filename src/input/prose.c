/* Lines that are neither headers nor moves: titles, column names, a pasted example's output. */
#include <stdio.h>

#include "input/grammar.h"

static bool drop_rest_of_line(struct reader *reader)
{
    for (; !token_is_line_end(peek_token(reader)); drop_token(reader))
        if (reader->token.kind == TOKEN_NUL || reader->token.kind == TOKEN_UNREADABLE)
            return take_token(reader);
    return true;
}

/* "Output:", "Expected Output:" or "Explanation:"; or "Example 2:", which comes between games. */
bool token_starts_commentary(struct reader *reader, const struct token *token)
{
    struct lexer *lexer = &reader->lexer;
    if (!reader->options.preset || !token->starts_line)
        return false;
    if (token_is(token, "example", 0))
        return (reader->past_preamble || reader->is_typed) && is_digit(lexer_peek(lexer));
    return token_is(token, "output", ':') || token_is(token, "explanation", ':') ||
           (token_is(token, "expected", 0) && lexer_comes_to(lexer, "output:"));
}

bool skip_commentary(struct reader *reader)
{
    if (!reader->token.suffix) /* a label of two words */
        drop_token(reader);
    const struct token *label = peek_token(reader);
    /* Answers or prose that run on to further lines could pass for moves. */
    if (!token_is(label, "output", ':') || label->ends_line ||
        reader->options.preset->setup.game->answer_kind == ANSWER_WINNER)
        reader->layout.is_closed = true;
    return drop_rest_of_line(reader);
}

static bool starts_with_letter(const struct token *token)
{
    size_t quote = token->text[0] == '"';
    uint32_t c;
    if (!utf8_decode(token->text + quote, token->length + 1 - quote, &c))
        return false;
    /* Outside ASCII: the alphabets, and the East Asian scripts. */
    return c < 0x80 ? is_letter((char)c) : (c >= 0xC0 && c < 0x2000) || (c >= 0x3040 && c < 0xD800);
}

static bool is_column_name(const struct token *token)
{
    return token->kind == TOKEN_WORD && !token->suffix && registry_field(token->text);
}

static bool fits_a_title(const struct token *token)
{
    return token->kind == TOKEN_WORD && token->suffix != '=' && !(token->quoted && token->suffix) &&
           !registry_has_move(token->text);
}

/* Reads words up to the line's end or one that no title holds. Were they all column names? */
static bool read_words(struct reader *reader, struct word_line *line)
{
    const struct token *token = peek_token(reader);
    bool all_columns = true;
    *line = (struct word_line){.place = token->place};
    for (; fits_a_title(token); token = peek_token(reader)) {
        all_columns = all_columns && is_column_name(token);
        if (line->count < MAX_FIELDS)
            (void)snprintf(line->words[line->count], sizeof line->words[0], "%.31s", token->text);
        line->count += line->count <= MAX_FIELDS;
        drop_token(reader);
    }
    return all_columns && token_is_line_end(token);
}

static bool refuse_title(struct reader *reader, const struct word_line *title)
{
    const char *word = title->words[0], *nearest = registry_nearest(word);
    if (nearest)
        return refuse(reader, title->place, "unknown game '%s'; did you mean '%s'?", word, nearest);
    if (is_cell_name(word))
        return refuse(reader, title->place, "'%s' is not a move%s", word, advice_on_word(word));
    if (title->is_under_columns)
        return refuse(reader, title->place, NO_MOVE_UNDER_COLUMNS);
    if (!reader->options.preset)
        return refuse(reader, title->place,
                      "'%s' is not a game; start with a header ('gridjudge rules' lists "
                      "them), or name the game with -g",
                      word);
    return refuse(reader, title->place,
                  "the line that starts '%s' is neither a move nor the column names '%s'; "
                  "correct it, or start it with '#'",
                  word, column_form(reader->options.preset->setup.game).text);
}

bool token_starts_preamble_line(const struct reader *reader, const struct token *token)
{
    if (reader->is_typed && !is_column_name(token))
        return false; /* a slip must be told now, and not after the next line */
    return !reader->past_preamble && reader->columns.count <= 1 && fits_a_title(token) &&
           starts_with_letter(token) && !(reader->options.preset && token_is_end_line(token));
}

/* A title is accepted only if a header or column names follow, so one is kept for the message. */
bool read_preamble_line(struct reader *reader)
{
    struct word_line line;
    bool is_columns = read_words(reader, &line);
    if (!token_is_line_end(&reader->token))
        return reader->token.kind >= TOKEN_NUL ? take_token(reader) : refuse_title(reader, &line);
    if (is_columns && (line.count > 1 || reader->options.preset)) {
        reader->columns = line;
    } else {
        line.is_under_columns = reader->columns.count > 0;
        reader->columns.count = 0;
        if (!reader->title.count || registry_nearest(line.words[0]))
            reader->title = line;
    }
    return true;
}

/* The first game starts here. False when a title is followed by no header or column names. */
bool end_preamble(struct reader *reader, bool has_header)
{
    if (has_header && reader->columns.count == 1) { /* a lone "Moves" is a title after all */
        reader->title = reader->title.count ? reader->title : reader->columns;
        reader->columns.count = 0;
    }
    if (reader->title.count && !has_header && !reader->columns.count)
        return refuse_title(reader, &reader->title);
    reader->notes[NOTE_TITLE] = reader->title.place;
    reader->past_preamble = true;
    return true;
}

bool refuse_headless(struct reader *reader)
{
    const struct token *token = peek_token(reader);
    if (token->kind == TOKEN_END)
        return refuse(reader, NOWHERE, "no game here; %s",
                      reader->options.each_line ? "each line is one"
                                                : "a game starts with a header line");
    if (token->kind >= TOKEN_NUL || (is_letter(token->text[0]) && registry_nearest(token->text)))
        return refuse_token(reader, "a header");
    if (token_is_end_line(token))
        return refuse(reader, token->place, "this 'end' has no game to end; remove it");
    return refuse(reader, token->place,
                  "'%.40s' comes before any header; start each game with one ('gridjudge "
                  "rules' lists them)%s",
                  token->text, reader->options.preset ? "" : ", or play it with -g GAME");
}

static bool apply_columns(struct reader *reader, const struct word_line *line)
{
    const struct game *game = reader->header.setup.game;
    bool right = line->count == game->field_count;
    for (int i = 0; right && i < game->field_count; i++)
        right = same_name(registry_field(line->words[i]), game->fields[i].name);
    reader->layout.is_table = true;
    return right ||
           refuse(reader, line->place,
                  "%s needs the columns '%s', each with a name of its own, just above the rows",
                  game->name, column_form(game).text);
}

bool apply_early_columns(struct reader *reader)
{
    bool applied = !reader->columns.count || apply_columns(reader, &reader->columns);
    reader->columns.count = 0;
    return applied;
}

bool token_starts_columns(const struct reader *reader, const struct token *token)
{
    return token->starts_line && !reader->layout.is_table && is_column_name(token);
}

bool read_columns(struct reader *reader)
{
    struct word_line line;
    if (!read_words(reader, &line))
        line.count = 0;
    return apply_columns(reader, &line);
}
