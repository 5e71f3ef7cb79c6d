/*
 * The reader's fast path. A line that is exactly one move breaks no rule of the grammar, and nor
 * does the last header over again, so neither needs tokens. This file has no rules or messages of
 * its own: at the first byte that is anything else it stops, and leaves that whole line to the
 * grammar. Each scanner returns where the next thing starts, or NULL.
 */
#include <assert.h>

#include "input/grammar.h"

enum { SAFE_DIGITS = 18 }; /* so many cannot overflow */

static inline char *scan_number(char *text, int64_t *value)
{
    uint64_t sum = (uint64_t)(unsigned char)*text - '0', digit;
    if (sum > 9)
        return NULL;
    char *end = text + 1;
    for (; (digit = (uint64_t)(unsigned char)*end - '0') <= 9; end++)
        sum = 10 * sum + digit;
    *value = (int64_t)sum;
    return end - text > SAFE_DIGITS ? NULL : end;
}

/* A space, or a comma or its like with perhaps a space. */
static inline char *past_separator(char *text)
{
    if (*text == ' ')
        return text + 1;
    return *text == ',' || *text == ';' || *text == '\t' ? text + 1 + (text[1] == ' ') : NULL;
}

static inline char *scan_field(char *text, bool is_last, int64_t *value)
{
    uint64_t digit = (uint64_t)(unsigned char)*text - '0';
    if (digit <= 9 && text[1] == (is_last ? '\n' : ' ')) { /* as on any small board */
        *value = (int64_t)digit;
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

/* `number_count` is 0 where moves are words. Each call has a constant, and so a loop of its own. */
static ALWAYS_INLINE void scan_lines(struct lexer *lexer, const struct game *game, int number_count,
                                     struct batch *batch)
{
    char *text = lexer->source.next, *next;
    uint64_t line = lexer->place.line;
    struct place *place = batch->places;
    for (struct move *move = batch->moves; move < batch->moves + BATCH_SIZE; move++, text = next) {
        next = number_count ? scan_numbers(text, number_count, move) : scan_word(text, game, move);
        if (!next)
            break;
        *place++ = (struct place){line++, 1};
    }
    batch->count = line - lexer->place.line;
    lexer->source.next = text;
    lexer->place.line = line;
}

static char *scan_same_header(char *text, const struct game_name *name, const struct setup *setup)
{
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

static bool at_plain_line_start(const struct reader *reader)
{
    const struct layout *layout = &reader->layout;
    return !reader->has_token && reader->lexer.line_is_fresh && reader->lexer.place.column == 1 &&
           reader->depth == 0 && layout->list_depth == 0 && !layout->empty_pair.line &&
           !layout->has_long_run && !layout->is_closed && !reader->options.each_line;
}

void read_plain_moves(struct reader *reader, struct batch *batch)
{
    const struct game *game = reader->header.setup.game;
    struct lexer *lexer = &reader->lexer;
    struct layout *layout = &reader->layout;
    if (!at_plain_line_start(reader))
        return;
    if (game->parse_move)
        scan_lines(lexer, game, 0, batch);
    else if (game->field_count == 1)
        scan_lines(lexer, game, 1, batch);
    else if (game->field_count == 2)
        scan_lines(lexer, game, 2, batch);
    else
        scan_lines(lexer, game, 3, batch);
    if (layout->name)
        layout->past_same_header =
            scan_same_header(lexer->source.next, layout->name, &reader->header.setup);
}

void read_same_header(struct reader *reader)
{
    struct lexer *lexer = &reader->lexer;
    lexer->source.next = reader->layout.past_same_header;
    reader->header.line = lexer->place.line++;
    reader->header.id = NULL;
    reader->layout = (struct layout){.name = reader->layout.name};
}
