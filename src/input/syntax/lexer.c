#include "input/syntax/lexer.h"

#include <errno.h>

#define NARROW_NO_BREAK_SPACE "\xE2\x80\xAF"

enum byte_class { IN_WORD, MAYBE_BLANK, ENDS_WORD };

static const unsigned char byte_classes[256] = {
    [0] = ENDS_WORD,      ['\t'] = ENDS_WORD, ['\n'] = ENDS_WORD, [' '] = ENDS_WORD,
    ['#'] = ENDS_WORD,    [','] = ENDS_WORD,  [';'] = ENDS_WORD,  ['='] = ENDS_WORD,
    [':'] = ENDS_WORD,    ['('] = ENDS_WORD,  [')'] = ENDS_WORD,  ['['] = ENDS_WORD,
    [']'] = ENDS_WORD,    ['{'] = ENDS_WORD,  ['}'] = ENDS_WORD,  [0xC2] = MAYBE_BLANK,
    [0xE2] = MAYBE_BLANK,
};

void lexer_open(struct lexer *lexer, struct stream *stream)
{
    source_open(&lexer->source, stream, false);
    lexer->place = (struct place){1, 1};
    lexer->line_is_fresh = true;
    lexer->gap_is_read = lexer->failure_is_told = false;
}

static bool skip_wide_blank(struct lexer *lexer)
{
    bool found = source_skip(&lexer->source, NO_BREAK_SPACE) ||
                 source_skip(&lexer->source, NARROW_NO_BREAK_SPACE);
    lexer->place.column += found;
    return found;
}

/* A NUL stops it, because that is malformed in a comment too. */
static void skip_comment(struct lexer *lexer)
{
    for (int c; !ends_line(c = lexer_peek(lexer)) && c != '\0';)
        lexer_advance(lexer);
}

/* A spreadsheet saves a broken cell as such a word, which must not pass for a comment. */
static bool comes_to_error_cell(struct lexer *lexer)
{
    static const char *const errors[] = {"#n/a",   "#ref!", "#value!", "#div/0!",
                                         "#name?", "#num!", "#null!"};
    for (size_t i = 0; i < COUNT_OF(errors); i++)
        if (lexer_comes_to(lexer, errors[i]))
            return true;
    return false;
}

/* From `offset` on, is there nothing on this line but characters of `set`? */
static bool rest_of_line_is(struct lexer *lexer, size_t offset, const char *set)
{
    return ends_line(source_peek(&lexer->source, source_span(&lexer->source, offset, set)));
}

