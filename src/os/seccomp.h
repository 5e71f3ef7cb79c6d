#ifndef OS_SECCOMP_H
#define OS_SECCOMP_H

#include <stdbool.h>

/* Takes from this process and its descendants the system calls that namespaces leave too open. */
bool seccomp_apply(void);

#endif
