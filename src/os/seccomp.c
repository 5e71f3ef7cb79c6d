#define _GNU_SOURCE
#include "os/seccomp.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <pthread.h>
#include <sched.h>
#include <stddef.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "os/proctree.h"

#if defined(__x86_64__)
#define NATIVE_ARCHITECTURE AUDIT_ARCH_X86_64
#elif defined(__AARCH64EL__)
#define NATIVE_ARCHITECTURE AUDIT_ARCH_AARCH64
#endif

#ifdef NATIVE_ARCHITECTURE

/* From Linux 5.1 on, a new call has one number on every architecture. */
enum { FIRST_RECENT_CALL = 424, FIRST_LANDLOCK_CALL = 444, LAST_LANDLOCK_CALL = 446 };
enum { LET_THE_CALL_GO_ON = 1 }; /* SECCOMP_USER_NOTIF_FLAG_CONTINUE, which older headers lack */
enum { IOCTL_GROUP = 0xFF00, TERMINAL_IOCTLS = 'T' << 8 };
enum { ACCESS_MODE = O_WRONLY | O_RDWR }; /* O_ACCMODE has more in some C libraries */
enum { STREAM_BITS = 0xB };               /* those in which SOCK_STREAM and SOCK_SEQPACKET agree */

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define JUMP(test, value, if_so, if_not) BPF_JUMP(BPF_JMP | (test) | BPF_K, value, if_so, if_not)
#define RETURN(action) BPF_STMT(BPF_RET | BPF_K, action)
#define FAIL(error) RETURN(SECCOMP_RET_ERRNO | (error))

/* Each rule begins and ends with the call's number loaded. */
#define REFUSE(call, error) JUMP(BPF_JEQ, SYS_##call, 0, 1), FAIL(error)
#define IGNORE(call) REFUSE(call, 0)
#define ASK_GUARD(call) JUMP(BPF_JEQ, SYS_##call, 0, 1), RETURN(SECCOMP_RET_USER_NOTIF)
#define TEST(call, index, mask, value, when_equal, error) \
    JUMP(BPF_JEQ, SYS_##call, 0, 5), LOAD(args[index]), BPF_STMT(BPF_ALU | BPF_AND | BPF_K, mask), \
        JUMP(BPF_JEQ, value, !(when_equal), when_equal), FAIL(error), LOAD(nr)
#define REFUSE_IF(call, index, mask, value, error) TEST(call, index, mask, value, 1, error)
#define REFUSE_UNLESS(call, index, mask, value, error) TEST(call, index, mask, value, 0, error)
#define ONLY_ON_ITSELF(call, index) REFUSE_UNLESS(call, index, ~0U, 0, EPERM)

/* Landlock passes an open for neither reading nor writing, and before Linux 6.2 any truncation. */
#define CHECK_OPEN(call, index) \
    REFUSE_IF(call, index, ACCESS_MODE, ACCESS_MODE, EACCES), \
        REFUSE_IF(call, index, ACCESS_MODE | O_TRUNC, O_RDONLY | O_TRUNC, EACCES)

static const struct sock_filter in_any_sandbox[] = {
    /* Under another calling convention the numbers mean other calls. */
    LOAD(arch), JUMP(BPF_JEQ, NATIVE_ARCHITECTURE, 1, 0), FAIL(ENOSYS), LOAD(nr),
    /*
     * New calls keep bringing new ways to do what is refused here: io_uring, clone3, openat2,
     * fchmodat2. So there are none, as on Linux 5.0, which runtimes expect. This covers x32 too.
     */
    JUMP(BPF_JGT, LAST_LANDLOCK_CALL, 2, 0), JUMP(BPF_JGE, FIRST_LANDLOCK_CALL, 2, 0),
    JUMP(BPF_JGE, FIRST_RECENT_CALL, 0, 1), FAIL(ENOSYS),
    /* A datagram socket can send to any address, even if it was made as one of a pair. */
    REFUSE_UNLESS(socket, 0, ~0U, AF_UNIX, EAFNOSUPPORT),
    REFUSE_UNLESS(socket, 1, STREAM_BITS, SOCK_STREAM, EAFNOSUPPORT),
    REFUSE_UNLESS(socketpair, 0, ~0U, AF_UNIX, EAFNOSUPPORT),
    REFUSE_UNLESS(socketpair, 1, STREAM_BITS, SOCK_STREAM, EAFNOSUPPORT),
    /* In a user namespace of its own, a program would have root's powers again. */
    REFUSE_IF(clone, 0, CLONE_NEWUSER, CLONE_NEWUSER, EPERM), REFUSE(unshare, EPERM),
    REFUSE(setns, EPERM), REFUSE(mount, EPERM),
    /* These are in no namespace. */
    REFUSE(keyctl, EPERM), REFUSE(add_key, EPERM), REFUSE(request_key, EPERM),
    REFUSE(syslog, EPERM), REFUSE(bpf, EPERM), REFUSE(perf_event_open, EPERM),
    REFUSE(userfaultfd, EPERM),
    /* It takes any amount of room at once, past the limit on a file's size. */
    REFUSE(fallocate, EOPNOTSUPP), RETURN(SECCOMP_RET_ALLOW)};

static const struct sock_filter without_sockets[] = {
    LOAD(nr), REFUSE(socket, EAFNOSUPPORT), REFUSE(connect, EAFNOSUPPORT),
    REFUSE(bind, EAFNOSUPPORT), RETURN(SECCOMP_RET_ALLOW)};

static const struct sock_filter without_namespaces[] = {
    LOAD(nr),
    /* A filter cannot tell whose file is meant, and copying a file fails if these do. */
    IGNORE(fchmod), IGNORE(fchmodat), IGNORE(fchown), IGNORE(fchownat), IGNORE(utimensat),
#ifdef SYS_open /* newer architectures have only the later forms */
    IGNORE(chmod), IGNORE(chown), IGNORE(lchown), IGNORE(utime), IGNORE(utimes), IGNORE(futimesat),
    CHECK_OPEN(open, 1),
#endif
    CHECK_OPEN(openat, 2), REFUSE(truncate, EACCES),
    /* The other ways to change a file without writing to it, or learn of it without reading. */
    REFUSE_UNLESS(ioctl, 1, IOCTL_GROUP, TERMINAL_IOCTLS, ENOTTY), REFUSE(setxattr, ENOTSUP),
    REFUSE(lsetxattr, ENOTSUP), REFUSE(fsetxattr, ENOTSUP), REFUSE(removexattr, ENOTSUP),
    REFUSE(lremovexattr, ENOTSUP), REFUSE(fremovexattr, ENOTSUP), REFUSE(getxattr, ENOTSUP),
    REFUSE(lgetxattr, ENOTSUP), REFUSE(listxattr, ENOTSUP), REFUSE(llistxattr, ENOTSUP),
    REFUSE(inotify_add_watch, EACCES), REFUSE(fanotify_init, EPERM),
    /* The user's other processes, and what they share. A descriptor's owner is sent signals. */
    ONLY_ON_ITSELF(prlimit64, 0), ONLY_ON_ITSELF(sched_setaffinity, 0),
    ONLY_ON_ITSELF(sched_setattr, 0), ONLY_ON_ITSELF(sched_setparam, 0),
    ONLY_ON_ITSELF(sched_setscheduler, 0), ONLY_ON_ITSELF(setpriority, 1),
    REFUSE_UNLESS(setpriority, 0, ~0U, PRIO_PROCESS, EPERM), REFUSE(ioprio_set, EPERM),
    REFUSE_IF(fcntl, 1, ~0U, F_SETOWN, EPERM), REFUSE_IF(fcntl, 1, ~0U, F_SETOWN_EX, EPERM),
    REFUSE(shmget, ENOSYS), REFUSE(shmat, ENOSYS), REFUSE(shmctl, ENOSYS), REFUSE(semget, ENOSYS),
    REFUSE(semop, ENOSYS), REFUSE(semtimedop, ENOSYS), REFUSE(semctl, ENOSYS),
    REFUSE(msgget, ENOSYS), REFUSE(msgsnd, ENOSYS), REFUSE(msgrcv, ENOSYS), REFUSE(msgctl, ENOSYS),
    REFUSE(mq_open, ENOSYS), REFUSE(mq_unlink, ENOSYS),
    /* A filter of its own could answer in the guard's place. */
    REFUSE(seccomp, EPERM), RETURN(SECCOMP_RET_ALLOW)};

static const struct sock_filter signals[] = {
    LOAD(nr),
    /* The first argument of each names the target. */
    ASK_GUARD(kill), ASK_GUARD(tkill), ASK_GUARD(tgkill), ASK_GUARD(rt_sigqueueinfo),
    ASK_GUARD(rt_tgsigqueueinfo), RETURN(SECCOMP_RET_ALLOW)};

static int install(const struct sock_filter *filter, size_t length, unsigned long flags)
{
    struct sock_fprog program = {(unsigned short)length, (struct sock_filter *)filter};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0)
        return -1;
    return (int)syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program);
}

