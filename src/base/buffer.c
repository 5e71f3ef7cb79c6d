#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/descriptor.h"
#include "base/memory.h"

enum { DRAIN_SIZE = 64 << 10, SMALLEST_CAPACITY = 64 };

struct buffer buffer_draining_to(int fd)
{
    return (struct buffer){
        .data = must_resize(NULL, DRAIN_SIZE, 1), .capacity = DRAIN_SIZE, .drains = true, .fd = fd};
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){0};
}

bool buffer_flush(struct buffer *buffer)
{
    if (!buffer->drains)
        return true;
    if (!buffer->error)
        buffer->error = write_fully(buffer->fd, buffer->data, buffer->length);
    buffer->length = 0;
    return !buffer->error;
}

/* Always leaves a spare byte, for buffer_text() and vsnprintf() to end a string with. */
void buffer_make_room(struct buffer *buffer, size_t size)
{
    buffer_flush(buffer);
    size_t needed = buffer->length + size + 1;
    if (needed <= buffer->capacity)
        return;
    buffer->capacity = GREATER(needed, 2 * buffer->capacity + SMALLEST_CAPACITY);
    buffer->data = must_resize(buffer->data, buffer->capacity, 1);
}

void put_integer(struct buffer *buffer, int64_t value)
{
    char digits[sizeof "-9223372036854775808"];
    char *end = digits + sizeof digits, *start = end;
    uint64_t magnitude = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do {
        *--start = (char)('0' + magnitude % 10);
        magnitude /= 10;
    } while (magnitude > 0);
    if (value < 0)
        *--start = '-';
    put_bytes(buffer, start, (size_t)(end - start));
}

void put_spaces(struct buffer *buffer, size_t count)
{
    memset(buffer_reserve(buffer, count), ' ', count);
    buffer->length += count;
}

void put_vformat(struct buffer *buffer, const char *format, va_list arguments)
{
    va_list trial;
    va_copy(trial, arguments);
    int length = vsnprintf(NULL, 0, format, trial);
    va_end(trial);
    size_t size = (size_t)length;
    if (length < 0 || vsnprintf(buffer_reserve(buffer, size), size + 1, format, arguments) < 0)
        memory_exhausted();
    buffer->length += size;
}

void put_format(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    put_vformat(buffer, format, arguments);
    va_end(arguments);
}

char *buffer_text(struct buffer *buffer)
{
    *buffer_reserve(buffer, 0) = '\0';
    return buffer->data;
}

char *text_format(const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    put_vformat(&text, format, arguments);
    va_end(arguments);
    return buffer_text(&text);
}
