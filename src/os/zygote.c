#define _GNU_SOURCE
#include "os/zygote.h"

#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/wire.h"

enum { SILENCE_MS = 10000 };

bool zygote_await(const struct zygote *zygote)
{
    char ready;
    return wire_receive(zygote->socket, &ready, 1, SILENCE_MS);
}

static bool send_with_streams(int socket, struct buffer *text, const struct streams *streams)
{
    union {
        struct cmsghdr head;
        char room[CMSG_SPACE(sizeof streams->fds)];
    } control = {0};
    size_t size = streams->count * sizeof *streams->fds;
    control.head.cmsg_level = SOL_SOCKET;
    control.head.cmsg_type = SCM_RIGHTS;
    control.head.cmsg_len = CMSG_LEN(size);
    memcpy(CMSG_DATA(&control.head), streams->fds, size);
    struct msghdr message = {.msg_iov = &(struct iovec){text->data, text->length},
                             .msg_iovlen = 1,
                             .msg_control = &control,
                             .msg_controllen = CMSG_SPACE(size)};
    return sendmsg(socket, &message, MSG_NOSIGNAL | MSG_DONTWAIT) > 0;
}

pid_t zygote_fork(const struct zygote *zygote, const char *variable, char *const *argv,
                  const struct streams *streams)
{
    struct buffer request = {0};
    pid_t pid = 0;
    if (variable)
        put_bytes(&request, variable, strlen(variable) + 1);
    for (; *argv; argv++)
        put_bytes(&request, *argv, strlen(*argv) + 1);
    bool forked = send_with_streams(zygote->socket, &request, streams) &&
                  wire_receive(zygote->socket, &pid, sizeof pid, SILENCE_MS);
    buffer_free(&request);
    /* The keeper will kill it, and a run may have tampered with the zygote: it must be a child. */
    bool is_child = forked && pid > 1 &&
                    waitid(P_PID, (id_t)pid, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) == 0;
    return is_child ? pid : 0;
}

void zygote_forget(struct zygote *zygote)
{
    if (zygote->pid)
        close(zygote->socket);
    *zygote = (struct zygote){0};
}
