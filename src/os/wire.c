#include "os/wire.h"

#include <errno.h>
#include <poll.h>
#include <sys/socket.h>

#include "os/interrupt.h"

enum { SEND_TIMEOUT_MS = 60000 };

size_t put_words(struct buffer *out, char *const *words)
{
    size_t start = out->length;
    for (; words && *words; words++)
        put_bytes(out, *words, strlen(*words) + 1);
    return out->length - start;
}

static bool await(int socket, short event, int timeout_ms)
{
    struct pollfd watched[] = {{socket, event, 0}, {interrupt_fd(), POLLIN, 0}};
    int ready;
    do
        ready = poll(watched, COUNT_OF(watched), timeout_ms);
    while (ready < 0 && errno == EINTR);
    return ready > 0 && !watched[1].revents;
}

bool wire_send(int socket, const void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t count =
            send(socket, (const char *)bytes + done, length - done, MSG_NOSIGNAL | MSG_DONTWAIT);
        if (count >= 0)
            done += (size_t)count;
        else if (errno != EAGAIN || !await(socket, POLLOUT, SEND_TIMEOUT_MS))
            return false;
    }
    return true;
}

bool wire_receive(int socket, void *into, size_t length, int timeout_ms)
{
    for (size_t done = 0; done < length;) {
        ssize_t count = recv(socket, (char *)into + done, length - done, MSG_DONTWAIT);
        if (count > 0)
            done += (size_t)count;
        else if (count == 0 || errno != EAGAIN || !await(socket, POLLIN, timeout_ms))
            return false;
    }
    return true;
}

bool wire_receive_buffer(int socket, struct buffer *into, size_t length, int timeout_ms)
{
    into->length = 0;
    if (!wire_receive(socket, buffer_reserve(into, length), length, timeout_ms))
        return false;
    into->length = length;
    return true;
}
