/* Draws a reading from the evidence: which places are held to the rules, and which are let be. */
#ifndef GRADE_READING_LEARN_H
#define GRADE_READING_LEARN_H

#include "grade/reading/evidence.h"

/* How well a reading agrees with the rules on the games that it was learnt from. */
struct fit {
    bool is_readable, shows_board;
    int games, games_misread; /* apart from who is named */
    enum { NAMES_NOBODY, NAMES_WRONGLY, NAMES_RIGHTLY } naming;
};

struct fit reading_learn(struct reading *reading, const struct evidence *evidence,
                         bool wants_board);

bool fit_is_better(struct fit a, struct fit b);

#endif
