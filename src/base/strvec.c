#include "base/strvec.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void strvec_take(struct strvec *strings, char *word)
{
    strings->items =
        must_have_room(strings->items, strings->count + 1, &strings->capacity, sizeof word);
    strings->items[strings->count++] = word;
    strings->items[strings->count] = NULL;
}

void strvec_add(struct strvec *strings, const char *word)
{
    strvec_take(strings, must_copy(word));
}

void strvec_add_all(struct strvec *strings, const char *const *list)
{
    for (; list && *list; list++)
        strvec_add(strings, *list);
}

bool strvec_contains(const struct strvec *strings, const char *word)
{
    for (size_t i = 0; i < strings->count; i++)
        if (strcmp(strings->items[i], word) == 0)
            return true;
    return false;
}

void put_joined(struct buffer *out, const struct strvec *strings, const char *separator)
{
    for (size_t i = 0; i < strings->count; i++)
        put_format(out, "%s%s", i > 0 ? separator : "", strings->items[i]);
}

void strvec_free(struct strvec *strings)
{
    for (size_t i = 0; i < strings->count; i++)
        free(strings->items[i]);
    free(strings->items);
    *strings = (struct strvec){0};
}
