/* The grammar's view of the tokens: one of lookahead, with brackets and empty fields checked. */
#ifndef INPUT_SYNTAX_CURSOR_H
#define INPUT_SYNTAX_CURSOR_H

#include "input/syntax/lexer.h"

enum { MAX_DEPTH = 64 };

struct cursor {
    struct token token;
    bool has_token;
    enum token_kind previous; /* the last token taken; line ends count only outside brackets */
    int commas;               /* since then */
    int depth;
    int lowest_depth; /* since the grammar last set it */
    struct {
        char symbol;
        struct place place;
    } open[MAX_DEPTH];
    bool failure_is_told; /* of a read: nothing more will come */
    struct fault fault;
    struct lexer lexer;
};

void cursor_open(struct cursor *cursor, struct stream *stream);

/* Forgets the open brackets and separators, as at the start of a file. */
void cursor_forget(struct cursor *cursor);

/* The token stays valid after it is taken, until the next peek. */
static inline const struct token *cursor_peek(struct cursor *cursor)
{
    if (!cursor->has_token)
        lexer_next(&cursor->lexer, &cursor->token);
    cursor->has_token = true;
    return &cursor->token;
}

/* Consumes the next token. False, with the fault set, when it is malformed or cannot stand here. */
bool cursor_take(struct cursor *cursor);

/* Consumes the next token unchecked. */
void cursor_drop(struct cursor *cursor);

/* Puts back a bracket that has just been peeked at, to be read as a character. */
void cursor_unpeek(struct cursor *cursor);

/* Sets the fault to the failure that ended the text, and returns false. */
bool cursor_refuse_unreadable(struct cursor *cursor);

/* Drops a line end that has been peeked at, or else all up to the next one, unread. */
void cursor_skip_line(struct cursor *cursor);

/* False, with the fault set, when a bracket is still open. */
bool cursor_check_closed(struct cursor *cursor);

/* Sets the fault to malformed input, and returns false. */
#define cursor_refuse(cursor, place, ...) \
    fault_set(&(cursor)->fault, CODE_BAD_INPUT, place, __VA_ARGS__)

#endif
