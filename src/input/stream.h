/* Where bytes come from. */
#ifndef INPUT_STREAM_H
#define INPUT_STREAM_H

#include <sys/types.h>

#include "base/buffer.h"

struct stream {
    /* As read(2). */
    ssize_t (*read)(struct stream *stream, void *into, size_t room);
    int fd;
    struct buffer *answers;
    const char *bytes;
    size_t length;
    bool is_typed; /* by someone who sees each fault, and can try again */
};

/*
 * `answers`, unless NULL, is flushed before each read, since a read may wait on someone who is
 * waiting for them.
 */
struct stream stream_from_fd(int fd, struct buffer *answers);

/* Borrows the bytes. */
struct stream stream_from_memory(const char *bytes, size_t length);

#endif
