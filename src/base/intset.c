#include "base/intset.h"

enum { FEWEST_BITS = 4, MOST_BITS_KEPT = 20 };

/* The table stays at most half full. */
static unsigned bits_for(size_t count)
{
    unsigned bits = FEWEST_BITS;
    while (((size_t)1 << bits) < 2 * count)
        bits++;
    return bits;
}

bool intset_clear(struct intset *set)
{
    /* Games in a stream tend to be alike, so the last one's size saves growing again. */
    unsigned bits = bits_for(set->count);
    set->bits = bits <= MOST_BITS_KEPT ? bits : FEWEST_BITS;
    set->count = 0;
    return block_zeroed(&set->slots, sizeof(uint64_t) << set->bits) != NULL;
}

bool intset_reserve(struct intset *set, size_t more)
{
    size_t slot_count = (size_t)1 << set->bits;
    if (2 * (set->count + more) <= slot_count)
        return true;
    struct intset grown = {.bits = bits_for(set->count + more), .count = set->count};
    if (!block_zeroed(&grown.slots, sizeof(uint64_t) << grown.bits))
        return false;
    const uint64_t *slots = set->slots.data;
    for (size_t i = 0; i < slot_count; i++)
        if (slots[i])
            *intset_slot(&grown, slots[i] >> INTSET_TAG_BITS) = slots[i];
    intset_free(set);
    *set = grown;
    return true;
}

void intset_free(struct intset *set)
{
    block_free(&set->slots);
}
