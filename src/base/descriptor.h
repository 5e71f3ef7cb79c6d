/* Reads and writes that outlast signals, and wait on a non-blocking descriptor. */
#ifndef BASE_DESCRIPTOR_H
#define BASE_DESCRIPTOR_H

#include <stddef.h>
#include <sys/types.h>

/* As read(2). */
ssize_t read_some(int fd, void *into, size_t room);

/* Returns 0 or an errno value. */
int write_fully(int fd, const void *bytes, size_t length);

#endif
