/* The languages that submissions come in. */
#ifndef LANGUAGES_REGISTRY_H
#define LANGUAGES_REGISTRY_H

#include "languages/language.h"

enum { MOST_LANGUAGES = 16 };

/* Ended by NULL. */
extern const struct language *const languages[];

/* By the file's extension, in any case. NULL when none has it. */
const struct language *language_of(const char *path);
const struct language *language_of_header(const char *path);

/* By its name, its tool's, or an extension. NULL when none is called that. */
const struct language *language_named(const char *word);

/* Its first extension, without the dot, is what --starter calls a language. */
void put_language_key(struct buffer *out, const struct language *language);

#endif
