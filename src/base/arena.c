#include "base/arena.h"

#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

enum { USUAL_UNITS = 128 };

struct arena_block {
    struct arena_block *older;
    size_t used, capacity;
    max_align_t units[];
};

void *arena_allocate(struct arena *arena, size_t count, size_t size)
{
    if (size > 0 && count > SIZE_MAX / 2 / size)
        memory_exhausted();
    size_t units = count * size / sizeof(max_align_t) + 1;
    struct arena_block *block = arena->newest;
    if (!block || block->capacity - block->used < units) {
        size_t capacity = GREATER(units, USUAL_UNITS);
        block = must_allocate(1, sizeof *block + capacity * sizeof(max_align_t));
        block->older = arena->newest;
        block->capacity = capacity;
        arena->newest = block;
    }
    block->used += units;
    return &block->units[block->used - units];
}

char *arena_copy(struct arena *arena, const char *text, size_t length)
{
    char *copy = arena_allocate(arena, length + 1, 1);
    return length > 0 ? memcpy(copy, text, length) : copy;
}

char *arena_format(struct arena *arena, const char *format, ...)
{
    va_list measured, written;
    va_start(measured, format);
    va_copy(written, measured);
    int length = vsnprintf(NULL, 0, format, measured);
    size_t size = (size_t)GREATER(length, 0) + 1;
    char *text = arena_allocate(arena, size, 1);
    if (vsnprintf(text, size, format, written) < 0)
        memory_exhausted();
    va_end(written);
    va_end(measured);
    return text;
}

char *arena_take(struct arena *arena, struct buffer *buffer)
{
    char *text = arena_copy(arena, buffer->data, buffer->length);
    buffer_free(buffer);
    return text;
}

void arena_free(struct arena *arena)
{
    while (arena->newest) {
        struct arena_block *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
