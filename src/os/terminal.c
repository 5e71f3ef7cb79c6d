#define _GNU_SOURCE
#include "os/terminal.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <termios.h>

#include "base/text.h"
#include "os/proctree.h"

/* A terminal, since programs hold back what they print to a pipe. It echoes and adds nothing. */
bool terminal_open(int *screen, int *device)
{
    struct termios modes;
    *screen = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK);
    const char *path = *screen >= 0 && unlockpt(*screen) == 0 ? ptsname(*screen) : NULL;
    *device = path ? open(path, O_RDWR | O_NOCTTY | O_CLOEXEC) : -1;
    if (*device < 0 || tcgetattr(*device, &modes) != 0)
        return false;
    modes.c_lflag &= ~(tcflag_t)ECHO;
    modes.c_oflag &= ~(tcflag_t)OPOST;
    return tcsetattr(*device, TCSANOW, &modes) == 0;
}

/* A select() on no descriptors is how some languages sleep. */
static bool waits_to_read(long call, unsigned long first_argument)
{
#ifdef SYS_poll /* newer architectures have only the later forms */
    if (call == SYS_poll || call == SYS_epoll_wait || (call == SYS_select && first_argument > 0))
        return true;
#endif
    return call == SYS_read || call == SYS_readv || call == SYS_ppoll || call == SYS_epoll_pwait ||
           (call == SYS_pselect6 && first_argument > 0);
}

struct scan {
    bool is_busy, has_reader;
    struct buffer calls;
};

/* /proc gives "running", or the number and arguments of the call that a thread is blocked in. */
static bool scan_thread(void *context, pid_t process, const char *thread)
{
    struct scan *scan = context;
    struct buffer text = {0};
    char *rest;
    if (thread_read(process, thread, "syscall", &text)) {
        long call = strtol(buffer_text(&text), &rest, 10);
        scan->is_busy = rest == text.data;
        scan->has_reader |= waits_to_read(call, strtoul(rest, NULL, 16));
    } else if (thread_read(process, thread, "stat", &text)) { /* where only tracers may know */
        scan->is_busy = strstr(buffer_text(&text), ") R ") || strstr(text.data, ") D ");
        scan->has_reader = true;
        text.length = 0;
    }
    put_bytes(&scan->calls, text.data, text.length);
    buffer_free(&text);
    return !scan->is_busy;
}

static bool is_waiting(struct scan *scan)
{
    proctree_each_thread(scan_thread, scan);
    return !scan->is_busy && scan->has_reader;
}

/* One scan may miss work that one thread hands to another, so two must agree. */
bool terminal_is_awaited(int device)
{
    struct scan first = {0}, second = {0};
    bool is_awaited = poll(&(struct pollfd){device, POLLIN, 0}, 1, 0) == 0 && is_waiting(&first) &&
                      is_waiting(&second) &&
                      strcmp(buffer_text(&first.calls), buffer_text(&second.calls)) == 0;
    buffer_free(&first.calls);
    buffer_free(&second.calls);
    return is_awaited;
}
