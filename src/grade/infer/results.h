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

/* Does a word for winning come at every end, and so at draws too? */
static inline bool speaks_of_a_win_at_every_end(const struct teller *teller)
{
    const struct feature *end = teller->end.first;
    return end && end->kind == FEATURE_HAS && mentions(end->text, TOPIC_WIN);
}

struct results {
    struct prober *prober;
    struct teller *items; /* one a trace */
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

/* wins.c */

/* The draws have been bound. */
void bind_wins(struct results *results, const struct evidence *evidence);

/* result_doubts.c */

/* For results.c: adds `unread` lines, once the wins and the draws have been bound. */
void doubt_results(struct results *results);

/* winner.c */

/*
 * Adds `winner` lines, or an `unread` one for a name that it cannot tie to a player. `players` are
 * the two as the draft spells them, or NULLs. Returns whether a name is checked.
 */
bool add_winner_lines(struct results *results, const struct evidence *evidence,
                      const char *const players[2]);

#endif
