/* A difference in words: what was expected and found, and what happened on that move. */
#ifndef JUDGE_EXPLAIN_H
#define JUDGE_EXPLAIN_H

#include "judge/compare.h"
#include "output/picture.h"

/* The point in a replay at which an answer was due. */
struct moment {
    const struct match *match;
    uint64_t game_line;
    uint64_t number;           /* of the move; 0 when the game has had none */
    const struct move *move;   /* NULL for an automatic move */
    const struct event *event; /* followed by `later_count` more that have been played */
    size_t later_count;
    bool is_game_end;
};

struct mismatch {
    const char *expected; /* NULL when the output should have ended */
    size_t expected_length;
    enum answer_result result;
    const struct answer *found;
    const char *remark; /* or NULL */
};

void explain(struct difference *difference, const struct moment *moment,
             const struct mismatch *mismatch, bool color);

/* Fills in all but the summary. */
void explain_move(struct difference *difference, uint64_t number, const struct picture *picture);

#endif
