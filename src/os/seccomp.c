#define _GNU_SOURCE
#include "os/seccomp.h"

#include <errno.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include "base/compiler.h"

#if defined(__x86_64__)
#define NATIVE_ARCHITECTURE AUDIT_ARCH_X86_64
#elif defined(__aarch64__)
#define NATIVE_ARCHITECTURE AUDIT_ARCH_AARCH64
#endif

#ifdef NATIVE_ARCHITECTURE

/* These have one number on every architecture, and older headers lack them. */
enum { CALL_IO_URING_SETUP = 425, CALL_FSOPEN = 430, FIRST_X32_CALL = 0x40000000 };

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define REFUSAL BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM)
#define REFUSE(call) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1), REFUSAL

bool seccomp_apply(void)
{
    struct sock_filter filter[] = {
        /* Under another calling convention the numbers below mean other calls. */
        LOAD(arch),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, NATIVE_ARCHITECTURE, 1, 0),
        REFUSAL,
        LOAD(nr),
        BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, FIRST_X32_CALL, 0, 1),
        REFUSAL,
        /* A socket file can be connected to even on a read-only mount. */
        REFUSE(SYS_socket),
        REFUSE(SYS_connect),
        REFUSE(CALL_IO_URING_SETUP),
        /* In a user namespace of its own, a submission could mount a tmpfs of any size. */
        REFUSE(SYS_mount),
        REFUSE(CALL_FSOPEN),
        /* The user's keyrings are in no namespace. */
        REFUSE(SYS_keyctl),
        REFUSE(SYS_add_key),
        REFUSE(SYS_request_key),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog program = {COUNT_OF(filter), filter};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

#else

bool seccomp_apply(void)
{
    return true; /* the manual says which architectures have the filter */
}

#endif
