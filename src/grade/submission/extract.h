/* A file as it was handed in becomes code that its language's tools take. */
#ifndef GRADE_SUBMISSION_EXTRACT_H
#define GRADE_SUBMISSION_EXTRACT_H

#include "languages/language.h"

/* Makes UTF-8 of it, as for a move file. Returns 0 or an errno value. */
int decode_text(struct buffer *text);

bool is_notebook(const char *name);

/* Markdown or plain text, going by its name. */
bool is_prose(const char *name);

/* Is there a fence outside its comments and literals? */
bool code_is_fenced(const char *code, const struct language *language);

struct extraction {
    const struct language *language; /* NULL to have it found */
    char remark[256];                /* why it failed; or else a note for the report, or "" */
};

/*
 * Decodes `text`, keeps only the code of a notebook or between fences, and makes plain the odd
 * spaces outside literals. False if there is no code in a known language.
 */
bool extract_code(struct buffer *text, const char *name, struct extraction *extraction);

/* The steps for those two. Each writes the code so that its lines can be found in the file. */
bool put_notebook_code(struct buffer *out, const struct buffer *notebook,
                       struct extraction *extraction);
bool put_fenced_code(struct buffer *out, const char *text, struct extraction *extraction);

/* Sets the remark, and returns false. */
PRINTF_LIKE(2) bool remark(struct extraction *extraction, const char *format, ...);

#endif
