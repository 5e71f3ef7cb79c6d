/*
 * A set of integers, each with a tag: a chained hash table that rarely walks a chain. Members stand
 * in the order they came, and each bucket keeps a Bloom filter of its own, which shows most new
 * keys to be new. So adding one touches a single place in a table that is small enough for the
 * cache.
 */
#ifndef BASE_INTSET_H
#define BASE_INTSET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/memory.h"

/* A link is a member's index plus one, or 0 at the end of a chain. */
struct intset_member {
    uint64_t key;
    uint32_t link;
    int tag;
};

struct intset_bucket {
    uint32_t link, filter;
};

/* Starts as all zeros, and needs intset_clear() before its first use. Holds under 2^32 members. */
struct intset {
    struct intset_member *members;
    size_t count, capacity;
    struct block buckets;
    unsigned bits; /* there are 2^bits buckets */
};

/* Both return false when memory runs out. Clearing costs no more than the last filling did. */
bool intset_clear(struct intset *set);
bool intset_reserve(struct intset *set, size_t more);
void intset_free(struct intset *set);

/* 0 when `key` is absent. */
int intset_tag(const struct intset *set, uint64_t key);

/* Where a key belongs, and its bits of that bucket's filter. */
struct intset_home {
    struct intset_bucket *bucket;
    uint32_t filter;
};

static inline struct intset_home intset_home(const struct intset *set, uint64_t key)
{
    /* Two rounds, because one multiplication clusters on some strides, and lines are strides. */
    uint64_t hash = key * 0x9E3779B97F4A7C15U;
    hash = (hash ^ hash >> 32) * 0xBF58476D1CE4E5B9U;
    struct intset_bucket *buckets = set->buckets.data;
    return (struct intset_home){&buckets[hash >> (64 - set->bits)], 1U << (hash >> 20 & 31) |
                                                                        1U << (hash >> 25 & 31) |
                                                                        1U << (hash >> 30 & 31)};
}

static inline void intset_link(struct intset *set, size_t index, struct intset_home home)
{
    set->members[index].link = home.bucket->link;
    *home.bucket = (struct intset_bucket){(uint32_t)index + 1, home.bucket->filter | home.filter};
}

/* Needs reserved room, and a tag other than 0. False, changing nothing, when `key` is there. */
static inline bool intset_add(struct intset *set, uint64_t key, int tag)
{
    struct intset_home home = intset_home(set, key);
    if ((home.bucket->filter & home.filter) == home.filter && intset_tag(set, key))
        return false;
    set->members[set->count] = (struct intset_member){.key = key, .tag = tag};
    intset_link(set, set->count++, home);
    return true;
}

#endif
