/* Tells code from its comments and string literals, in any of the languages. */
#ifndef GRADE_SUBMISSION_LITERALS_H
#define GRADE_SUBMISSION_LITERALS_H

#include "grade/submission/files.h"

/* The length of the comment or the literal that starts at `code`, or 0 if none does. */
size_t literal_length(const char *code, const struct language *language);

/* The sources, with a space for each comment and literal. */
void put_bare_code(struct buffer *out, const struct files *files);

#endif
