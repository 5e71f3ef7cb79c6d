#ifndef BASE_WORDS_H
#define BASE_WORDS_H

#include "base/buffer.h"

/* A list of strings that it owns, ended by NULL once it has any. All zeros is empty. */
struct words {
    char **items;
    size_t count, capacity;
};

void words_take(struct words *words, char *word);
void words_add(struct words *words, const char *word);
void words_add_all(struct words *words, const char *const *list); /* ended by NULL */
bool words_contain(const struct words *words, const char *word);
void put_joined(struct buffer *out, const struct words *words, const char *separator);
void words_free(struct words *words);

#define WORDS_ADD(words, ...) words_add_all(words, (const char *const[]){__VA_ARGS__, NULL})

#endif
