/* Files and descriptors. Functions that return an int return 0 or an errno value. */
#ifndef BASE_IO_H
#define BASE_IO_H

#include <sys/types.h>

#include "base/buffer.h"

/* These outlast signals, and wait on a non-blocking descriptor. The first is as read(2). */
ssize_t read_some(int fd, void *into, size_t room);
int write_fully(int fd, const void *bytes, size_t length);

/* Appends all that `fd` holds, or fails with EFBIG once that is more than `limit` bytes. */
int read_to_end(int fd, struct buffer *into, size_t limit);
int file_read(const char *path, struct buffer *into, size_t limit);
int file_write(const char *path, const void *bytes, size_t length);

/* Like `mkdir -p`. */
int folder_make(const char *path);

/* Makes the folders on the way first. `path` holds a slash. */
int file_write_with_folders(const char *path, const void *bytes, size_t length);

#endif
