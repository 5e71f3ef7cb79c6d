/* Completes a draft of how moves are made with lines for what they show. */
#ifndef GRADE_INFER_READING_H
#define GRADE_INFER_READING_H

#include "grade/infer/drafts.h"
#include "grade/infer/results.h"

/* All zeros is none. */
struct reading {
    struct draft_lines draft;
    const char *before, *after; /* `then` lines round the claims */
    const char *remarks;        /* `skip` and `note` lines */
    struct evidence evidence;
    struct results results;
    bool names_winner;

    /* Enough went as expected that what did not is the solution's doing, and not our guess's. */
    bool is_understood;
    const char *doubt; /* why it may not be playing the game as we did, or NULL */
};

/* One in which nothing has been read yet. */
static inline struct reading reading_of_draft(struct draft_lines draft)
{
    return (struct reading){draft, "", "", "", .results = NO_RESULTS};
}

struct reading read_draft(struct prober *prober, struct draft_lines draft, const char *before,
                          const char *after);

/* Of two ways to make the same move: does `a` agree with the rules more? */
bool reading_fits_better(const struct reading *a, const struct reading *b);

static inline bool reading_is_faultless(const struct reading *reading)
{
    return reading->is_understood && !reading->results.wrong;
}

/* The interface, as far as it was found. */
const char *reading_text(struct prober *prober, const struct reading *reading);

/* doubts.c */

/* What was seen that may be why games went wrong, by no fault of its own; or NULL. */
const char *find_doubt(const struct terms *terms, const struct evidence *evidence,
                       const struct results *results);

/* What was seen of a board that is drawn but cannot be held to the moves; or NULL. */
const char *find_unread_board(const struct draft_lines *draft, const struct evidence *evidence);

/* turns.c */

/* What was seen of the wrong player being asked to move; or NULL. */
const char *find_wrong_turns(const struct evidence *evidence, bool is_turn_passed);

/* follow_ups.c */

/* As read_draft(), with any `then` lines that make the reading fit better. */
struct reading read_with_follow_ups(struct prober *prober, struct draft_lines draft);

/* refusals.c */

/* Adds any `valid` or `skip` lines to a class's reading. Returns whether its move has a check. */
bool read_refusals(struct prober *prober, struct reading *reading);

/* Adds any `retry` and `pause` lines to a console's. */
void read_console_refusals(struct prober *prober, struct reading *reading);

/* classes.c */

/*
 * The one on which most can be checked. If none is understood, it is the one that got furthest, and
 * `obstacle` may get a sentence on what stopped the likeliest.
 */
struct reading read_classes(struct prober *prober, const char **obstacle);

#endif
