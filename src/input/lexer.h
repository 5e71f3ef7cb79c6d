/*
 * Tokens: text becomes words, brackets and line ends. Blanks, commas, quotes and comments go no
 * further, except as marks on the tokens beside them. It never reads past the current line.
 */
#ifndef INPUT_LEXER_H
#define INPUT_LEXER_H

#include "base/fault.h"
#include "games/registry.h"
#include "input/source.h"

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
    struct source source;
};

void lexer_open(struct lexer *lexer, struct stream *stream);
void lexer_next(struct lexer *lexer, struct token *token);

/* Does `text`, which is in lower case, come next in any case? Consumes nothing. */
bool lexer_comes_to(struct lexer *lexer, const char *text);

/* Moves to the end of the line without looking at what is on it. */
void lexer_skip_line(struct lexer *lexer);

#endif
