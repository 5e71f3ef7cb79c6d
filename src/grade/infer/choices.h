/*
 * Lists everything that a function can make, cheapest first. The function calls choose() wherever
 * it has a choice, and is run again for each way that its choices can go.
 */
#ifndef GRADE_INFER_CHOICES_H
#define GRADE_INFER_CHOICES_H

#include <stdbool.h>
#include <stddef.h>

enum { MOST_CHOICES = 48 };

struct choices {
    int picked[MOST_CHOICES], counts[MOST_CHOICES];
    int known; /* so many of `picked` are to be repeated */
    int depth, cost, bound, runs;
    bool has_costlier; /* some run cost more than the bound */
};

/* From 0 to `count` - 1. With no alternative at all, the run is a dead end. */
int choose(struct choices *choices, int count);

/* A choice between no and yes, each with its cost. */
bool choose_whether(struct choices *choices, int cost_of_no, int cost_of_yes);

/* Adds to the run's cost. False once that is over the bound, when the run may return. */
bool pay(struct choices *choices, int cost);

/* Begins the next run; false when there are no more. Start from all zeros. */
bool choices_next(struct choices *choices);

/* Is the run that has just ended one that has not been seen before? */
bool choices_are_new(const struct choices *choices);

#endif
