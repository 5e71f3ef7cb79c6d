#include "base/words.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void words_take(struct words *words, char *word)
{
    words->items = must_have_room(words->items, words->count + 1, &words->capacity, sizeof word);
    words->items[words->count++] = word;
    words->items[words->count] = NULL;
}

void words_add(struct words *words, const char *word)
{
    words_take(words, must_copy(word));
}

void words_add_all(struct words *words, const char *const *list)
{
    for (; *list; list++)
        words_add(words, *list);
}

bool words_contain(const struct words *words, const char *word)
{
    for (size_t i = 0; i < words->count; i++)
        if (strcmp(words->items[i], word) == 0)
            return true;
    return false;
}

void put_joined(struct buffer *out, const struct words *words, const char *separator)
{
    for (size_t i = 0; i < words->count; i++)
        put_format(out, "%s%s", i > 0 ? separator : "", words->items[i]);
}

void words_free(struct words *words)
{
    for (size_t i = 0; i < words->count; i++)
        free(words->items[i]);
    free(words->items);
    *words = (struct words){0};
}
