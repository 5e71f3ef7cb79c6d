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

#endif
