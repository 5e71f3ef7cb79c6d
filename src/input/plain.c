/*
 * The reader's fast case. A line that is exactly one move in canonical form breaks no rule of the
 * grammar, and nor does the last header over again, so neither needs tokens. This file has no rules
 * or messages of its own: at the first byte that is anything else it stops, and leaves that whole
 * line to the grammar.
 */
#include <assert.h>

#include "input/grammar.h"

enum { SAFE_DIGITS = 18 }; /* so many cannot overflow */

/* Each scanner returns where the next thing starts, or NULL. */
static inline char *scan_number(char *text, char terminator, int64_t *value)
{
    uint64_t sum = (uint64_t)(unsigned char)*text - '0', digit;
    if (sum > 9)
        return NULL;
    if (text[1] == terminator) { /* on a small board every number is one digit */
        *value = (int64_t)sum;
        return text + 2;
    }
    char *end = text + 1;
    for (; (digit = (uint64_t)(unsigned char)*end - '0') <= 9; end++)
        sum = 10 * sum + digit;
    if (*end != terminator || end - text > SAFE_DIGITS)
        return NULL;
    *value = (int64_t)sum;
    return end + 1;
}

/* Unrolled, so that the processor learns the length of each field apart. */
static inline char *scan_numbers(char *text, int count, struct move *move)
{
    static_assert(MAX_FIELDS == 3, "one test for each field but the last");
    *move = (struct move){{0}};
    if (count > 1 && !(text = scan_number(text, ' ', &move->field[0])))
        return NULL;
    if (count > 2 && !(text = scan_number(text, ' ', &move->field[1])))
        return NULL;
    return scan_number(text, '\n', &move->field[count - 1]);
}

static inline char *scan_word(char *text, const struct game *game, struct move *move)
{
    size_t length = game->parse_move(text, move);
    return length > 0 && text[length] == '\n' ? text + length + 1 : NULL;
}

static bool at_plain_line_start(const struct reader *reader)
{
    const struct cursor *cursor = &reader->cursor;
    const struct layout *layout = &reader->layout;
    return !cursor->has_token && cursor->lexer.line_is_fresh && cursor->depth == 0 &&
           layout->list_depth == 0 && !layout->empty_pair.line && !layout->has_long_run &&
           !layout->is_closed;
}

size_t read_plain_moves(struct reader *reader, struct move moves[BATCH_SIZE])
{
    if (!at_plain_line_start(reader))
        return 0;
    const struct game *game = reader->header.setup.game;
    struct lexer *lexer = &reader->cursor.lexer;
    char *text = lexer->source.next;
    int field_count = game->field_count;
    size_t count = 0;
    char *next;
    if (game->parse_move)
        for (; count < BATCH_SIZE && (next = scan_word(text, game, &moves[count])); count++)
            text = next;
    else
        for (; count < BATCH_SIZE && (next = scan_numbers(text, field_count, &moves[count]));
             count++)
            text = next;
    lexer->source.next = text;
    lexer->place.line += count;
    return count;
}

/* Returns where the next line starts, if this one is the game's own header again. */
static char *scan_same_header(const struct reader *reader)
{
    if (!at_plain_line_start(reader))
        return NULL;
    const struct setup *setup = &reader->header.setup;
    int count = setup->game->param_count;
    char *text = reader->cursor.lexer.source.next;
    for (const char *name = setup->game->name; *name; name++)
        if (*text++ != *name)
            return NULL;
    if (*text++ != (count > 0 ? ' ' : '\n'))
        return NULL;
    for (int i = 0; i < count; i++) {
        int64_t value;
        text = scan_number(text, i < count - 1 ? ' ' : '\n', &value);
        if (!text || value != setup->params[i])
            return NULL;
    }
    return text;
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
    reader->layout = (struct layout){0};
    return true;
}
