#include "base/text.h"

#include <string.h>
#include <strings.h>

#include "base/compiler.h"

size_t utf8_decode(const char *text, size_t length, uint32_t *character)
{
    static const uint32_t smallest[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    unsigned char lead = (unsigned char)text[0];
    *character = lead;
    if (lead < 0x80)
        return 1;
    size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || size > length)
        return 0;
    uint32_t value = lead & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if (!utf8_continues(text[i]))
            return 0;
        value = value << 6 | ((unsigned char)text[i] & 0x3FU);
    }
    if (value < smallest[size] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *character = value;
    return size;
}

char *utf8_encode(char *out, uint32_t character)
{
    static const uint32_t lead[] = {0, 0xC0, 0xE0, 0xF0};
    int trailing = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    *out++ = (char)(lead[trailing] | character >> (6 * trailing));
    while (trailing-- > 0)
        *out++ = (char)(0x80 | (character >> (6 * trailing) & 0x3F));
    return out;
}

bool same_word(const char *a, const char *b)
{
    return strcasecmp(a, b) == 0;
}

bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text), tail = strlen(suffix);
    return length >= tail && strcmp(text + length - tail, suffix) == 0;
}

bool is_among(const char *word, const char *words)
{
    size_t length = strlen(word);
    for (const char *space = words; length > 0 && (space = strchr(space, ' ')); space++)
        if (strncasecmp(space + 1, word, length) == 0 && space[1 + length] == ' ')
            return true;
    return false;
}

const char *path_base(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool has_extension(const char *path, const char *extensions)
{
    const char *extension = strrchr(path, '.');
    return extension && is_among(extension, extensions);
}

/* Levenshtein distance, one row of the table at a time. */
int typo_distance(const char *typed, const char *meant)
{
    int row[32];
    int length = (int)LESSER(strlen(meant), COUNT_OF(row) - 1);
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (; *typed; typed++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int replace = diagonal + (to_lower(*typed) != meant[j - 1]);
            int insert_or_delete = 1 + LESSER(row[j], row[j - 1]);
            diagonal = row[j];
            row[j] = LESSER(replace, insert_or_delete);
        }
    }
    return row[length] <= (length + 2) / 3 ? row[length] : -1;
}