bool seccomp_restrict(bool has_unix_sockets)
{
    return install(in_any_sandbox, COUNT_OF(in_any_sandbox), 0) == 0 &&
           (has_unix_sockets || install(without_sockets, COUNT_OF(without_sockets), 0) == 0);
}

bool seccomp_shield_host(void)
{
    return install(without_namespaces, COUNT_OF(without_namespaces), 0) == 0;
}

/* 0 is the sender's own group, and a negative number is the group that a process leads. */
static bool may_be_signalled(pid_t target)
{
    return target == 0 || (target != INT32_MIN && proctree_has(target < 0 ? -target : target));
}

/* A request is withdrawn when its sender dies or is interrupted, so either step may fail. */
static void *guard_signals(void *context)
{
    for (int listener = *(int *)context;;) {
        struct seccomp_notif request = {0};
        if (ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &request) != 0) {
            if (errno != ENOENT && errno != EINTR)
                _exit(1);
            continue;
        }
        bool is_allowed = may_be_signalled((pid_t)request.data.args[0]);
        struct seccomp_notif_resp reply = {request.id, .error = is_allowed ? 0 : -ESRCH,
                                           .flags = is_allowed ? LET_THE_CALL_GO_ON : 0};
        (void)ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &reply);
    }
    return NULL;
}

bool seccomp_guard_signals(void)
{
    static int listener;
    pthread_t guard;
    listener = install(signals, COUNT_OF(signals), SECCOMP_FILTER_FLAG_NEW_LISTENER);
    return listener >= 0 && (errno = pthread_create(&guard, NULL, guard_signals, &listener)) == 0;
}

#else /* The manual says which architectures have the filters. */

bool seccomp_restrict(bool has_unix_sockets)
{
    (void)has_unix_sockets;
    return true;
}

bool seccomp_shield_host(void)
{
    errno = ENOSYS;
    return false;
}

bool seccomp_guard_signals(void)
{
    errno = ENOSYS;
    return false;
}

#endif
