#define _GNU_SOURCE
#include "os/child.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/fault.h"
#include "base/io.h"
#include "os/landlock.h"
#include "os/proctree.h"
#include "os/seccomp.h"
#include "os/terminal.h"
#include "os/wire.h"

enum { MOST_BUSY_MS = 1000, LARGEST_STACK = 1 << 30, SANDBOX_FAILED = -1 };
enum { MOST_STREAMS = 5, ZYGOTE_SILENCE_MS = 10000 };

/* The descriptors that a process gets, from 0 up. */
struct streams {
    size_t count;
    int fds[MOST_STREAMS];
};

/* Pipes come as a reading end, then a writing end. */
enum end { INPUT, OUTPUT_READ, OUTPUT, LOG_READ, LOG, END_COUNT };

static struct streams streams_for(const int ends[END_COUNT], enum wiring wiring)
{
    if (wiring == WIRE_TERMINAL)
        return (struct streams){3, {ends[INPUT], ends[INPUT], ends[INPUT]}};
    if (wiring == WIRE_ASIDE)
        return (struct streams){5, {STDIN_FILENO, ends[LOG], ends[LOG], ends[INPUT], ends[OUTPUT]}};
    return (struct streams){
        3, {ends[INPUT], ends[OUTPUT], ends[wiring == WIRE_MERGED ? OUTPUT : LOG]}};
}

/* The keeper holds descriptors 0 to 4 open, so none is overwritten before it has been copied. */
static bool connect_streams(const struct streams *streams)
{
    for (size_t i = 0; i < streams->count; i++)
        if (dup2(streams->fds[i], (int)i) < 0)
            return false;
    return true;
}

/* Sets a limit as near to `wanted` as the user's own hard limit lets it. */
static bool set_limit(unsigned resource, int64_t wanted)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return false;
    limit.rlim_cur = limit.rlim_max = LESSER(limit.rlim_max, (rlim_t)wanted);
    return setrlimit(resource, &limit) == 0;
}

/* The stack may grow to the memory limit, whatever the user's shell allows. */
static bool set_limits(const struct limits *limits)
{
    sigset_t none;
    return sigemptyset(&none) == 0 && setsid() >= 0 && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 &&
           sigprocmask(SIG_SETMASK, &none, NULL) == 0 && set_limit(RLIMIT_CORE, 0) &&
           set_limit(RLIMIT_FSIZE, limits->file_bytes) &&
           set_limit(RLIMIT_STACK, LESSER(limits->memory_kib * 1024, LARGEST_STACK));
}

/*
 * A keeper that one thread of the grader is starting briefly shares the descriptor through which
 * another has just written a program, and until it lets go the program is "busy".
 */
static void exec_when_free(char *const *argv)
{
    for (int waited_ms = 0;
         execv(argv[0], argv) != 0 && errno == ETXTBSY && waited_ms < MOST_BUSY_MS; waited_ms++)
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
}

/* Returns only if it fails: an errno value, or SANDBOX_FAILED. */
static int become(const struct run *run, const struct streams *streams, const struct policy *policy)
{
    if (policy->kind == LANDLOCK &&
        !(landlock_enter(policy, streams->fds[0]) && seccomp_shield_host())) {
        perror("Landlock");
        return SANDBOX_FAILED;
    }
    char seed[24];
    (void)snprintf(seed, sizeof seed, "%" PRIu64, run->seed);
    if (connect_streams(streams) && set_limits(&run->limits) &&
        (!run->seed || setenv("GRIDJUDGE_SEED", seed, true) == 0))
        exec_when_free(run->argv);
    return errno;
}

/* The pipe for the error closes unwritten when exec succeeds. */
static int fork_and_exec(pid_t *pid, const struct run *run, const struct streams *streams,
                         const struct policy *policy)
{
    int errors[2];
    if (pipe2(errors, O_CLOEXEC) != 0)
        return errno;
    *pid = fork();
    int error = *pid < 0 ? errno : 0;
    if (*pid == 0) {
        error = become(run, streams, policy);
        (void)write_fully(errors[1], &error, sizeof error);
        _exit(127);
    }
    close(errors[1]);
    if (*pid > 0 && read_some(errors[0], &error, sizeof error) > 0)
        waitpid(*pid, NULL, 0);
    close(errors[0]);
    if (error == SANDBOX_FAILED) /* so that it is never taken for the program's failure */
        _exit(CODE_TROUBLE);
    return error;
}

