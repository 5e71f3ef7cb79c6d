/* Which places tell a win and a draw: the rules of evidence, applied to the signals. */
#ifndef GRADE_INFER_RESULTS_H
#define GRADE_INFER_RESULTS_H

#include "grade/infer/signals.h"

/* What was learnt of one place. */
struct teller {
    struct features features;
    struct signal win, draw, end;
    bool is_bound; /* a line holds it to the wins */
};

struct results {
    const char *lines;  /* `win`, `draw` and `over` */
    const char *unread; /* lines for what it has, and these do not check */
    game_set wrong;     /* the check games that it would fail */
    bool tells_wins, tells_draws, move_tells_wins;
    struct teller *tellers; /* one a trace */
    size_t count;
};

struct results results_of(const struct evidence *evidence);

/* Adds an `unread` line. */
void results_leave_unread(struct results *results, struct prober *prober, const char *aspect,
                          const char *reason);

#endif
