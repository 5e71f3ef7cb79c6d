/* Characters and words, the same in every locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_LONGEST = 4, REPLACEMENT_CHARACTER = 0xFFFD };

static inline bool is_digit(int c)
{
    return c >= '0' && c <= '9';
}

static inline char to_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool is_letter(char c)
{
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

static inline bool utf8_continues(int byte)
{
    return (byte & 0xC0) == 0x80;
}

/* Returns the length of the character at `text`, or 0 when the bytes there are not UTF-8. */
size_t utf8_decode(const char *text, size_t length, uint32_t *character);

/* Returns the end of what it wrote. */
char *utf8_encode(char *out, uint32_t character);

/* Equal but for letter case. */
bool same_word(const char *a, const char *b);

/* Is it `name`, which is in lower case, but for letter case, spaces, '-' and '_'? */
static inline bool word_spells(const char *word, const char *name)
{
    for (;; word++, name++) {
        while (*word == ' ' || *word == '-' || *word == '_')
            word++;
        name += *name == '-' || *name == '_';
        if (to_lower(*word) != *name)
            return false;
        if (!*name)
            return true;
    }
}

bool starts_with(const char *text, const char *prefix);
bool ends_with(const char *text, const char *suffix);

/* `words` has a space before and after each. Letter case does not count. */
bool is_among(const char *word, const char *words);

/* What follows the last slash. */
const char *path_base(const char *path);

/* `extensions` is as for is_among(), each with its dot. */
bool has_extension(const char *path, const char *extensions);

/* Is a slip of the fingers all that separates the two? Returns how many, or -1. */
int typo_distance(const char *typed, const char *meant);

#endif
