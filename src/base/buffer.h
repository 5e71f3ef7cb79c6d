/*
 * Text being written: it either grows in memory or drains to a descriptor. A write error is kept
 * and later text is dropped, so callers write freely and look at `error` when it suits them.
 */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/compiler.h"

/* All zeros is an empty buffer in memory. */
struct buffer {
    char *data;
    size_t length, capacity;
    bool drains;
    int fd;
    int error; /* errno of the first failed write */
};

struct buffer buffer_draining_to(int fd);
void buffer_free(struct buffer *buffer);

/* Writes out a draining buffer. Returns false if any write has failed, now or before. */
bool buffer_flush(struct buffer *buffer);

void buffer_make_room(struct buffer *buffer, size_t size);

/* Lends room for `size` bytes; buffer_commit() keeps those that were written, up to `end`. */
static inline char *buffer_reserve(struct buffer *buffer, size_t size)
{
    if (buffer->capacity - buffer->length <= size)
        buffer_make_room(buffer, size);
    return buffer->data + buffer->length;
}

static inline void buffer_commit(struct buffer *buffer, const char *end)
{
    buffer->length = (size_t)(end - buffer->data);
}

static inline void put_char(struct buffer *buffer, char c)
{
    *buffer_reserve(buffer, 1) = c;
    buffer->length++;
}

static inline void put_bytes(struct buffer *buffer, const void *bytes, size_t length)
{
    if (length == 0)
        return;
    memcpy(buffer_reserve(buffer, length), bytes, length);
    buffer->length += length;
}

/* Inline, so that a literal costs a few stores. */
static inline void put_text(struct buffer *buffer, const char *text)
{
    put_bytes(buffer, text, strlen(text));
}

void put_integer(struct buffer *buffer, int64_t value);
void put_spaces(struct buffer *buffer, size_t count);
PRINTF_LIKE(2) void put_format(struct buffer *buffer, const char *format, ...);
void put_vformat(struct buffer *buffer, const char *format, va_list arguments);

/* The contents as a string, valid until the next write. */
char *buffer_text(struct buffer *buffer);

/* A formatted string that the caller frees. */
PRINTF_LIKE(1) char *text_format(const char *format, ...);

static inline const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
