/* A game being played: an engine, its state and how things stand. */
#ifndef GAMES_MATCH_H
#define GAMES_MATCH_H

#include "games/game.h"

/* Starts as all zeros, and may be started again for any game. */
struct match {
    struct setup setup;
    void *state;
    bool has_board; /* so its squares may be asked for */
    enum status status;
    uint64_t move_count; /* moves of the list that were not refused */
};

/* False when memory runs out. */
bool match_start(struct match *match, const struct setup *setup, bool assume_valid);
void match_free(struct match *match);

/* As the game's callbacks of the same names. */
size_t match_apply(struct match *match, const struct move *moves, size_t count,
                   struct event *events);
bool match_finish(struct match *match, struct event *event);
struct square match_square(const struct match *match, struct cell cell);

#endif
