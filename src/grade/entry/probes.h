/* The known games from which a reading is learnt. They are the same for every submission. */
#ifndef GRADE_ENTRY_PROBES_H
#define GRADE_ENTRY_PROBES_H

#include "grade/reading/evidence.h"

/* The first few are a sample: a win in each direction, and a draw if the game has any. */
enum { SAMPLE_PROBES = 5 };

struct probes {
    size_t finished_count; /* the rest are the same games, less their last move */
    size_t count;
    struct playthrough games[MOST_PROBES];
};

/* `is_fixed`: only the numbers of `setup` may be used. */
void probes_compose(struct probes *probes, const struct setup *setup, bool is_fixed);
void probes_free(struct probes *probes);

#endif
