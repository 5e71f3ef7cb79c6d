/* Setting a host up, and clearing away after it. There is one at a time. */
#ifndef GRADE_SUBMISSION_HOST_SETUP_H
#define GRADE_SUBMISSION_HOST_SETUP_H

#include "grade/submission/host.h"

/* Gives it a work folder and toolchains, and has signals wait for host_close(). */
bool host_open(struct host *host, struct fault *fault);

/* Gives it bubblewrap, or else Landlock. Otherwise the fault says why not, and what to do. */
bool host_add_sandbox(struct host *host, struct fault *fault);

/* Even if opening failed. Dies of a signal that has come, once all is cleared away. */
void host_close(struct host *host);

#endif
