/* One move, and the rules of layout that keep a slip from shifting the numbers after it. */
#include "input/grammar.h"

static bool is_after(struct place a, struct place b)
{
    return a.line > b.line || (a.line == b.line && a.column > b.column);
}

/* On the header's line, numbers are a move only in brackets that opened after the header. */
static bool check_clear_of_header(struct reader *reader, struct place place)
{
    struct place header_end = reader->layout.header_end;
    if (place.line != header_end.line || reader->layout.notation == NOTATION_RECORD ||
        (reader->depth > 0 && is_after(reader->open[reader->depth - 1].place, header_end)))
        return true;
    return refuse(reader, place,
                  "the header is complete before this; moves on its line need brackets of "
                  "their own");
}

static bool check_own_row(struct reader *reader, struct place place)
{
    bool shares_row = place.line == reader->layout.last_move_line && !reader->options.each_line;
    return !(reader->layout.is_table && shares_row) ||
           refuse(reader, place, "under column names a row is one move; start a new row here");
}

bool check_field(struct reader *reader, int index, const struct move *move, struct place place)
{
    const struct field *field = &reader->header.setup.game->fields[index];
    return !field->fair_max || move->field[index] >= 0 ||
           refuse(reader, place, "a %s cannot be negative; write 0 or more", field->name);
}

static bool take_field(struct reader *reader, int index, struct move *move)
{
    return take_number(reader, NULL, &move->field[index]) &&
           check_field(reader, index, move, reader->token.place);
}

static bool read_word_move(struct reader *reader, struct move *move)
{
    const struct game *game = reader->header.setup.game;
    const struct token *token = peek_token(reader);
    if (token->suffix || !word_is_move(game, token->text, move))
        return refuse_token(reader, move_form(game).text);
    return take_token(reader);
}

/* Is the token a number whose whole part has so many digits? */
static bool has_digits(const struct token *token, size_t fewest, size_t most)
{
    size_t count = strspn(token->text + (token->text[0] == '+'), "0123456789");
    return !token->quoted && count >= fewest && count <= most;
}

static bool may_come_to_thousands(struct lexer *lexer)
{
    return lexer->gap.is_lone_comma && lexer_peek(lexer) != '\n' &&
           is_digit(source_peek(&lexer->source, 1));
}

static bool refuse_second_run(struct reader *reader, struct place place)
{
    return refuse(reader, place,
                  "a move of %s is one number; write one a line, all on one line, or all "
                  "in one pair of brackets",
                  reader->header.setup.game->name);
}

/* Numbers that share a line or a pair of brackets are a run, and must be the game's only one. */
static bool read_single_number(struct reader *reader, struct move *move)
{
    struct layout *layout = &reader->layout;
    const struct token *token = peek_token(reader);
    bool continues = reader->previous == TOKEN_WORD && layout->move_count > 0;
    bool could_be_thousands = reader->depth == 0 && has_digits(token, 1, 3);
    struct place place = token->place;
    if (!take_field(reader, 0, move))
        return false;
    if (continues ? !layout->has_long_run && layout->move_count > 1 : layout->has_long_run)
        return refuse_second_run(reader, place);
    layout->has_long_run = continues;

    /* The next token on this line may yet show that this was not a move. */
    could_be_thousands = could_be_thousands && may_come_to_thousands(&reader->lexer);
    if ((continues && !could_be_thousands) || peek_token(reader)->kind != TOKEN_WORD)
        return true;
    if (could_be_thousands && token->gap.is_lone_comma && has_digits(token, 3, 3))
        return refuse(reader, place,
                      "this comma could separate moves or thousands; put a space after it, "
                      "or remove it");
    return continues || layout->move_count == 0 || refuse_second_run(reader, token->place);
}

static bool refuse_shape(struct reader *reader, struct place place, int count)
{
    const struct game *game = reader->header.setup.game;
    if (count == game->field_count)
        return refuse(reader, place,
                      "%s, must stand alone on its line, or alone in a pair of brackets",
                      move_form(game).text);
    return refuse(reader, place, "%s, has %d numbers, and this has %s", move_form(game).text,
                  game->field_count,
                  count < game->field_count ? "too few"
                                            : "more; put each move on its own line, or in "
                                              "its own brackets");
}

