/* Reads the values on one line of an interface. For the files of this folder. */
#ifndef GRADE_INTERFACE_PARSER_H
#define GRADE_INTERFACE_PARSER_H

#include "grade/interface/interface.h"

struct parser {
    struct interface *interface;
    struct fault *fault;
    const char *line, *at; /* the line is ended by a NUL, and lives in the interface's arena */
    int line_number;
    int nodes_left, depth;
    bool knows_move; /* so `row` and the like have values */

    /* What `p1`, `p2` and `direction` stand for, or NULL for the defaults. */
    const struct expr *players, *directions;
};

/* Sets the fault, unless there is one, at `where` in the line. Returns NULL. */
PRINTF_LIKE(3) void *parser_fail(struct parser *parser, const char *where, const char *format, ...);

/* The same, saying what stands there in place of what was wanted. */
void *parser_expected(struct parser *parser, const char *wanted);

/* These pass over blanks first. */
bool parser_is_at_end(struct parser *parser);
bool parser_accept(struct parser *parser, char c);
bool parser_accept_word(struct parser *parser, const char *word);

/* NULL after a fault. An action is a value that may also be `NAME = VALUE`. */
struct expr *parse_value(struct parser *parser);
struct expr *parse_action(struct parser *parser);

/* A copy of a text, in which braces are not special. */
struct expr *parse_plain_text(struct parser *parser);

#endif
