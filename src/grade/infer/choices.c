#include "grade/infer/choices.h"

enum { HIGHEST_COST = 9, DEAD_END = 1000, MOST_RUNS = 5000 };

int choose(struct choices *choices, int count)
{
    if (count == 0 || choices->depth == MOST_CHOICES)
        choices->cost = DEAD_END;
    if (count == 1 || choices->cost > choices->bound)
        return 0;
    if (choices->depth == choices->known)
        choices->picked[choices->known++] = 0;
    choices->counts[choices->depth] = count;
    return choices->picked[choices->depth++];
}

bool choose_whether(struct choices *choices, int cost_of_no, int cost_of_yes)
{
    bool is_yes = choose(choices, 2);
    pay(choices, is_yes ? cost_of_yes : cost_of_no);
    return is_yes;
}

bool pay(struct choices *choices, int cost)
{
    choices->cost += cost;
    choices->has_costlier |= choices->cost > choices->bound && choices->cost <= HIGHEST_COST;
    return choices->cost <= choices->bound;
}

/* Counts like an odometer, and once that has gone round allows one more unit of cost. */
bool choices_next(struct choices *choices)
{
    int *known = &choices->known;
    *known = choices->depth;
    while (*known > 0 && ++choices->picked[*known - 1] == choices->counts[*known - 1])
        --*known;
    choices->depth = choices->cost = 0;
    if (choices->runs++ == 0 || *known > 0)
        return choices->runs < MOST_RUNS;
    bool goes_on = choices->has_costlier;
    choices->bound++;
    choices->has_costlier = false;
    return goes_on;
}

bool choices_are_new(const struct choices *choices)
{
    return choices->cost == choices->bound;
}
