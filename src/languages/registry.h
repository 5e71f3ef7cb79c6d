/* The languages that submissions come in. */
#ifndef LANGUAGES_REGISTRY_H
#define LANGUAGES_REGISTRY_H

#include "languages/language.h"

enum { MOST_LANGUAGES = 16 };

/* Ended by NULL. */
extern const struct language *const languages[];

/* By the file's extension, in any case. NULL when none has it. */
const struct language *language_of(const char *path);

/* Its first extension, without the dot, is what --starter calls a language. */
void put_language_key(struct buffer *out, const struct language *language);

#endif
