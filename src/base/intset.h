/* A set of integers below 2^62, each with a tag from 1 to 3. Open addressing, 8 bytes a slot. */
#ifndef BASE_INTSET_H
#define BASE_INTSET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/compiler.h"
#include "base/memory.h"

enum { INTSET_TAG_BITS = 2, INTSET_TAG_MASK = 3 };

/* Starts as all zeros, and needs intset_clear() before its first use. */
struct intset {
    struct block slots; /* each is key << INTSET_TAG_BITS | tag, or 0 when free */
    unsigned bits;      /* there are 2^bits slots */
    size_t count;
};

/* Both return false when memory runs out. Clearing costs no more than the last filling did. */
bool intset_clear(struct intset *set);
bool intset_reserve(struct intset *set, size_t more);
void intset_free(struct intset *set);

static inline size_t intset_home(const struct intset *set, uint64_t key)
{
    /* Two rounds, because one multiplication clusters on some strides, and lines are strides. */
    uint64_t hash = key * 0x9E3779B97F4A7C15U;
    return (size_t)((hash ^ (hash >> 32)) * 0xBF58476D1CE4E5B9U >> (64 - set->bits));
}

/* The slot that holds `key`, or the free one where it belongs. */
static inline uint64_t *intset_slot(const struct intset *set, uint64_t key)
{
    uint64_t *slots = set->slots.data;
    size_t mask = ((size_t)1 << set->bits) - 1, i = intset_home(set, key);
    while (slots[i] && slots[i] >> INTSET_TAG_BITS != key)
        i = (i + 1) & mask;
    return &slots[i];
}

/* 0 when `key` is absent. */
static inline int intset_tag(const struct intset *set, uint64_t key)
{
    return (int)(*intset_slot(set, key) & INTSET_TAG_MASK);
}

/* Needs reserved room. Returns false, and changes nothing, when `key` is there already. */
static inline bool intset_add(struct intset *set, uint64_t key, int tag)
{
    uint64_t *slot = intset_slot(set, key);
    if (*slot)
        return false;
    *slot = key << INTSET_TAG_BITS | (uint64_t)tag;
    set->count++;
    return true;
}

static inline const void *intset_address(const struct intset *set, uint64_t key)
{
    return (const uint64_t *)set->slots.data + intset_home(set, key);
}

#endif
