/*
 * Two kinds of allocation. Engines own memory whose size the input decides, so they get a `struct
 * block` and report failure, and the answers so far are still written. The tools built on them
 * (suites, reports) can do nothing useful without their bookkeeping, so theirs ends the program.
 */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

/* Memory that is kept from one game to the next. All zeros is an empty block. */
struct block {
    void *data;
    size_t capacity;
};

/* Returns `size` zeroed bytes, or NULL. The cost follows `size`, not the block's past. */
void *block_zeroed(struct block *block, size_t size);
void block_free(struct block *block);

/* Says "out of memory" and exits with CODE_TROUBLE. */
_Noreturn void memory_exhausted(void);

/* These never return NULL. */
void *must_allocate(size_t count, size_t size); /* zeroed */
void *must_resize(void *memory, size_t count, size_t size);
char *must_copy(const char *text);

/* Returns `items` with room for one more after the first `count`, doubling when it is full. */
void *must_have_room(void *items, size_t count, size_t *capacity, size_t size);

#endif
