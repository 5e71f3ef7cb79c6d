#ifndef BASE_STRVEC_H
#define BASE_STRVEC_H

#include "base/buffer.h"

/* A list of strings that it owns, ended by NULL once it has any. All zeros is empty. */
struct strvec {
    char **items;
    size_t count, capacity;
};

void strvec_take(struct strvec *strings, char *word);
void strvec_add(struct strvec *strings, const char *word);
void strvec_add_all(struct strvec *strings, const char *const *list); /* ended by NULL; or NULL */
bool strvec_contains(const struct strvec *strings, const char *word);
void put_joined(struct buffer *out, const struct strvec *strings, const char *separator);
void strvec_free(struct strvec *strings);

#define STRVEC_ADD(strings, ...) strvec_add_all(strings, (const char *const[]){__VA_ARGS__, NULL})

#endif
