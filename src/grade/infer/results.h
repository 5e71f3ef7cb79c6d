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

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is being declared */
#define TELLER_FOR_EACH(each, results) \
    for (struct teller *each = (results)->tellers; \
         each && each < (results)->tellers + (results)->count; each++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Does a word for winning come at every end, and so at draws too? */
static inline bool speaks_of_a_win_at_every_end(const struct teller *teller)
{
    const struct feature *end = teller->end.first;
    return end && end->kind == FEATURE_HAS && mentions(end->text, TOPIC_WIN);
}

struct results {
    struct prober *prober;
    struct teller *tellers; /* one a trace */
    size_t count;

    const char *win_lines, *winner_lines, *draw_lines;
    const char *unread_lines;  /* for what it has, and the others do not check */
    const struct signal *draw; /* the first that has a line */
    game_set wrong;            /* the check games that it would fail */
    int win_places,
        fewest_mistakes; /* how many are bound, and in how many games the best is wrong */
    bool tells_wins, tells_draws, move_tells_wins;
    bool joins_parts;     /* no one place tells every win */
    bool misnames_winner; /* by names that its own prompts or board tie to the players */
};

#define NO_RESULTS ((struct results){.win_lines = "", "", "", ""})

struct results results_of(const struct evidence *evidence);

/* Adds a line to one of the results' texts. It begins with `also` if that has any. */
void add_claim(struct results *results, const char **lines, const char *keyword, const char *claim);

/* Adds an `unread` line. */
void leave_unread(struct results *results, const char *aspect, const char *reason);

#endif
