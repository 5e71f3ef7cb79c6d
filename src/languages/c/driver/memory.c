/*
 * The runtime frees nothing on the heap, so that what a submission allocates and forgets to set is
 * zero, as it was for its author. A step's temporary values are in scratch memory instead.
 */
#include "runtime.h"

#include <stdint.h>
#include <sys/mman.h>

enum { ALIGNMENT = 16 };

struct temporary {
    void (*destroy)(void *object);
    void *object;
    struct temporary *earlier;
};

static struct {
    _Alignas(ALIGNMENT) char bytes[1 << 20];
    size_t used, kept;
    bool keeps;
    struct temporary *last;
} scratch;

static void grow(struct bytes *bytes, size_t needed)
{
    size_t capacity = needed + needed / 4 + (1 << 16);
    void *data = bytes->data ? mremap(bytes->data, bytes->capacity, capacity, MREMAP_MAYMOVE)
                             : mmap(NULL, capacity, PROT_READ | PROT_WRITE,
                                    MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (data == MAP_FAILED || !data)
        gj_fail("allocate");
    bytes->data = data;
    bytes->capacity = capacity;
}

void gj_append(struct bytes *bytes, const void *data, size_t length)
{
    if (!bytes->data || bytes->length + length >= bytes->capacity)
        grow(bytes, bytes->length + length);
    memcpy(bytes->data + bytes->length, data, length);
    bytes->length += length;
    bytes->data[bytes->length] = '\0';
}

void *gj_zeroed(size_t size)
{
    void *memory = calloc(1, size ? size : 1);
    if (!memory)
        gj_raise("memory", "out of memory");
    return memory;
}

void *gj_scratch(unsigned long size)
{
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (size >= sizeof scratch.bytes - scratch.used)
        return gj_zeroed(size);
    scratch.used += size;
    return memset(scratch.bytes + scratch.used - size, 0, size);
}

void gj_destroy_later(void (*destroy)(void *object), void *object)
{
    struct temporary *temporary = gj_scratch(sizeof *temporary);
    *temporary = (struct temporary){destroy, object, scratch.last};
    scratch.last = temporary;
}

/* An address elsewhere may still be that of something which a temporary owns. */
void *gj_keep(void *at)
{
    size_t offset = (uintptr_t)at - (uintptr_t)scratch.bytes;
    scratch.keeps |= (at && scratch.last) || (offset >= scratch.kept && offset < scratch.used);
    return at;
}

void gj_release_scratch(void)
{
    struct temporary *temporary = scratch.keeps ? NULL : scratch.last;
    scratch.kept = scratch.keeps ? scratch.used : scratch.kept;
    scratch.keeps = false;
    scratch.last = NULL;
    for (; temporary; temporary = temporary->earlier)
        temporary->destroy(temporary->object);
    scratch.used = scratch.kept;
}

void gj_reset_scratch(void)
{
    scratch.used = scratch.kept = 0;
    scratch.last = NULL;
}
