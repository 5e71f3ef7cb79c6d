/*
 * Two kinds of allocation. Engines own memory whose size the input decides, so they get a `struct
 * block` and report failure, and the answers so far are still written. The tools built on them
 * (suites, reports) can do nothing useful without their bookkeeping, so theirs ends the program.
 */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>
#include <stdint.h>

/* Memory that is kept from one game to the next. All zeros is an empty block. */
struct block {
    void *data;
    size_t capacity;
};

/* Returns `size` zeroed bytes, or NULL. The cost follows `size`, not the block's past. */
void *block_zeroed(struct block *block, size_t size);
void block_free(struct block *block);

enum { MOST_UNDONE = 4096 };

/* A block of items, of which a short game writes few. All zeros is an empty one. */
struct sparse_block {
    struct block block;
    size_t written_count;
    uint32_t written[MOST_UNDONE];
};

/* Returns `count` zeroed items, or NULL. The cost follows the writes since the last call. */
void *sparse_zeroed(struct sparse_block *sparse, size_t count, size_t item_size);

/* To be called for each item that is changed from zero. */
static inline void sparse_note(struct sparse_block *sparse, size_t index)
{
    if (sparse->written_count < MOST_UNDONE)
        sparse->written[sparse->written_count] = (uint32_t)index;
    sparse->written_count++;
}

/* Says "out of memory" and exits with CODE_TROUBLE. */
_Noreturn void memory_exhausted(void);

/* These never return NULL. */
void *must_allocate(size_t count, size_t size); /* zeroed */
void *must_resize(void *memory, size_t count, size_t size);
char *must_copy(const char *text);

/* Returns `items` with room for one more after the first `count`, doubling when it is full. */
void *must_have_room(void *items, size_t count, size_t *capacity, size_t size);

#endif
