#define _GNU_SOURCE
#include "os/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/io.h"
#include "os/terminal.h"

enum { MOST_BUSY_MS = 1000, LARGEST_STACK = 1 << 30 };

/* Pipes come as a reading end, then a writing end. */
enum end { INPUT, OUTPUT_READ, OUTPUT, LOG_READ, LOG, ERROR_READ, ERROR, END_COUNT };

/* The keeper holds descriptors 0 to 4 open, so every end lies above those that they are put on. */
static bool wire(const int ends[END_COUNT], enum wiring wiring)
{
    if (wiring == WIRE_TERMINAL)
        return dup2(ends[INPUT], 0) >= 0 && dup2(ends[INPUT], 1) >= 0 &&
               dup2(ends[INPUT], 2) >= 0 && setenv("TERM", "dumb", 1) == 0;
    if (wiring != WIRE_ASIDE)
        return dup2(ends[INPUT], 0) >= 0 && dup2(ends[OUTPUT], 1) >= 0 &&
               dup2(ends[wiring == WIRE_MERGED ? OUTPUT : LOG], 2) >= 0;
    return dup2(ends[LOG], 1) >= 0 && dup2(ends[LOG], 2) >= 0 && dup2(ends[INPUT], 3) >= 0 &&
           dup2(ends[OUTPUT], 4) >= 0;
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
static bool confine(const struct limits *limits)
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

static _Noreturn void become(const struct run *run, const int ends[END_COUNT])
{
    if (wire(ends, run->wiring) && confine(&run->limits))
        exec_when_free(run->argv);
    int error = errno;
    (void)write_fully(ends[ERROR], &error, sizeof error);
    _exit(127);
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

static int open_ends(int ends[END_COUNT], const struct run *run)
{
    bool opened = run->wiring == WIRE_TERMINAL ? terminal_open(&ends[OUTPUT_READ], &ends[INPUT])
                                               : open_streams(ends, run);
    return opened && pipe2(&ends[ERROR_READ], O_CLOEXEC) == 0 ? 0 : errno;
}

static void close_end(int *end)
{
    if (*end >= 0)
        close(*end);
    *end = -1;
}

/* The error pipe closes unwritten when exec succeeds. */
static int fork_and_exec(struct child *child, const struct run *run, int ends[END_COUNT])
{
    child->pid = fork();
    if (child->pid < 0)
        return errno;
    if (child->pid == 0)
        become(run, ends);
    close_end(&ends[ERROR]);
    int error = 0;
    if (read_some(ends[ERROR_READ], &error, sizeof error) > 0)
        waitpid(child->pid, NULL, 0);
    return error;
}

int child_start(struct child *child, const struct run *run)
{
    int ends[END_COUNT] = {-1, -1, -1, -1, -1, -1, -1};
    int error = open_ends(ends, run);
    if (!error)
        error = fork_and_exec(child, run, ends);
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
