#include "languages/registry.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

/* clang-format off */
#define EACH_LANGUAGE(DO) \
    DO(python) \
    DO(javascript) \
    DO(typescript) \
    DO(java) \
    DO(c) \
    DO(cpp) \
    DO(go) \
    /* A folder NAME defines NAME_language. */
/* clang-format on */

#define DECLARE(name) extern const struct language name##_language;
#define LIST(name) &name##_language,

EACH_LANGUAGE(DECLARE)
const struct language *const languages[] = {EACH_LANGUAGE(LIST) NULL};

_Static_assert(COUNT_OF(languages) <= MOST_LANGUAGES, "raise MOST_LANGUAGES");

const struct language *language_of(const char *path)
{
    const struct language *const *language = languages;
    while (*language && !has_extension(path, (*language)->extensions))
        language++;
    return *language;
}

const struct language *language_of_header(const char *path)
{
    const struct language *const *language = languages;
    while (*language && !((*language)->headers && has_extension(path, (*language)->headers)))
        language++;
    return *language;
}

const struct language *language_named(const char *word)
{
    for (const struct language *const *language = languages; *language; language++)
        if (same_word(word, (*language)->name) || same_word(word, (*language)->tool.name))
            return *language;
    char *name = text_format(".%s", word);
    const struct language *language = language_of(name);
    free(name);
    return language;
}

void put_language_key(struct buffer *out, const struct language *language)
{
    const char *key = language->extensions + strlen(" .");
    put_bytes(out, key, strcspn(key, " "));
}
