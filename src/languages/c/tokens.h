/* The tokens of a submission's own files, from the preprocessor's output under -dD and -dI. */
#ifndef LANGUAGES_C_TOKENS_H
#define LANGUAGES_C_TOKENS_H

#include "base/arena.h"
#include "base/strvec.h"

struct token {
    const char *text; /* a literal in quotes is one quote mark */
    const char *file; /* its path within the submission, escaped for a string of C */
};

struct tokens {
    struct token *items; /* less the attributes */
    size_t count, capacity;
    struct strvec macros;  /* the names of those that it defines */
    struct strvec headers; /* those that it includes in angle brackets */
    struct strvec files;   /* those that it includes in quotes, less their folders */
    struct arena arena;
};

struct span {
    size_t from, to;
};

/* Its own files are those within `folder`. */
struct tokens tokens_read(const char *preprocessed, const char *folder);
void tokens_free(struct tokens *tokens);

/* These take any index: beyond the last token there are empty ones. */
const char *token_at(const struct tokens *tokens, size_t at);
bool token_among(const struct tokens *tokens, size_t at, const char *choices); /* " a b " */
bool token_is_name(const struct tokens *tokens, size_t at);                    /* and no keyword */

/* The index after this token, or after all that it encloses if it is one of ( [ {. */
size_t token_after(const struct tokens *tokens, size_t at);

/* The first of `choices` outside all brackets, angle brackets too; or `span.to`. */
size_t span_find(const struct tokens *tokens, struct span span, const char *choices);

static inline bool span_has(const struct tokens *tokens, struct span span, const char *choices)
{
    return span_find(tokens, span, choices) < span.to;
}

#endif