/* Any more than a language's name after it could be moves, which must not be skipped. */
bool lexer_comes_to_fence(struct lexer *lexer)
{
    return (lexer_comes_to(lexer, "```") || lexer_comes_to(lexer, "~~~")) &&
           rest_of_line_is(lexer, 0, "`~ \tabcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

/* Excel's hint at a file's separator. */
static bool comes_to_separator_hint(struct lexer *lexer)
{
    size_t length = lexer_comes_to(lexer, "sep=") ? 4 : lexer_comes_to(lexer, "\"sep=") ? 5 : 0;
    return length > 0 && rest_of_line_is(lexer, length, ",;|\t \"");
}

static bool skip_byte_order_mark(struct lexer *lexer)
{
    return lexer->place.column == 1 && source_skip(&lexer->source, BYTE_ORDER_MARK);
}

static void read_gap(struct lexer *lexer)
{
    uint64_t start = lexer->place.column;
    int commas = 0, c, last = 0;
    for (;; last = c) {
        c = lexer_peek(lexer);
        if (c == ' ' || c == '\t' || c == ',' || c == ';') {
            commas += (c == ',' || c == ';') && commas < 2;
            lexer_advance(lexer);
        } else if (c == '#' && !comes_to_error_cell(lexer)) {
            skip_comment(lexer);
        } else if (c < 0x80 || !(skip_wide_blank(lexer) || skip_byte_order_mark(lexer))) {
            break;
        }
    }
    bool is_fence = (c == '`' || c == '~') && lexer->line_is_fresh && lexer_comes_to_fence(lexer);
    if (is_fence ||
        (lexer->place.line == 1 && lexer->place.column == 1 && comes_to_separator_hint(lexer)))
        skip_comment(lexer);
    lexer->gap = (struct gap){commas, last == ',' && lexer->place.column == start + 1, is_fence};
    lexer->gap_is_read = true;
}

void lexer_skip_blanks(struct lexer *lexer)
{
    for (int c; (c = lexer_peek(lexer)) == ' ' || c >= 0x80;)
        if (c == ' ')
            lexer_advance(lexer);
        else if (!skip_wide_blank(lexer) && !skip_byte_order_mark(lexer))
            return;
}

void lexer_skip_space(struct lexer *lexer)
{
    while (read_gap(lexer), lexer_peek(lexer) == '\n')
        lexer_advance(lexer);
    lexer->gap_is_read = false;
}

static const char *const quotes[][3] = {{"\"", "\u201C", "\u201D"}, {"'", "\u2018", "\u2019"}};

bool token_has_quote(const struct token *token)
{
    for (size_t family = 0; family < COUNT_OF(quotes); family++)
        for (size_t i = 0; i < COUNT_OF(quotes[family]); i++)
            if (strstr(token->text, quotes[family][i]))
                return true;
    return false;
}

/* Removes quotes that stand at both ends. Any others stay, and spoil the word. */
static void unquote(struct token *token)
{
    for (size_t family = 0; family < COUNT_OF(quotes); family++) {
        size_t head = 0, tail = 0;
        for (size_t i = 0; i < COUNT_OF(quotes[family]); i++) {
            const char *quote = quotes[family][i];
            head = starts_with(token->text, quote) ? strlen(quote) : head;
            tail = ends_with(token->text, quote) ? strlen(quote) : tail;
        }
        if (head && tail && head + tail <= token->length) {
            token->length -= head + tail;
            memmove(token->text, token->text + head, token->length);
            token->text[token->length] = '\0';
            token->quoted = true;
            return;
        }
    }
}

static void read_word_text(struct lexer *lexer, struct token *token)
{
    size_t length = 0;
    for (int c; (c = lexer_peek(lexer)) != SOURCE_END && byte_classes[c] != ENDS_WORD;) {
        if (byte_classes[c] == MAYBE_BLANK && skip_wide_blank(lexer))
            break;
        if (length == MAX_TOKEN) {
            token->kind = TOKEN_TOO_LONG;
            break;
        }
        token->text[length++] = lexer_advance(lexer);
    }
    token->length = length;
    token->text[length] = '\0';
}

static void read_word(struct lexer *lexer, struct token *token)
{
    token->kind = TOKEN_WORD;
    read_word_text(lexer, token);
    if (!is_digit(token->text[0]) && !is_letter(token->text[0]))
        unquote(token);
    read_gap(lexer);
    int c = lexer_peek(lexer);
    if ((c == '=' || c == ':') && lexer->gap.commas == 0) {
        token->suffix = lexer_advance(lexer);
        read_gap(lexer);
        c = lexer_peek(lexer);
    }
    token->ends_line = ends_line(c);
    /* A word that a NUL or a failed read cuts short is not to be believed. */
    if (c == '\0' || (c == SOURCE_END && lexer->source.error)) {
        token->kind = c == '\0' ? TOKEN_NUL : TOKEN_UNREADABLE;
        token->place = lexer->place;
    }
    if (token->kind == TOKEN_WORD && token->starts_line && is_letter(token->text[0]))
        token->game_name = registry_find(token->text);
}

static void read_token(struct lexer *lexer, struct token *token)
{
    /* Any other byte starts a TOKEN_WORD, which is 0. */
    static const unsigned char kinds[256] = {
        ['('] = TOKEN_OPEN,  ['['] = TOKEN_OPEN,     ['{'] = TOKEN_OPEN,
        [')'] = TOKEN_CLOSE, [']'] = TOKEN_CLOSE,    ['}'] = TOKEN_CLOSE,
        ['\0'] = TOKEN_NUL,  ['\n'] = TOKEN_NEWLINE, ['#'] = TOKEN_ERROR_CELL};
    int c = lexer_peek(lexer);
    if (c == SOURCE_END) {
        token->kind = lexer->source.error ? TOKEN_UNREADABLE : TOKEN_END;
    } else if (kinds[c] == TOKEN_WORD) {
        read_word(lexer, token);
    } else {
        token->kind = kinds[c];
        token->text[0] = lexer_advance(lexer);
        token->text[1] = '\0';
        token->length = 1;
    }
}

/* "" is an empty field, not a word. */
static bool is_empty_field(const struct token *token)
{
    return token->kind == TOKEN_WORD && token->length == 0 && !token->suffix;
}

void lexer_next(struct lexer *lexer, struct token *token)
{
    token->starts_line = lexer->line_is_fresh;
    for (;;) {
        if (!lexer->gap_is_read)
            read_gap(lexer);
        lexer->gap_is_read = lexer->line_is_fresh = false;
        token->place = lexer->place;
        token->gap = lexer->gap;
        token->ends_line = token->quoted = false;
        token->suffix = '\0';
        token->game_name = NULL;
        read_token(lexer, token);
        if (!is_empty_field(token))
            return;
        lexer->gap = (struct gap){.commas = 2};
    }
}

bool lexer_comes_to(struct lexer *lexer, const char *text)
{
    for (size_t i = 0; text[i]; i++)
        if (to_lower((char)source_peek(&lexer->source, i)) != text[i])
            return false;
    return true;
}

void lexer_skip_line(struct lexer *lexer)
{
    while (skip_comment(lexer), lexer_peek(lexer) == '\0')
        lexer_advance(lexer);
}

bool lexer_refuse_unreadable(struct lexer *lexer)
{
    lexer->failure_is_told = true;
    if (lexer->source.error == ENOMEM)
        return fault_set(&lexer->fault, CODE_TROUBLE, NOWHERE, "out of memory for a long record");
    return lexer_refuse(lexer, NOWHERE, "cannot read: %s", strerror(lexer->source.error));
}
