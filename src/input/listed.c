/*
 * The reader's second fast case: the next moves of a list, each in brackets or each one word. Like
 * plain.c it has no rules or messages, and stops before anything that the grammar might refuse.
 */
#include "input/grammar.h"
#include "input/scan.h"

/* All that is scanned is ASCII, so a column follows from where the line starts. */
struct spot {
    char *text;
    uint64_t line;
    uintptr_t before_line; /* the address that column 0 would have */
};

static struct place place_of(struct spot spot)
{
    return (struct place){spot.line, (uintptr_t)spot.text - spot.before_line};
}

static inline void skip_white(struct spot *spot, bool crosses_lines)
{
    for (char *next; (unsigned char)*spot->text <= ' ';) {
        if (*spot->text == ' ' || *spot->text == '\t') {
            spot->text++;
        } else if (crosses_lines && (next = past_line_end(spot->text))) {
            *spot = (struct spot){next, spot->line + 1, (uintptr_t)next - 1};
        } else {
            return;
        }
    }
}

static inline bool scan_bracketed(struct spot *spot, int field_count, bool crosses_lines,
                                  struct move *move, struct place *place)
{
    skip_white(spot, crosses_lines);
    char closer = (char)(*spot->text == '[' ? ']' : *spot->text == '(' ? ')' : '\0');
    if (!closer)
        return false;
    *move = (struct move){{0}};
    for (int i = 0; i < field_count; i++) {
        spot->text += i == 0 || *spot->text == ',';
        skip_white(spot, crosses_lines);
        if (i == 0)
            *place = place_of(*spot);
        if (!(spot->text = scan_number(spot->text, &move->field[i])))
            return false;
    }
    skip_white(spot, crosses_lines);
    return *spot->text++ == closer;
}

static size_t read_bracketed(struct reader *reader, struct spot *done, struct batch *batch)
{
    struct cursor *cursor = &reader->cursor;
    int field_count = reader->header.setup.game->field_count;
    bool crosses_lines = !reader->options.each_line, follows_move = cursor->previous == TOKEN_CLOSE;
    if (cursor->lexer.gap_is_read || cursor->commas > 0 || cursor->depth == MAX_DEPTH)
        return 0;
    size_t count = 0;
    for (struct spot spot = *done; count < BATCH_SIZE; count++, follows_move = true) {
        spot.text += follows_move && *spot.text == ',';
        if (!scan_bracketed(&spot, field_count, crosses_lines, &batch->moves[count],
                            &batch->places[count]))
            break;
        *done = spot;
    }
    if (count > 0)
        cursor->previous = TOKEN_CLOSE;
    return count;
}

static inline char *scan_single(char *text, const struct game *game, struct move *move)
{
    bool is_quoted = *text == '"';
    text += is_quoted;
    *move = (struct move){{0}};
    size_t length = game->parse_move ? game->parse_move(text, move) : 0;
    text = length > 0         ? text + length
           : game->parse_move ? NULL
                              : scan_number(text, &move->field[0]);
    return !text || (is_quoted && *text != '"') ? NULL : text + is_quoted;
}

/* What follows a word, as the lexer would leave it. False unless the word surely ended. */
static inline bool scan_gap(struct spot *spot, bool is_in_brackets, struct gap *gap)
{
    char *start = spot->text;
    spot->text += *start == ',';
    skip_white(spot, false);
    *gap = (struct gap){*start == ',', *start == ',' && spot->text == start + 1, false};
    char c = *spot->text;
    if (c == ']' || c == '\n' || c == '\r')
        return true;
    bool could_be_thousands =
        !is_in_brackets && gap->is_lone_comma && c && (is_digit(spot->text[1]) || !spot->text[1]);
    return spot->text > start && !could_be_thousands && (is_digit(c) || is_letter(c) || c == '"');
}

static size_t read_singles(struct reader *reader, struct spot *done, struct batch *batch)
{
    struct cursor *cursor = &reader->cursor;
    struct lexer *lexer = &cursor->lexer;
    const struct game *game = reader->header.setup.game;
    bool is_in_brackets = cursor->depth > 0;
    if (cursor->previous != TOKEN_WORD || reader->layout.move_count < 2 ||
        !(game->parse_move || reader->layout.has_long_run) ||
        cursor->commas + (lexer->gap_is_read ? lexer->gap.commas : 0) > 1)
        return 0;
    size_t count = 0;
    for (struct spot spot = *done; count < BATCH_SIZE; count++) {
        struct gap gap;
        skip_white(&spot, is_in_brackets && !reader->options.each_line);
        batch->places[count] = place_of(spot);
        if (!(spot.text = scan_single(spot.text, game, &batch->moves[count])) ||
            !scan_gap(&spot, is_in_brackets, &gap))
            break;
        *done = spot;
        lexer->gap = gap;
        lexer->gap_is_read = true;
    }
    return count;
}

/* Would another move at this depth be in the same list as those before it? */
static bool continues_list(const struct reader *reader)
{
    const struct cursor *cursor = &reader->cursor;
    const struct layout *layout = &reader->layout;
    if (cursor->has_token || layout->is_table || layout->is_closed || layout->empty_pair.line)
        return false;
    return layout->move_count == 0 ||
           (cursor->lowest_depth == cursor->depth &&
            (layout->move_count == 1 || layout->list_depth == cursor->depth));
}

size_t read_listed_moves(struct reader *reader, struct batch *batch)
{
    struct cursor *cursor = &reader->cursor;
    struct lexer *lexer = &cursor->lexer;
    if (!continues_list(reader))
        return 0;
    char *text = lexer->source.next;
    struct spot done = {text, lexer->place.line, (uintptr_t)text - lexer->place.column};
    size_t count = reader->header.setup.game->field_count > 1 ? read_bracketed(reader, &done, batch)
                                                              : read_singles(reader, &done, batch);
    if (count == 0)
        return 0;
    lexer->source.next = done.text;
    lexer->place = place_of(done);
    lexer->line_is_fresh = false;
    cursor->commas = 0;
    cursor->lowest_depth = cursor->depth;
    if (reader->layout.move_count + count > 1)
        reader->layout.list_depth = cursor->depth;
    reader->layout.last_move_line = batch->places[count - 1].line;
    return count;
}
