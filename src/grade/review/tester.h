/* Runs a language's tester, whose protocol is in languages/README.md. */
#ifndef GRADE_REVIEW_TESTER_H
#define GRADE_REVIEW_TESTER_H

#include "grade/submission/toolchain.h"

/* `request` is its input. False when the host has given up. */
bool tester_run(const struct bench *bench, const struct language *language, const char *request,
                uint64_t seed, struct run_result *result);

/* What follows "--- KIND:" in a line of its output, or NULL. */
const char *tester_says(const char *line, const char *kind);

/* For a toolchain that works: "; tests: A, B". */
void put_frameworks(struct buffer *out, const struct host *host, const struct toolchain *toolchain);

#endif
