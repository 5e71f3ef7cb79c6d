/* Random games, streamed. */
#ifndef SUITE_GENERATE_H
#define SUITE_GENERATE_H

#include "base/buffer.h"
#include "games/draft.h"
#include "input/reader.h"

struct recipe {
    struct selection selection;
    uint64_t move_limit;
    bool has_outcome;
    enum status outcome;
};

/* The selection's numbers, with those left out drawn small. */
struct setup draw_setup(const struct selection *selection, struct rng *rng);

/*
 * Writes one game in canonical form, drawing on the draft's generator. False, with nothing written,
 * when no game with the outcome could be built.
 */
bool generate_game(struct buffer *out, struct draft *draft, const struct recipe *recipe);

#endif
