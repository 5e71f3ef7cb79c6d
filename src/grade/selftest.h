/* Proves a toolchain on a file that is known to be right. */
#ifndef GRADE_SELFTEST_H
#define GRADE_SELFTEST_H

#include "grade/submission/build.h"

/* Builds the language's self-test and calls it. Otherwise `problem` says why not, in a line. */
bool language_works(const struct host *host, const struct language *language,
                    struct buffer *problem);

#endif
