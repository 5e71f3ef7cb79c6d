/* Has an automated player play, works out its moves, and holds them to the rules. */
#ifndef GRADE_VERIFY_OWN_GAMES_H
#define GRADE_VERIFY_OWN_GAMES_H

#include "grade/execute/execute.h"
#include "grade/grade.h"
#include "grade/verify/frames.h"

enum { MOST_OWN_GAMES = 600 };

struct own_game {
    struct playthrough game; /* as far as it was legal */
    struct script attempts;  /* with those that a class was left to refuse */
    struct ruling ruling;    /* NG where its moves could not be followed to the end */
    bool stops_early;        /* surely: it cannot just have left its last board out */
    bool waits;              /* it ended by asking for input */

    struct playthrough request;
    struct recording seen; /* in answer to the request */
    struct recording told; /* what it said at each move; where it is watched, all at the last */
};

/* It must not be moved once it is open. */
struct own_games {
    struct executor *executor;
    struct interface interface; /* borrowed lines, for the game that has cells for moves */
    struct plan plan;
    uint64_t first_seed;
    struct drawing drawing;
    bool has_drawing;
    int limits_met;
    int64_t cpu_ms, memory_kib;
    struct own_game *items;
    size_t count;
};

void own_games_open(struct own_games *games, struct executor *executor,
                    const struct interface *interface, uint64_t seed);
void own_games_close(struct own_games *games);

/* Plays up to `more`, but few if they meet a limit. False when the host has given up. */
bool own_games_play(struct own_games *games, size_t more);

/* How many of them differ from every earlier one, counting no further than `enough`. */
size_t own_games_variety(const struct own_games *games, size_t enough);

static inline bool own_game_is_over(const struct own_game *own)
{
    return playthrough_status(&own->game) != STATUS_OPEN;
}

#endif