static bool read_several_numbers(struct reader *reader, struct move *move)
{
    const struct token *token = peek_token(reader);
    struct place place = token->place;
    bool opens_brackets = reader->previous == TOKEN_OPEN;
    bool opens_line = token->starts_line || (reader->depth == 0 && reader->previous == TOKEN_WORD);
    int wanted = reader->header.setup.game->field_count;

    for (int count = 0;; token = peek_token(reader)) {
        bool is_line_end = token_is_line_end(token);
        if (count == wanted && is_line_end && opens_line && token->place.line == place.line)
            return true;
        if (count == wanted && token->kind == TOKEN_CLOSE && opens_brackets)
            return true;
        if (opens_brackets && (token->kind == TOKEN_END || token->game_name ||
                               (is_line_end && reader->options.each_line &&
                                reader->layout.notation == NOTATION_TEXT)))
            return check_brackets_closed(reader);
        if (opens_brackets && token->kind == TOKEN_NEWLINE) {
            take_token(reader);
        } else if (token->kind != TOKEN_WORD && token->kind < TOKEN_NUL) {
            return refuse_shape(reader, place, count);
        } else if (count < wanted) {
            if (!take_field(reader, count++, move))
                return false;
        } else {
            int64_t surplus;
            return take_number(reader, "the end of the move", &surplus) &&
                   refuse_shape(reader, token->place, count + 1);
        }
    }
}

static bool refuse_empty_pair(struct reader *reader)
{
    return refuse(reader, reader->layout.empty_pair,
                  "these brackets hold no move; fill them in, or remove them");
}

bool take_punctuation(struct reader *reader)
{
    bool is_empty = peek_token(reader)->kind == TOKEN_CLOSE && reader->previous == TOKEN_OPEN;
    if (!take_token(reader))
        return false;
    if (is_empty)
        reader->layout.empty_pair = reader->open[reader->depth].place;
    return !is_empty || reader->layout.move_count == 0 || refuse_empty_pair(reader);
}

/* Brackets hold one move or all. Around some, they could be a game among several, or a turn. */
bool check_one_list(struct reader *reader, struct place place)
{
    struct layout *layout = &reader->layout;
    int shared_with_last = reader->lowest_depth;
    reader->lowest_depth = reader->depth;
    if (layout->move_count == 1)
        layout->list_depth = shared_with_last;
    if (layout->empty_pair.line)
        return refuse_empty_pair(reader);
    return layout->move_count == 0 || shared_with_last == layout->list_depth ||
           refuse(reader, place,
                  "the moves are in more than one list; join the lists, or if they are "
                  "separate games, start each with a header");
}

bool check_may_move(struct reader *reader, struct place place)
{
    return !reader->layout.is_closed ||
           refuse(reader, place,
                  "'%.40s' follows an example's output or explanation; keep that on its "
                  "label's line, and start the next game with 'Input:'",
                  reader->token.text);
}

bool read_move(struct reader *reader, struct move *move)
{
    const struct game *game = reader->header.setup.game;
    const struct token *token = peek_token(reader);
    struct place place = token->place;
    *move = (struct move){{0}};
    if (!check_may_move(reader, place))
        return false;
    if (!game->parse_move && !is_letter(token->text[0]) && !check_clear_of_header(reader, place))
        return false;
    bool read = game->parse_move         ? read_word_move(reader, move)
                : game->field_count == 1 ? read_single_number(reader, move)
                                         : read_several_numbers(reader, move);
    if (!read || !check_own_row(reader, place) || !check_one_list(reader, place))
        return false;
    struct layout *layout = &reader->layout;
    if (layout->move_count == 1 && layout->last_move_line == place.line && game->parse_move &&
        !layout->header_end.line && reader->depth == 0)
        layout->long_first_line = place.line;
    layout->last_move_line = place.line;
    return true;
}
