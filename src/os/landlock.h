/* Enforces a policy with Landlock, which needs no namespaces, no root and nothing installed. */
#ifndef OS_LANDLOCK_H
#define OS_LANDLOCK_H

#include "os/sandbox.h"

/* The versions in which it learned to govern moves between folders, truncation and signals. */
enum { LANDLOCK_ABI_MOVES = 2, LANDLOCK_ABI_TRUNCATION = 3, LANDLOCK_ABI_SIGNALS = 6 };

/* The kernel's version of it, or -1 with errno set. */
int landlock_abi(void);

/*
 * Confines this process and its descendants, and takes root's powers from them. They may open
 * `input` anew, as /dev/stdin. It is not whole without seccomp_shield_host(). False with errno set.
 */
bool landlock_enter(const struct policy *policy, int input);

#endif
