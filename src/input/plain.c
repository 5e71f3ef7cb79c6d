/*
 * The reader's fast case. A line that is exactly one move in canonical form breaks no rule of the
 * grammar, so a run of them needs no tokens. This file has no rules or messages of its own: at the
 * first byte that is anything else it stops, and leaves that whole line to the grammar.
 */
#include "input/grammar.h"

enum { SAFE_DIGITS = 18 }; /* so many cannot overflow */

/* Each scanner returns where the next thing starts, or NULL. */
static inline char *scan_number(char *text, char terminator, int64_t *value)
{
    uint64_t sum = (uint64_t)(unsigned char)*text - '0', digit;
    if (sum > 9)
        return NULL;
    char *end = text + 1;
    for (; (digit = (uint64_t)(unsigned char)*end - '0') <= 9; end++)
        sum = 10 * sum + digit;
    if (*end != terminator || end - text > SAFE_DIGITS)
        return NULL;
    *value = (int64_t)sum;
    return end + 1;
}

static inline char *scan_numbers(char *text, int count, struct move *move)
{
    *move = (struct move){{0}};
    for (int i = 0; text && i < count - 1; i++)
        text = scan_number(text, ' ', &move->field[i]);
    return text ? scan_number(text, '\n', &move->field[count - 1]) : NULL;
}

static char *scan_word(char *text, const struct game *game, struct move *move)
{
    size_t length = 0;
    while (length < MAX_MOVE_WORD && text[length] != '\n')
        length++;
    return text[length] == '\n' && game->parse_move(text, length, move) ? text + length + 1 : NULL;
}

static bool at_plain_line_start(const struct reader *reader)
{
    const struct cursor *cursor = &reader->cursor;
    return !cursor->has_token && cursor->lexer.line_is_fresh && cursor->depth == 0 &&
           !reader->layout.has_long_run && !reader->layout.is_closed;
}

size_t read_plain_moves(struct reader *reader, struct move moves[BATCH_SIZE])
{
    if (!at_plain_line_start(reader))
        return 0;
    const struct game *game = reader->header.setup.game;
    struct lexer *lexer = &reader->cursor.lexer;
    char *text = lexer->source.next;
    size_t count = 0;
    for (; count < BATCH_SIZE; count++) {
        char *next = game->parse_move ? scan_word(text, game, &moves[count])
                                      : scan_numbers(text, game->field_count, &moves[count]);
        if (!next)
            break;
        text = next;
    }
    lexer->source.next = text;
    lexer->place.line += count;
    return count;
}
