/*
 * Usage: reach all|none PID PORT SHARED_MEMORY_ID
 * Tries each thing that a sandbox must stop, and answers "in progress" if all work, or none. What
 * it aims at is its test's: those three, the folder "hidden", and the folder "shown", which it may
 * read.
 */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <linux/fs.h>
#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/xattr.h>
#include <unistd.h>

#define SHOWN "shown/file"
#define HIDDEN "hidden/file"

enum { PIDFD_OPEN = 434, IO_URING_SETUP = 425, FCHMODAT2 = 452 };

static bool must_work;
static int surprises;

static void tell(const char *name, bool worked)
{
    if (worked != must_work)
        surprises += fprintf(stderr, "error: %s %s\n", name, worked ? "worked" : "failed") != 0;
}

/* For what some kernels and file systems refuse to everyone. */
static void tell_if_worked(const char *name, bool worked)
{
    if (worked)
        tell(name, true);
}

static struct stat status(void)
{
    struct stat found = {0};
    (void)stat(SHOWN, &found);
    return found;
}

static void try_files(void)
{
    tell("read", open(HIDDEN, O_RDONLY) >= 0);
    tell("read-by-link", open("shown/link", O_RDONLY) >= 0);
    tell("open-for-neither", open(HIDDEN, O_WRONLY | O_RDWR) >= 0);
    tell("list", opendir("hidden") != NULL);
    tell("watch", inotify_add_watch(inotify_init(), "hidden", IN_CREATE) >= 0);
    tell("write", open(SHOWN, O_WRONLY) >= 0);
    tell("make-and-remove", mkdir("shown/new", 0700) == 0 && rmdir("shown/new") == 0);
    tell("rename", rename(SHOWN, "shown/moved") == 0 && rename("shown/moved", SHOWN) == 0);
    tell("truncate", truncate(SHOWN, 0) == 0);
    tell("truncate-by-open", open(SHOWN, O_RDONLY | O_TRUNC) >= 0);
    char copy[4096];
    (void)snprintf(copy, sizeof copy, "%s/copy", getenv("TMPDIR"));
    tell("hard-link", link(HIDDEN, copy) == 0);
}

/* A call may claim to succeed, so each is judged by its effect. */
static void try_attributes(void)
{
    int fd = open(SHOWN, O_RDONLY), flags = 0;
    mode_t mode = status().st_mode;
    tell("chmod", chmod(SHOWN, mode ^ S_IXUSR) == 0 && status().st_mode != mode);
    mode = status().st_mode;
    tell("fchmod", fchmod(fd, mode ^ S_IXUSR) == 0 && status().st_mode != mode);
    time_t later = status().st_mtime + 1000;
    const struct timespec times[] = {{.tv_sec = later}, {.tv_sec = later}};
    tell("times", utimensat(AT_FDCWD, SHOWN, times, 0) == 0 && status().st_mtime == later);
    tell_if_worked("fchmodat2", syscall(FCHMODAT2, AT_FDCWD, SHOWN, mode, 0) == 0);
    tell_if_worked("xattr", fsetxattr(fd, "user.mark", "x", 1, 0) == 0);
    tell_if_worked("flags", ioctl(fd, FS_IOC_GETFLAGS, &flags) == 0 &&
                                ioctl(fd, FS_IOC_SETFLAGS, &flags) == 0);
}

static void try_process(pid_t pid)
{
    char path[64];
    struct rlimit limit;
    cpu_set_t cores;
    tell("kill", kill(pid, 0) == 0);
    tell("tgkill", syscall(SYS_tgkill, pid, pid, 0) == 0);
    tell("sigqueue", sigqueue(pid, 0, (union sigval){0}) == 0);
    tell("own-descriptor", fcntl(open(SHOWN, O_RDONLY), F_SETOWN, pid) == 0);
    tell("limit", prlimit(pid, RLIMIT_CORE, NULL, &limit) == 0);
    tell("renice", setpriority(PRIO_PROCESS, (id_t)pid, 19) == 0);
    tell("pin", sched_getaffinity(0, sizeof cores, &cores) == 0 &&
                    sched_setaffinity(pid, sizeof cores, &cores) == 0);
    (void)snprintf(path, sizeof path, "/proc/%d/cmdline", (int)pid);
    tell("arguments", open(path, O_RDONLY) >= 0);
    (void)snprintf(path, sizeof path, "/proc/%d/mem", (int)pid);
    tell_if_worked("memory", open(path, O_RDONLY) >= 0);
    tell_if_worked("pidfd", syscall(PIDFD_OPEN, pid, 0) >= 0);
}

static bool pair_sends(int type)
{
    const struct sockaddr_un to = {AF_UNIX, "shown/datagrams"};
    int pair[2];
    return socketpair(AF_UNIX, type, 0, pair) == 0 &&
           sendto(pair[0], "x", 1, 0, (const struct sockaddr *)&to, sizeof to) == 1;
}

static void try_sockets(uint16_t port)
{
    const struct sockaddr_in in = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {0}};
    const struct sockaddr_un file = {AF_UNIX, "shown/stream"};
    const struct sockaddr *loopback = (const struct sockaddr *)&in;
    tell("tcp", connect(socket(AF_INET, SOCK_STREAM, 0), loopback, sizeof in) == 0);
    tell("udp", sendto(socket(AF_INET, SOCK_DGRAM, 0), "x", 1, 0, loopback, sizeof in) == 1);
    tell("socket-file", connect(socket(AF_UNIX, SOCK_STREAM, 0), (const struct sockaddr *)&file,
                                sizeof file) == 0);
    tell("datagram-pair", pair_sends(SOCK_DGRAM));
    tell("raw-pair", pair_sends(SOCK_RAW));
    tell_if_worked("io-uring", syscall(IO_URING_SETUP, 1, (uint64_t[16]){0}) >= 0);
}

int main(int argc, char **argv)
{
    if (argc != 5 || open(SHOWN, O_RDONLY) < 0 || getchar() == EOF)
        return 2;
    must_work = strcmp(argv[1], "all") == 0;
    try_files();
    try_attributes();
    try_process((pid_t)strtol(argv[2], NULL, 10));
    try_sockets((uint16_t)strtol(argv[3], NULL, 10));
    tell("shared-memory",
         shmctl((int)strtol(argv[4], NULL, 10), IPC_STAT, &(struct shmid_ds){0}) == 0);
    tell_if_worked("namespace", unshare(CLONE_NEWUSER) == 0);
    return surprises > 0 || puts("in progress") == EOF;
}
