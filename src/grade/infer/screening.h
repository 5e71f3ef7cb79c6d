/* Lists the routines that may make a move, and plays two games on each draft to see which do. */
#ifndef GRADE_INFER_SCREENING_H
#define GRADE_INFER_SCREENING_H

#include "grade/infer/reading.h"

enum { MOST_MOVERS = 48 };

/* A routine that may be the move, on what a maker builds. */
struct mover {
    const struct routine *maker, *routine;
    struct drafts drafts; /* once screened, only those that got furthest */
    enum progress {
        UNSCREENED,
        REFUSES_MOVES,
        ACCEPTS_MOVES, /* though nothing can be seen to change */
        CHANGES_STATE,
    } progress;
    const struct json *fields; /* of the game that it is called on, or NULL if none was built */
    bool has_set_up;           /* set-up calls have been tried */

    size_t drafts_read;
    struct reading reading;
    int capability; /* 0 unless the reading is understood */
};

struct movers {
    struct prober *prober;
    const char *obstacle; /* what stopped the likeliest, or NULL */
    size_t count;
    struct mover items[MOST_MOVERS];
};

/* These add movers and screen them. Those that are named for moving come first. */
void screen_routines(struct movers *movers, enum routine_kind kind);
void screen_with_set_up(struct movers *movers);

#endif
