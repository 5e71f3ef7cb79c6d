/*
 * Usage: deny namespaces|landlock COMMAND [ARGUMENT...]
 * Runs a command without namespaces, as in Docker, or without Landlock, as on an old kernel.
 */
#define _GNU_SOURCE
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { CLONE3 = 435, LANDLOCK_CREATE_RULESET = 444 };

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define JUMP(test, value, if_not) BPF_JUMP(BPF_JMP | (test) | BPF_K, value, 0, if_not)
#define FAIL(error) BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | (error))
#define REFUSE(call, error) JUMP(BPF_JEQ, call, 1), FAIL(error)
#define ALLOW BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)

static struct sock_filter namespaces[] = {
    LOAD(nr),
    REFUSE(SYS_unshare, EPERM),
    REFUSE(CLONE3, ENOSYS),
    JUMP(BPF_JEQ, SYS_clone, 3),
    LOAD(args[0]),
    JUMP(BPF_JSET, CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET, 1),
    FAIL(EPERM),
    ALLOW,
};

static struct sock_filter landlock[] = {LOAD(nr), REFUSE(LANDLOCK_CREATE_RULESET, ENOSYS), ALLOW};

int main(int argc, char **argv)
{
    if (argc < 3)
        return 2;
    struct sock_fprog program = {sizeof namespaces / sizeof *namespaces, namespaces};
    if (strcmp(argv[1], "landlock") == 0)
        program = (struct sock_fprog){sizeof landlock / sizeof *landlock, landlock};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0)
        execvp(argv[2], argv + 2);
    perror("deny");
    return 2;
}
