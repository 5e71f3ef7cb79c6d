#include "base/arena.h"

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
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    put_vformat(&text, format, arguments);
    va_end(arguments);
    return arena_take(arena, &text);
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
