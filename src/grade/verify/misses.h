/* Tells a mistake in a user's test, such as a misspelt word, from a mistake in the solution. */
#ifndef GRADE_VERIFY_MISSES_H
#define GRADE_VERIFY_MISSES_H

#include "grade/verify/verifier.h"

/*
 * Finds a line that holds at none of the endings that it is for, though its place shows a word at
 * each of them that it shows at no other time. Appends what was shown, or returns NULL.
 */
const struct directive *find_missing_test(struct buffer *reason, const struct verifier *verifier,
                                          const struct recording *recordings, size_t count);

#endif
