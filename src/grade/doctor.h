/* Tells whether this machine can grade, before there is a candidate to let down. */
#ifndef GRADE_DOCTOR_H
#define GRADE_DOCTOR_H

#include "grade/settings.h"

/*
 * Writes a line for the sandbox and for each language, and returns CODE_OK if they all work. The
 * fault has a code only if the examination itself failed.
 */
enum exit_code doctor_run(struct buffer *out, const struct settings *settings, struct fault *fault);

#endif
