#include "languages/registry.h"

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
    const char *extension = strrchr(path, '.');
    const struct language *const *language = languages;
    while (*language && !(extension && is_among(extension, (*language)->extensions)))
        language++;
    return *language;
}

void put_language_key(struct buffer *out, const struct language *language)
{
    const char *key = language->extensions + strlen(" .");
    put_bytes(out, key, strcspn(key, " "));
}
