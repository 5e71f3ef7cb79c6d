/* Tells code from its comments and string literals, in any of the languages. */
#ifndef GRADE_SUBMISSION_LITERALS_H
#define GRADE_SUBMISSION_LITERALS_H

#include "languages/language.h"

/* The length of the comment or the literal that starts at `code`, or 0 if none does. */
size_t literal_length(const char *code, const struct language *language);

#endif
