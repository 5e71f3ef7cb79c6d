/* Enforces a policy with namespaces, in which nothing exists but what the policy names. */
#ifndef OS_BUBBLEWRAP_H
#define OS_BUBBLEWRAP_H

#include "os/sandbox.h"

/* Adds bwrap's arguments, up to and with "--". `start` is a folder that must exist inside. */
void bubblewrap_add_arguments(struct strvec *argv, const struct policy *policy, const char *start);

#endif
