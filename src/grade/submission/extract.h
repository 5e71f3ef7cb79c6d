/* A file as it was handed in becomes code that its language's tools take. */
#ifndef GRADE_SUBMISSION_EXTRACT_H
#define GRADE_SUBMISSION_EXTRACT_H

#include "grade/verdict.h"
#include "languages/language.h"

struct extraction {
    const struct language *language; /* NULL to have it found */
    struct refusal *refusal;
    char note[80]; /* for the report; may be empty */
};

/* Makes UTF-8 of it, as for a move file. Returns 0 or an errno value. */
int decode_text(struct buffer *text);

bool is_notebook(const char *name);

/* Markdown or plain text, going by its name. */
bool is_prose(const char *name);

/*
 * Decodes `text`, keeps only the code of a notebook or between fences, and makes plain the odd
 * spaces outside literals. False, with a refusal, if there is no code in a known language.
 */
bool extract_code(struct buffer *text, const char *name, struct extraction *extraction);

#endif
