#define _GNU_SOURCE
#include "os/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysmacros.h>
#include <termios.h>
#include <unistd.h>

#include "os/proctree.h"

enum { MOST_POLLED = 64 };

#define CONTROLLING_TERMINAL makedev(5, 0) /* /dev/tty */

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

/* The system call in which a thread is blocked. */
struct call {
    pid_t thread;
    dev_t terminal;
    long number;
    uint64_t arguments[4];
};

static bool is_terminal(const struct call *call, int fd)
{
    char path[64];
    struct stat found;
    (void)snprintf(path, sizeof path, "/proc/%d/fd/%d", (int)call->thread, fd);
    return stat(path, &found) == 0 && S_ISCHR(found.st_mode) &&
           (found.st_rdev == call->terminal || found.st_rdev == CONTROLLING_TERMINAL);
}

static bool read_memory(const struct call *call, uint64_t address, void *into, size_t size)
{
    char path[64];
    (void)snprintf(path, sizeof path, "/proc/%d/mem", (int)call->thread);
    int memory = open(path, O_RDONLY | O_CLOEXEC);
    if (memory < 0)
        return false;
    bool was_read = pread(memory, into, size, (off_t)address) == (ssize_t)size;
    close(memory);
    return was_read;
}

static bool polls_terminal(const struct call *call)
{
    struct pollfd polled[MOST_POLLED];
    size_t count = LESSER((uint32_t)call->arguments[1], COUNT_OF(polled));
    bool found = false;
    if (read_memory(call, call->arguments[0], polled, count * sizeof *polled))
        for (size_t i = 0; i < count && !found; i++)
            found = (polled[i].events & POLLIN) && is_terminal(call, polled[i].fd);
    return found;
}

static bool selects_terminal(const struct call *call)
{
    uint64_t readers;
    bool found = false;
    if (read_memory(call, call->arguments[1], &readers, sizeof readers))
        for (int fd = 0; fd < LESSER((int)call->arguments[0], MOST_POLLED) && !found; fd++)
            found = (readers >> fd & 1) && is_terminal(call, fd);
    return found;
}

/* /proc has a line "tfd: DESCRIPTOR events: MASK" for each that is watched. */
static bool epolls_terminal(const struct call *call)
{
    char name[32];
    struct buffer text = {0};
    bool found = false;
    (void)snprintf(name, sizeof name, "fdinfo/%d", (int)call->arguments[0]);
    char *line = thread_read(call->thread, name, &text) == 0 ? buffer_text(&text) : "";
    while (!found && (line = strstr(line, "tfd:"))) {
        int fd = (int)strtol(line + strlen("tfd:"), &line, 10);
        const char *mask = strchr(line, ':');
        found = mask && (strtoul(mask + 1, NULL, 16) & EPOLLIN) && is_terminal(call, fd);
    }
    buffer_free(&text);
    return found;
}

static bool waits_for_terminal(const struct call *call, int patience_ms)
{
    int timeout_ms = (int)call->arguments[3];
    switch (call->number) {
    case SYS_read:
    case SYS_readv:
    case SYS_splice:
        return is_terminal(call, (int)call->arguments[0]);
#ifdef SYS_poll /* newer architectures have only the later forms */
    case SYS_poll:
        return polls_terminal(call);
    case SYS_select:
        return selects_terminal(call);
    case SYS_epoll_wait:
#endif
    case SYS_epoll_pwait:
        return (timeout_ms < 0 || timeout_ms > patience_ms) && epolls_terminal(call);
    case SYS_ppoll:
        return polls_terminal(call);
    case SYS_pselect6:
        return selects_terminal(call);
    default:
        return false;
    }
}

struct scan {
    dev_t terminal;
    int patience_ms;
    int threads;
    bool has_reader;
    struct buffer switches; /* how often each thread has left a core */
};

/* /proc gives "running", or a number and arguments. Where it tells only tracers, sleep must do. */
static bool is_reader(const struct scan *scan, pid_t thread)
{
    struct buffer text = {0};
    struct call call = {.thread = thread, .terminal = scan->terminal};
    int error = thread_read(thread, "syscall", &text);
    char *rest = buffer_text(&text);
    call.number = strtol(rest, &rest, 10);
    bool is_blocked = rest != text.data;
    for (size_t i = 0; i < COUNT_OF(call.arguments); i++)
        call.arguments[i] = strtoull(rest, &rest, 16);
    buffer_free(&text);
    if (error)
        return error != ESRCH;
    return is_blocked && waits_for_terminal(&call, scan->patience_ms);
}

static bool scan_thread(void *context, pid_t thread)
{
    struct scan *scan = context;
    struct buffer text = {0};
    const char *status = thread_read(thread, "status", &text) == 0 ? buffer_text(&text) : "";
    const char *switches = strstr(status, "\nvoluntary_ctxt_switches");
    bool is_asleep = strstr(status, "\nState:\tS") != NULL;
    bool is_busy = !is_asleep && !strstr(status, "\nState:\tZ");
    scan->threads++;
    put_format(&scan->switches, "%d%s", (int)thread, switches ? switches : "");
    scan->has_reader = scan->has_reader || (is_asleep && is_reader(scan, thread));
    buffer_free(&text);
    return !is_busy;
}

/* If no thread ran between two scans, there was a moment at which all were as the first found. */
bool terminal_is_awaited(int device, int patience_ms)
{
    struct stat found;
    if (poll(&(struct pollfd){device, POLLIN, 0}, 1, 0) != 0 || fstat(device, &found) != 0)
        return false;
    struct scan first = {found.st_rdev, patience_ms, .has_reader = false};
    struct scan second = {.has_reader = true};
    bool is_awaited = proctree_each_thread(scan_thread, &first) && first.has_reader;
    if (is_awaited && first.threads > 1)
        is_awaited = proctree_each_thread(scan_thread, &second) &&
                     strcmp(buffer_text(&first.switches), buffer_text(&second.switches)) == 0;
    buffer_free(&first.switches);
    buffer_free(&second.switches);
    return is_awaited;
}
