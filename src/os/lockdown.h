#ifndef OS_LOCKDOWN_H
#define OS_LOCKDOWN_H

#include <stdbool.h>

/* Takes from this process and its descendants the system calls that namespaces leave too open. */
bool lockdown_apply(void);

#endif
