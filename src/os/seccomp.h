/* Filters on system calls, for this thread and all that it starts. False with errno set. */
#ifndef OS_SECCOMP_H
#define OS_SECCOMP_H

#include <stdbool.h>

/* Takes away what either sandbox leaves open. A socket that is refused gives EAFNOSUPPORT. */
bool seccomp_restrict(bool has_unix_sockets);

/* Takes away what namespaces would hide, and Landlock does not. */
bool seccomp_shield_host(void);

/* For a Landlock that does not govern signals: a new thread lets them reach only descendants. */
bool seccomp_guard_signals(void);

#endif
