/* Many small allocations that are freed together. Like must_allocate(), it never fails. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include "base/buffer.h"

/* All zeros is empty. */
struct arena {
    struct arena_block *newest;
};

void *arena_allocate(struct arena *arena, size_t count, size_t size); /* zeroed */
char *arena_copy(struct arena *arena, const char *text, size_t length);
PRINTF_LIKE(2) char *arena_format(struct arena *arena, const char *format, ...);

/* Returns the buffer's contents as a string, and frees the buffer. */
char *arena_take(struct arena *arena, struct buffer *buffer);

void arena_free(struct arena *arena);

#endif
