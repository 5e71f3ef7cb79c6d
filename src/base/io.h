/* Whole files. Functions that return an int return 0 or an errno value. */
#ifndef BASE_IO_H
#define BASE_IO_H

#include "base/buffer.h"
#include "base/descriptor.h"

/* Appends all that `fd` holds, or fails with EFBIG once that is more than `limit` bytes. */
int read_to_end(int fd, struct buffer *into, size_t limit);
int file_read(const char *path, struct buffer *into, size_t limit);
int file_write(const char *path, const void *bytes, size_t length);

/* Like `mkdir -p`. */
int folder_make(const char *path);

/* Makes the folders on the way first. `path` holds a slash. */
int file_write_with_folders(const char *path, const void *bytes, size_t length);

#endif
