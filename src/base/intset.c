#include "base/intset.h"

#include <stdlib.h>

enum { FEWEST_BITS = 2, MOST_BITS_KEPT = 19, MEMBERS_A_BUCKET = 2 };

static unsigned bits_for(size_t count)
{
    unsigned bits = FEWEST_BITS;
    while ((size_t)MEMBERS_A_BUCKET << bits < count)
        bits++;
    return bits;
}

bool intset_clear(struct intset *set)
{
    /* Games in a stream tend to be alike, so the last one's size saves growing again. */
    set->bits = bits_for(set->count);
    if (set->bits > MOST_BITS_KEPT)
        intset_free(set);
    set->count = 0;
    return block_zeroed(&set->buckets, sizeof(struct intset_bucket) << set->bits) != NULL;
}

static bool grow_buckets(struct intset *set, unsigned bits)
{
    struct block buckets = {0};
    if (!block_zeroed(&buckets, sizeof(struct intset_bucket) << bits))
        return false;
    block_free(&set->buckets);
    set->buckets = buckets;
    set->bits = bits;
    for (size_t i = 0; i < set->count; i++)
        intset_link(set, i, intset_home(set, set->members[i].key));
    return true;
}

bool intset_reserve(struct intset *set, size_t more)
{
    size_t count = set->count + more;
    if (count > set->capacity) {
        size_t capacity = count + count / 2;
        struct intset_member *members = realloc(set->members, capacity * sizeof *members);
        if (!members)
            return false;
        set->members = members;
        set->capacity = capacity;
    }
    return count <= (size_t)MEMBERS_A_BUCKET << set->bits || grow_buckets(set, bits_for(count));
}

void intset_free(struct intset *set)
{
    free(set->members);
    block_free(&set->buckets);
    *set = (struct intset){.bits = FEWEST_BITS};
}

int intset_tag(const struct intset *set, uint64_t key)
{
    uint32_t link = intset_home(set, key).bucket->link;
    while (link && set->members[link - 1].key != key)
        link = set->members[link - 1].link;
    return link ? set->members[link - 1].tag : 0;
}
