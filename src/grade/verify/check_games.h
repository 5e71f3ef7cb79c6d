/* A few finished games, the same in every run, on which to see how a solution shows things. */
#ifndef GRADE_VERIFY_CHECK_GAMES_H
#define GRADE_VERIFY_CHECK_GAMES_H

#include "games/grid.h"
#include "grade/execute/playthrough.h"
#include "grade/settings.h"

enum { MOST_CHECK_GAMES = 32, FEW_CHECK_GAMES = 6, WON_GAME = 1 };

/*
 * The first few are draws and wins in turn, where games can be drawn. Each player wins as many in
 * each direction.
 */
struct check_games {
    size_t count;
    size_t double_win; /* the index of the only one by two lines at once, or SIZE_MAX */
    struct playthrough items[MOST_CHECK_GAMES];
};

void check_games_compose(struct check_games *games, const struct exam *exam);
void check_games_free(struct check_games *games);

enum direction direction_of(const struct event *event);

#endif
