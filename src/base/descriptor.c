#include "base/descriptor.h"

#include <errno.h>
#include <poll.h>
#include <stdbool.h>
#include <unistd.h>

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
