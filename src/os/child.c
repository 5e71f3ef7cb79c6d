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

enum { MOST_BUSY_MS = 1000, LARGEST_STACK = 1 << 30, SANDBOX_FAILED = -1 };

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

/* All that a new process is given. */
struct launch {
    char *const *argv;
    char *variable; /* NAME=VALUE, or NULL */
    struct streams streams;
    const struct limits *limits;
    const struct policy *policy;
};

/* Returns only if it fails: an errno value, or SANDBOX_FAILED. */
static int become(const struct launch *launch)
{
    if (launch->policy->kind == LANDLOCK &&
        !(landlock_enter(launch->policy, launch->streams.fds[0]) && seccomp_shield_host())) {
        perror("Landlock");
        return SANDBOX_FAILED;
    }
    if (connect_streams(&launch->streams) && set_limits(launch->limits) &&
        (!launch->variable || putenv(launch->variable) == 0))
        exec_when_free(launch->argv);
    return errno;
}

/* The pipe for the error closes unwritten when exec succeeds. */
static int fork_and_exec(pid_t *pid, const struct launch *launch)
{
    int errors[2];
    if (pipe2(errors, O_CLOEXEC) != 0)
        return errno;
    *pid = fork();
    int error = *pid > 0 ? 0 : *pid == 0 ? become(launch) : errno;
    if (*pid == 0) {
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

static void kill_zygote(struct zygote *zygote)
{
    zygote_forget(zygote);
    proctree_kill();
}

void child_prepare(struct zygote *zygote, const struct run *run, const struct policy *policy)
{
    int sockets[2];
    if (!run->zygote || zygote->pid ||
        socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets) != 0)
        return;
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    struct streams streams = {MOST_STREAMS, {sockets[1], nowhere, nowhere, nowhere, nowhere}};
    *zygote = (struct zygote){.pid = -1, .socket = sockets[0]};
    int error = fork_and_exec(&zygote->pid,
                              &(struct launch){run->zygote, NULL, streams, &run->limits, policy});
    close(sockets[1]);
    close(nowhere);
    if (error || !zygote_await(zygote))
        kill_zygote(zygote);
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

static void close_end(int *end)
{
    if (*end >= 0)
        close(*end);
    *end = -1;
}

static int start_with(struct child *child, const struct run *run, const struct policy *policy,
                      struct zygote *zygote, struct streams streams)
{
    char seed[48];
    (void)snprintf(seed, sizeof seed, "GRIDJUDGE_SEED=%" PRIu64, run->seed);
    struct launch launch = {run->argv, run->seed ? seed : NULL, streams, &run->limits, policy};
    if (run->zygote && zygote->pid) {
        if ((child->pid = zygote_fork(zygote, launch.variable, run->argv, &streams)))
            return 0;
        kill_zygote(zygote);
    }
    return fork_and_exec(&child->pid, &launch);
}

int child_start(struct child *child, const struct run *run, const struct policy *policy,
                struct zygote *zygote)
{
    int ends[END_COUNT] = {-1, -1, -1, -1, -1};
    bool opened = run->wiring == WIRE_TERMINAL ? terminal_open(&ends[OUTPUT_READ], &ends[INPUT])
                                               : open_streams(ends, run);
    int error =
        opened ? start_with(child, run, policy, zygote, streams_for(ends, run->wiring)) : errno;
    child->input = ends[INPUT];
    child->output = ends[OUTPUT_READ];
    child->log = ends[LOG_READ];
    for (enum end end = INPUT; end < END_COUNT; end++)
        if (error || (end != INPUT && end != OUTPUT_READ && end != LOG_READ))
            close_end(&ends[end]);
    return error;
}

/* The access time also shows a reader that opened the file anew, as /dev/stdin, or mapped it. */
bool child_read_input(const struct child *child)
{
    struct stat found;
    return lseek(child->input, 0, SEEK_CUR) != 0 || fstat(child->input, &found) != 0 ||
           found.st_atime != 0;
}

void child_close(struct child *child)
{
    close_end(&child->input);
    close_end(&child->output);
    close_end(&child->log);
}
