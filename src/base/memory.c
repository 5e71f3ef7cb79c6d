#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/fault.h"

/* Past this size fresh pages are cheaper than clearing, since most are never touched. */
enum { LARGEST_REUSED = 8 << 20 };

void *block_zeroed(struct block *block, size_t size)
{
    if (block->data && size <= block->capacity && block->capacity <= LARGEST_REUSED)
        return memset(block->data, 0, size);
    free(block->data);
    block->data = calloc(size, 1);
    block->capacity = block->data ? size : 0;
    return block->data;
}

void block_free(struct block *block)
{
    free(block->data);
    *block = (struct block){0};
}

void *sparse_zeroed(struct sparse_block *sparse, size_t count, size_t item_size)
{
    size_t written_count = sparse->written_count;
    sparse->written_count = 0;
    if (written_count > MOST_UNDONE || count * item_size > sparse->block.capacity) {
        block_free(&sparse->block);
        return block_zeroed(&sparse->block, count * item_size);
    }
    for (size_t i = 0; i < written_count; i++)
        memset((char *)sparse->block.data + sparse->written[i] * item_size, 0, item_size);
    return sparse->block.data;
}

void memory_exhausted(void)
{
    (void)fputs("gridjudge: out of memory\n", stderr);
    exit(CODE_TROUBLE);
}

static void *present(void *memory)
{
    if (!memory)
        memory_exhausted();
    return memory;
}

void *must_allocate(size_t count, size_t size)
{
    return present(calloc(GREATER(count, 1), size));
}

void *must_resize(void *memory, size_t count, size_t size)
{
    return present(count <= SIZE_MAX / size ? realloc(memory, count * size) : NULL);
}

char *must_copy(const char *text)
{
    return present(strdup(text));
}

void *must_have_room(void *items, size_t count, size_t *capacity, size_t size)
{
    if (count < *capacity)
        return items;
    *capacity = GREATER(2 * count, 8);
    return must_resize(items, *capacity, size);
}
