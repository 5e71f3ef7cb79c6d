/* The ways in which a routine might be called, as a move or as a query about the game. */
#ifndef GRADE_INFER_DRAFTS_H
#define GRADE_INFER_DRAFTS_H

#include "grade/infer/values.h"

struct draft_lines {
    const struct routine *maker; /* what `new` calls, or NULL */
    const struct routine *routine;
    const char *text; /* whole lines for a move; just the call for a query */
    struct terms terms;
    const char *cell; /* how a move's cell is given, in the letters of drafts.c */
    int cost;
};

struct drafts {
    struct draft_lines *items;
    size_t count;
};

/* Up to `most`, the likeliest first. With `sets_up`, each has calls between `new` and the move. */
struct drafts draft_moves(struct prober *prober, const struct routine *maker,
                          const struct routine *routine, bool sets_up, size_t most);

struct query {
    const struct routine *routine;
    const char *subject; /* the path to a method's object with its dot, or "" */
    const char *board;   /* a place, or NULL */
    bool is_guard;       /* it is asked before a move, about its cell */
};

/* Calls that ask about the game that `move` plays. */
struct drafts draft_queries(struct prober *prober, const struct draft_lines *move,
                            struct query query);

/* The likeliest `new` line, or NULL. `numbers_used` gets which of the header's numbers it takes. */
const char *draft_new_line(struct prober *prober, const struct routine *maker,
                           unsigned *numbers_used);

#endif
