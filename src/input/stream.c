#include "input/stream.h"

#include <string.h>

#include "base/descriptor.h"

static ssize_t read_fd(struct stream *stream, void *into, size_t room)
{
    if (stream->answers && !buffer_flush(stream->answers))
        return -1; /* nobody can be answered any more, so do not wait for them */
    return read_some(stream->fd, into, room);
}

static ssize_t read_memory(struct stream *stream, void *into, size_t room)
{
    size_t count = LESSER(room, stream->length);
    if (count > 0) {
        memcpy(into, stream->bytes, count);
        stream->bytes += count;
        stream->length -= count;
    }
    return (ssize_t)count;
}

struct stream stream_from_fd(int fd, struct buffer *answers)
{
    return (struct stream){.read = read_fd, .fd = fd, .answers = answers};
}

struct stream stream_from_memory(const char *bytes, size_t length)
{
    return (struct stream){.read = read_memory, .bytes = bytes, .length = length};
}
