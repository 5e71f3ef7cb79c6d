/* SplitMix64. Ours rather than libc's, so that a seed means the same on every machine. */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stdbool.h>
#include <stdint.h>

/* Any value is a seed. Copy the struct to replay a sequence. */
struct rng {
    uint64_t state;
};

/*
 * C leaves open the order in which arguments and initialisers are evaluated, so draw at most once
 * in an expression: otherwise two compilers give two sequences.
 */
uint64_t rng_next(struct rng *rng);

/* Uniform from `low` to `high`, both included. */
int64_t rng_between(struct rng *rng, int64_t low, int64_t high);

/* Uniform from 0 to `count` - 1. */
int rng_below(struct rng *rng, int count);

bool rng_one_in(struct rng *rng, int count);

#endif
