/*
 * The reader's first fast case. A line that is exactly one move breaks no rule of the grammar, and
 * nor does the last header over again, so neither needs tokens. This file has no rules or messages
 * of its own: at the first byte that is anything else it stops, and leaves that whole line to the
 * grammar.
 */
#include <assert.h>

#include "input/grammar.h"
#include "input/scan.h"

/* A space, or a comma or its like with perhaps a space. */
static inline char *past_separator(char *text)
{
    if (*text == ' ')
        return text + 1;
    return *text == ',' || *text == ';' || *text == '\t' ? text + 1 + (text[1] == ' ') : NULL;
}

static inline char *scan_field(char *text, bool is_last, int64_t *value)
{
    if (is_digit(*text) && text[1] == (is_last ? '\n' : ' ')) { /* as on any small board */
        *value = *text - '0';
        return text + 2;
    }
    text = scan_number(text, value);
    return !text ? NULL : is_last ? past_line_end(text) : past_separator(text);
}

/* Unrolled, so that the processor learns the length of each field apart. */
static inline char *scan_numbers(char *text, int count, struct move *move)
{
    static_assert(MAX_FIELDS == 3, "one test for each field but the last");
    *move = (struct move){{0}};
    if (count > 1 && !(text = scan_field(text, false, &move->field[0])))
        return NULL;
    if (count > 2 && !(text = scan_field(text, false, &move->field[1])))
        return NULL;
    return scan_field(text, true, &move->field[count - 1]);
}

static inline char *scan_word(char *text, const struct game *game, struct move *move)
{
    size_t length = game->parse_move(text, move);
    return length > 0 ? past_line_end(text + length) : NULL;
}

static inline bool at_plain_line_start(const struct reader *reader)
{
    const struct cursor *cursor = &reader->cursor;
    const struct layout *layout = &reader->layout;
    return !cursor->has_token && cursor->lexer.line_is_fresh && cursor->lexer.place.column == 1 &&
           cursor->depth == 0 && layout->list_depth == 0 && !layout->empty_pair.line &&
           !layout->has_long_run && !layout->is_closed;
}

size_t read_plain_moves(struct reader *reader, struct batch *batch)
{
    if (!at_plain_line_start(reader) || reader->options.each_line)
        return 0;
    const struct game *game = reader->header.setup.game;
    struct lexer *lexer = &reader->cursor.lexer;
    char *text = lexer->source.next, *next;
    int field_count = game->field_count;
    uint64_t line = lexer->place.line;
    size_t count = 0;
    for (; count < BATCH_SIZE; count++, text = next) {
        struct move *move = &batch->moves[count];
        next =
            game->parse_move ? scan_word(text, game, move) : scan_numbers(text, field_count, move);
        if (!next)
            break;
        batch->places[count] = (struct place){line + count, 1};
    }
    lexer->source.next = text;
    lexer->place.line += count;
    return count;
}

/* Returns where the next line starts, if this one is the game's own header again. */
static char *scan_same_header(const struct reader *reader)
{
    const struct game_name *name = reader->layout.name;
    const struct setup *setup = &reader->header.setup;
    if (!name || reader->options.each_line || !at_plain_line_start(reader))
        return NULL;
    char *text = reader->cursor.lexer.source.next;
    for (const char *letter = name->name; *letter; letter++)
        if (*text++ != *letter)
            return NULL;
    for (int i = 0; !name->has_params && i < setup->game->param_count; i++) {
        int64_t value;
        if (*text != ' ' || !(text = scan_number(text + 1, &value)) || value != setup->params[i])
            return NULL;
    }
    return past_line_end(text);
}

bool comes_to_same_header(struct reader *reader)
{
    reader->layout.past_same_header = scan_same_header(reader);
    return reader->layout.past_same_header != NULL;
}

bool read_same_header(struct reader *reader)
{
    struct lexer *lexer = &reader->cursor.lexer;
    if (!reader->layout.past_same_header)
        return false;
    lexer->source.next = reader->layout.past_same_header;
    reader->header.line = lexer->place.line++;
    reader->header.id = NULL;
    reader->layout = (struct layout){.name = reader->layout.name};
    return true;
}
