/*
 * Tokens: text becomes words, brackets and line ends. Blanks, commas, quotes and comments go no
 * further, except as marks on the tokens beside them. It never reads past the current line.
 */
#ifndef INPUT_SYNTAX_LEXER_H
#define INPUT_SYNTAX_LEXER_H

#include "base/fault.h"
#include "base/text.h"
#include "games/registry.h"
#include "input/syntax/source.h"

enum { MAX_TOKEN = 256 };

enum token_kind {
    TOKEN_WORD,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_NEWLINE,
    TOKEN_END,
    /* These are always malformed. */
    TOKEN_NUL,
    TOKEN_TOO_LONG,
    TOKEN_ERROR_CELL,
    TOKEN_UNREADABLE,
};

/* What lies between two tokens. */
struct gap {
    int commas; /* semicolons too; counts no further than 2, which means an empty field */
    bool is_lone_comma;
    bool is_fence; /* a line that opens or closes a block of Markdown */
};

struct token {
    enum token_kind kind;
    struct place place;
    struct gap gap; /* before it */
    bool starts_line;
    bool ends_line; /* of a word: nothing but a gap follows it on its line */
    bool quoted;
    char suffix;                       /* the '=' or ':' after a word, or 0 */
    const struct game_name *game_name; /* when a line starts with one */
    size_t length;
    char text[MAX_TOKEN + 1];
};

static inline bool token_is_line_end(const struct token *token)
{
    return token->kind == TOKEN_NEWLINE || token->kind == TOKEN_END;
}

/* Is a quote left in the word, that did not stand around it? */
bool token_has_quote(const struct token *token);

struct lexer {
    struct place place;
    bool line_is_fresh; /* no token has come from this line */
    bool gap_is_read;
    struct gap gap;
    bool failure_is_told; /* of a read: nothing more will come */
    struct fault fault;
    struct source source;
};

void lexer_open(struct lexer *lexer, struct stream *stream);
void lexer_next(struct lexer *lexer, struct token *token);

/* These set the fault and return false: to malformed input, or to the read that failed. */
#define lexer_refuse(lexer, place, ...) \
    fault_set(&(lexer)->fault, CODE_BAD_INPUT, place, __VA_ARGS__)
bool lexer_refuse_unreadable(struct lexer *lexer);

/* Does `text`, which is in lower case, come next in any case? Consumes nothing. */
bool lexer_comes_to(struct lexer *lexer, const char *text);

/* Moves to the end of the line without looking at what is on it. */
void lexer_skip_line(struct lexer *lexer);

/* The rest is for forms that are read a character at a time, between two tokens. */

static inline int lexer_peek(struct lexer *lexer)
{
    return source_peek(&lexer->source, 0);
}

/* Consumes the byte, or the line end, that has been peeked at. */
static inline char lexer_advance(struct lexer *lexer)
{
    char *next_line = past_line_end(lexer->source.next);
    if (next_line) {
        lexer->source.next = next_line;
        lexer->place = (struct place){lexer->place.line + 1, 1};
        lexer->line_is_fresh = true;
        return '\n';
    }
    char byte = *lexer->source.next++;
    lexer->place.column += !utf8_continues(byte);
    return byte;
}

/* Spaces of any width, and a byte-order mark. */
void lexer_skip_blanks(struct lexer *lexer);

/* Whatever makes no token, and line ends. */
void lexer_skip_space(struct lexer *lexer);

bool lexer_comes_to_fence(struct lexer *lexer);

/* A position to return to, for as long as the source holds it. */
struct bookmark {
    uint64_t offset;
    struct place place;
    bool line_is_fresh;
};

static inline struct bookmark lexer_bookmark(const struct lexer *lexer)
{
    return (struct bookmark){source_offset(&lexer->source), lexer->place, lexer->line_is_fresh};
}

/* Keeps the text from here on, up to about `most` bytes, so that it can be read again. */
static inline struct bookmark lexer_hold(struct lexer *lexer, size_t most)
{
    lexer->source.held = lexer->source.next;
    lexer->source.most_held = most;
    lexer->source.is_full = false;
    return lexer_bookmark(lexer);
}

static inline void lexer_release(struct lexer *lexer)
{
    lexer->source.held = NULL;
}

/* To text that is held or not yet consumed, or back by the one byte just consumed. */
static inline void lexer_return(struct lexer *lexer, struct bookmark mark)
{
    lexer->source.next = lexer->source.window + (mark.offset - lexer->source.dropped);
    lexer->place = mark.place;
    lexer->line_is_fresh = mark.line_is_fresh;
    lexer->gap_is_read = false;
}

#endif
