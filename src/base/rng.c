#include "base/rng.h"

uint64_t rng_next(struct rng *rng)
{
    uint64_t z = rng->state += 0x9E3779B97F4A7C15U;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31);
}

int64_t rng_between(struct rng *rng, int64_t low, int64_t high)
{
    uint64_t span = (uint64_t)(high - low) + 1;
    uint64_t biased = (0 - span) % span; /* draws below this would favour small results */
    uint64_t draw;
    do
        draw = rng_next(rng);
    while (draw < biased);
    return low + (int64_t)(draw % span);
}

int rng_below(struct rng *rng, int count)
{
    return (int)rng_between(rng, 0, count - 1);
}

bool rng_one_in(struct rng *rng, int count)
{
    return rng_below(rng, count) == 0;
}