void zygote_forget(struct zygote *zygote)
{
    if (zygote->pid)
        close(zygote->socket);
    *zygote = (struct zygote){0};
}

static void kill_zygote(struct zygote *zygote)
{
    zygote_forget(zygote);
    proctree_kill();
}

void zygote_start(struct zygote *zygote, const struct run *run, const struct policy *policy)
{
    int sockets[2];
    if (!run->zygote || zygote->pid ||
        socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets) != 0)
        return;
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    struct streams streams = {MOST_STREAMS, {sockets[1], nowhere, nowhere, nowhere, nowhere}};
    struct run start = {run->zygote, .limits = run->limits};
    *zygote = (struct zygote){.pid = -1, .socket = sockets[0]};
    int error = fork_and_exec(&zygote->pid, &start, &streams, policy);
    close(sockets[1]);
    close(nowhere);
    char ready;
    if (error || !wire_receive(zygote->socket, &ready, 1, ZYGOTE_SILENCE_MS))
        kill_zygote(zygote);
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

/* A zygote that fails is killed. */
static bool fork_from(struct zygote *zygote, pid_t *pid, const struct run *run,
                      const struct streams *streams)
{
    struct buffer request = {0};
    put_format(&request, "%" PRIu64, run->seed);
    put_char(&request, '\0');
    put_words(&request, run->argv);
    /* The keeper will kill it, and a run may have tampered with the zygote: it must be a child. */
    bool forked = send_with_streams(zygote->socket, &request, streams) &&
                  wire_receive(zygote->socket, pid, sizeof *pid, ZYGOTE_SILENCE_MS) && *pid > 1 &&
                  waitid(P_PID, (id_t)*pid, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) == 0;
    buffer_free(&request);
    if (!forked)
        kill_zygote(zygote);
    return forked;
}

/* The input is a file in memory, not a pipe, so a program need not read it for us to go on. */
static bool open_streams(int ends[END_COUNT], const struct run *run)
{
    ends[INPUT] = memfd_create("input", MFD_CLOEXEC);
    return ends[INPUT] >= 0 && write_fully(ends[INPUT], run->input, run->input_length) == 0 &&
           lseek(ends[INPUT], 0, SEEK_SET) == 0 &&
           futimens(ends[INPUT], (struct timespec[2]){{0}}) == 0 &&
           pipe2(&ends[OUTPUT_READ], O_CLOEXEC) == 0 && pipe2(&ends[LOG_READ], O_CLOEXEC) == 0 &&
           fcntl(ends[OUTPUT_READ], F_SETFL, O_NONBLOCK) == 0 &&
           fcntl(ends[LOG_READ], F_SETFL, O_NONBLOCK) == 0;
}

static void close_if_open(int fd)
{
    if (fd >= 0)
        close(fd);
}

int child_start(struct child *child, const struct run *run, const struct policy *policy,
                struct zygote *zygote)
{
    int ends[END_COUNT] = {-1, -1, -1, -1, -1};
    bool opened = run->wiring == WIRE_TERMINAL ? terminal_open(&ends[OUTPUT_READ], &ends[INPUT])
                                               : open_streams(ends, run);
    int error = opened ? 0 : errno;
    struct streams streams = streams_for(ends, run->wiring);
    *child = (struct child){0, ends[INPUT], ends[OUTPUT_READ], ends[LOG_READ]};
    if (opened && !(run->zygote && zygote->pid && fork_from(zygote, &child->pid, run, &streams)))
        error = fork_and_exec(&child->pid, run, &streams, policy);
    close_if_open(ends[OUTPUT]);
    close_if_open(ends[LOG]);
    if (error)
        child_close(child);
    return error;
}

/* The access time also shows a reader that opened the file anew, as /dev/stdin, or mapped it. */
bool child_read_input(const struct child *child)
{
    struct stat found;
    return lseek(child->input, 0, SEEK_CUR) != 0 || fstat(child->input, &found) != 0 ||
           found.st_atime != 0;
}

void child_close(const struct child *child)
{
    close_if_open(child->input);
    close_if_open(child->output);
    close_if_open(child->log);
}
