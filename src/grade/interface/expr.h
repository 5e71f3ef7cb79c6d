/* A value or a place, as a line of an interface spells it. */
#ifndef GRADE_INTERFACE_EXPR_H
#define GRADE_INTERFACE_EXPR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum expr_kind {
    EXPR_WORD,       /* `text` is null, true or false */
    EXPR_NUMBER,     /* `number` */
    EXPR_TEXT,       /* `text` */
    EXPR_TEMPLATE,   /* `items`, joined as text */
    EXPR_TERM,       /* `number` is an enum term */
    EXPR_ARITHMETIC, /* `subject`, the operator in `number`, and one item */
    EXPR_LIST,       /* `items` */
    EXPR_TUPLE,      /* `items` */
    EXPR_MAP,        /* `items`: a text, its value, and so on */
    EXPR_NAME,       /* `text`, which the solution defines or a line has set */
    EXPR_GET,        /* `subject`.`text` */
    EXPR_ITEM,       /* `subject`[one item] */
    EXPR_CALL,       /* `subject`.`text`(`items`), where the subject may be NULL */
    EXPR_SET,        /* `text` = `subject` */
    EXPR_REPLY,
    EXPR_PRINTED,
};

/* What the judge knows of a game and, from TERM_ROW on, of one move. */
enum term {
    TERM_ROWS,
    TERM_COLS,
    TERM_K,
    TERM_MOVES,
    TERM_ROW,
    TERM_COL,
    TERM_SQUARE,
    TERM_TURN,      /* 0 for player 1's move, and 1 for player 2's */
    TERM_DIRECTION, /* from 0 */
    TERM_VALUE,     /* the whole of a move that is one number or one word */
};

struct expr {
    enum expr_kind kind;
    bool is_data; /* the judge can work it out, without the solution */
    const char *text;
    int64_t number;
    const struct expr *subject, *items;
    const struct expr *next; /* among its parent's items */
    const char *source;      /* as it was written; not ended by a NUL */
    size_t source_length;
};

/* NOLINTNEXTLINE(bugprone-macro-parentheses): `item` is being declared */
#define EXPR_FOR_EACH(item, first) for (const struct expr *item = (first); item; item = item->next)

/* Is there a node of this kind in it? `text`, unless NULL, must be that node's too. */
bool expr_contains(const struct expr *expr, enum expr_kind kind, const char *text);
bool expr_has_term(const struct expr *expr, enum term term);

/* What a path of fields, items and calls starts from. */
const struct expr *expr_root(const struct expr *expr);

#endif
