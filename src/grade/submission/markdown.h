/* The code in Markdown, or in a paste that kept its fence. */
#ifndef GRADE_SUBMISSION_MARKDOWN_H
#define GRADE_SUBMISSION_MARKDOWN_H

#include "languages/language.h"

/* Is there a fence outside its comments and literals? */
bool code_is_fenced(const char *code, const struct language *language);

/* The language that the fences around most of the code name, or NULL. */
const struct language *markdown_language(const char *text);

/*
 * Writes the blocks whose fence names `language`, or all if none does, with an empty line for each
 * other line, so that lines keep their numbers. Returns how many blocks that was. With none, it
 * writes the text itself.
 */
size_t put_fenced_code(struct buffer *out, const char *text, const struct language *language);

#endif
