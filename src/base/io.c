#include "base/io.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

enum { READ_SIZE = 16 << 10 };

/* After a failed call: is it worth making again? */
static bool can_retry(int fd, short event)
{
    if (errno == EAGAIN && poll(&(struct pollfd){.fd = fd, .events = event}, 1, -1) >= 0)
        return true;
    return errno == EINTR;
}

ssize_t read_some(int fd, void *into, size_t room)
{
    ssize_t count;
    do
        count = read(fd, into, room);
    while (count < 0 && can_retry(fd, POLLIN));
    return count;
}

int write_fully(int fd, const void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t count = write(fd, (const char *)bytes + done, length - done);
        if (count >= 0)
            done += (size_t)count;
        else if (!can_retry(fd, POLLOUT))
            return errno;
    }
    return 0;
}

int read_to_end(int fd, struct buffer *into, size_t limit)
{
    for (size_t total = 0; total <= limit;) {
        ssize_t count = read_some(fd, buffer_reserve(into, READ_SIZE), READ_SIZE);
        if (count <= 0)
            return count < 0 ? errno : 0;
        into->length += (size_t)count;
        total += (size_t)count;
    }
    return EFBIG;
}

int file_read(const char *path, struct buffer *into, size_t limit)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return errno;
    int error = read_to_end(fd, into, limit);
    close(fd);
    return error;
}

int file_write(const char *path, const void *bytes, size_t length)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (fd < 0)
        return errno;
    int error = write_fully(fd, bytes, length);
    if (close(fd) != 0 && !error)
        error = errno;
    return error;
}

int folder_make(const char *path)
{
    char *parent = must_copy(path);
    for (char *slash = strchr(parent, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        (void)mkdir(parent, 0777); /* a failure that matters shows in the last step */
        *slash = '/';
    }
    free(parent);
    if (mkdir(path, 0777) == 0)
        return 0;
    int error = errno;
    struct stat found;
    return stat(path, &found) == 0 && S_ISDIR(found.st_mode) ? 0 : error;
}

int file_write_with_folders(const char *path, const void *bytes, size_t length)
{
    char *parent = text_format("%.*s", (int)(strrchr(path, '/') - path), path);
    int error = folder_make(parent);
    free(parent);
    return error ? error : file_write(path, bytes, length);
}
