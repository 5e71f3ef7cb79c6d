/* Has a function, a method or a program play by itself, and keeps what it showed. */
#ifndef GRADE_SELFPLAY_OUTING_H
#define GRADE_SELFPLAY_OUTING_H

#include "grade/calls/perform.h"
#include "grade/selfplay/exhibit.h"

enum { ROUTINE_GAMES = 200, PROGRAM_GAMES = 20 };

/* All zeros is empty. */
struct outing {
    struct strvec texts;                    /* one a game */
    struct exhibit exhibits[ROUTINE_GAMES]; /* with a verdict only where the game was cut short */
    struct style style;
    bool shows_boards; /* of some kind, even if the style is not known */
    bool pauses;       /* for longer than a game may take */
    int64_t cpu_ms, memory_kib;
};

/* False unless it shows games a move at a time. `game` has the setup, and no moves. */
bool outing_make(struct outing *outing, struct performer *performer, const struct take *game);
void outing_free(struct outing *outing);

#endif
