/* A game being composed. Every move goes through the engine, so what comes out is legal. */
#ifndef GAMES_DRAFT_H
#define GAMES_DRAFT_H

#include "games/match.h"

/* Set the first four members and zero the rest. */
struct draft {
    struct rng rng;
    uint64_t move_limit;
    void (*emit)(void *context, const struct move *move); /* told of each move; may be NULL */
    void *context;

    struct match match;
    struct event last;
    bool spoilt; /* a move was refused, disputed or one too many: later ones are ignored */
};

void draft_start(struct draft *draft, const struct setup *setup);
void draft_free(struct draft *draft);

/* False once the draft is spoilt. */
bool draft_play(struct draft *draft, struct move move);

/* Plays up to `count` random moves, stopping at the game's end or the draft's limit. */
void draft_play_randomly(struct draft *draft, uint64_t count, enum play_style style);

/* Lets a game that plays on by itself do so, and returns how it ends. */
enum status draft_finish(struct draft *draft);

static inline bool draft_is_open(const struct draft *draft)
{
    return !draft->spoilt && draft->match.status == STATUS_OPEN;
}

static inline int draft_owner(const struct draft *draft, struct cell cell)
{
    return match_square(&draft->match, cell).owner;
}

#endif
