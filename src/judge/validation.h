/* Is a file fit to be a test case? */
#ifndef JUDGE_VALIDATION_H
#define JUDGE_VALIDATION_H

#include "input/selection.h"

/*
 * Is `text` one game in canonical form, legal, fair, and of `wanted` unless that is NULL?
 * Otherwise the fault says why not.
 */
bool validate_case(const char *text, size_t length, const struct selection *wanted,
                   struct fault *fault);

#endif
