/* The tokens of a submission's own files, from the preprocessor's output under -dD and -dI. */
#ifndef LANGUAGES_C_TOKENS_H
#define LANGUAGES_C_TOKENS_H

#include "base/arena.h"
#include "base/strvec.h"

struct token {
    const char *text; /* a literal in quotes is one quote mark */
    const char *file; /* its path within the submission, escaped for a string of C */
};

struct span {
    const struct token *from, *to;
};

struct tokens {
    struct span all; /* less the attributes; a few empty tokens may be read on either side */
    struct token *items;
    size_t count, capacity;
    struct strvec macros;  /* the names of those that it defines */
    struct strvec headers; /* those that it includes in angle brackets */
    struct strvec files;   /* those that it includes in quotes, less their folders */
    struct arena arena;
};

/* Its own files are those within `folder`. */
struct tokens tokens_read(const char *preprocessed, const char *folder);
void tokens_free(struct tokens *tokens);

bool token_among(const struct token *token, const char *choices); /* as in " static extern " */
bool token_is_name(const struct token *token);                    /* and no keyword */

/* What follows this token, or all that it encloses if it is one of ( [ {. */
const struct token *token_after(const struct token *token);

/* The first of `choices` outside all brackets, angle brackets too; or `span.to`. */
const struct token *span_find(struct span span, const char *choices);

static inline bool span_has(struct span span, const char *choices)
{
    return span_find(span, choices) < span.to;
}

#endif
