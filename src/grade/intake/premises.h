/* Setting a host up, and clearing away after it. There is one at a time. */
#ifndef GRADE_INTAKE_PREMISES_H
#define GRADE_INTAKE_PREMISES_H

#include "grade/intake/host.h"

/* Gives it a work folder and toolchains, and has signals wait for premises_close(). */
bool premises_open(struct host *host, struct fault *fault);

/* Gives it a sandbox. Otherwise the fault says why not, and how to get one. */
bool premises_enclose(struct host *host, struct fault *fault);

/* Even if opening failed. Dies of a signal that has come, once all is cleared away. */
void premises_close(struct host *host);

#endif
