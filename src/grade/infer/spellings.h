/* The ways to type a move at a console, and how far each gets in two games. */
#ifndef GRADE_INFER_SPELLINGS_H
#define GRADE_INFER_SPELLINGS_H

#include "grade/infer/prober.h"

enum { MOST_SPELLINGS = 26, SPELLING_GAMES = 2 };

struct spelling {
    const char *text; /* the whole draft */
    const struct trial *trial;
    int rating;
    enum promise {
        NOT_FOLLOWED,
        REPLIES_VARY, /* which a complaint that quotes the move does too */
        ENDS_A_GAME,
        FOLLOWED, /* a board shows the moves, or both games end on time */
    } promise;
};

/* Each pair is one way, counted from 1 and from 0. */
struct spellings {
    size_t count;
    struct spelling items[MOST_SPELLINGS];
};

/* Tries the commonest few, or else the rest, after `lines`, which lead to `prompt`. */
struct spellings try_spellings(struct prober *prober, const char *lines, const char *prompt,
                               bool are_common);

#endif
