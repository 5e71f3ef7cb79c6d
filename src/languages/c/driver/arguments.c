/* Reads requests where they lie. They come from the grader, so they are well formed. */
#include "runtime.h"

static const char *after_spaces(const char *text)
{
    while (*text == ' ')
        text++;
    return text;
}

static const char *closing_quote(const char *text)
{
    for (text++; *text && *text != '"'; text++)
        text += *text == '\\' && text[1];
    return text;
}

/* The comma, colon or bracket that follows it. */
static const char *value_end(gj_value value)
{
    for (int depth = 0; *value; value++) {
        if (*value == '"')
            value = closing_quote(value);
        else if (*value == '[' || *value == '{')
            depth++;
        else if (*value == ']' || *value == '}' ? depth-- == 0
                                                : depth == 0 && (*value == ',' || *value == ':'))
            break;
    }
    return value;
}

gj_value gj_next(gj_value item)
{
    const char *end = item ? value_end(item) : "";
    return *end == ',' || *end == ':' ? after_spaces(end + 1) : NULL;
}

gj_value gj_lookup(gj_value object, const char *key)
{
    for (gj_value item = after_spaces(object + 1); item; item = gj_next(gj_next(item)))
        if (gj_text_is(item, key))
            return gj_next(item);
    return NULL;
}

gj_value gj_first(gj_value list)
{
    if (list && *list == '{')
        list = gj_lookup(list, "tuple");
    if (!list || *list != '[')
        return NULL;
    list = after_spaces(list + 1);
    return *list == ']' ? NULL : list;
}

long gj_count(gj_value list)
{
    long count = 0;
    for (gj_value item = gj_first(list); item; item = gj_next(item))
        count++;
    return count;
}

bool gj_text_is(gj_value value, const char *text)
{
    size_t length = strlen(text);
    return value && *value == '"' && !strncmp(value + 1, text, length) && value[length + 1] == '"';
}

/* Quicker than strtoll(), which shows in a long game. */
static long long read_integer(const char *text)
{
    long long sign = *text == '-' ? -1 : 1, number = 0;
    for (text += sign < 0; *text >= '0' && *text <= '9'; text++)
        number = 10 * number + sign * (*text - '0');
    return number;
}

long long gj_number(gj_value value)
{
    if (!value)
        return 0;
    if (*value == '{')
        return gj_member_value(gj_lookup(value, "enum"), gj_lookup(value, "member"));
    return *value == '"' ? value[1] : *value == 't' ? 1 : read_integer(value);
}

void *gj_zeroed(unsigned long size)
{
    void *memory = calloc(1, size ? size : 1);
    if (!memory)
        gj_raise("memory", "out of memory");
    return memory;
}

static size_t text_length(gj_value value)
{
    return value && *value == '"' ? (size_t)(closing_quote(value) - value - 1) : 0;
}

/* Moves and marks are plain words, with nothing to unescape. */
char *gj_text(gj_value value)
{
    size_t length = text_length(value);
    char *text = gj_zeroed(length + 1);
    return length ? memcpy(text, value + 1, length) : text;
}

static void store(char *place, size_t size, long long number)
{
    bool is_big_endian = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__;
    size = size < sizeof number ? size : sizeof number;
    memcpy(place, (char *)&number + (is_big_endian ? sizeof number - size : 0), size);
}

static void fill_row(char *row, gj_value value, size_t size, size_t width)
{
    gj_value item = gj_first(value);
    if (*value == '"')
        memcpy(row, value + 1, text_length(value) < width ? text_length(value) : width);
    else if (!item)
        store(row, size, gj_number(value));
    for (size_t i = 0; item && i < width; item = gj_next(item))
        store(row + size * i++, size, gj_number(item));
}

void *gj_table(gj_value list, unsigned long size, unsigned long width)
{
    char *table = gj_zeroed(((size_t)gj_count(list) + 1) * size * width), *row = table;
    for (gj_value item = gj_first(list); item; item = gj_next(item), row += size * width)
        fill_row(row, item, size, width);
    return table;
}

void *gj_rows(gj_value list, unsigned long size)
{
    void **rows = gj_zeroed(((size_t)gj_count(list) + 1) * sizeof *rows), **row = rows;
    for (gj_value item = gj_first(list); item; item = gj_next(item))
        *row++ = *item == '"' ? gj_text(item) : gj_table(item, size, 1);
    return rows;
}

void *gj_row_lengths(gj_value list, unsigned long size)
{
    char *lengths = gj_zeroed(((size_t)gj_count(list) + 1) * size), *place = lengths;
    for (gj_value item = gj_first(list); item; item = gj_next(item), place += size)
        store(place, size, *item == '"' ? (long)text_length(item) : gj_count(item));
    return lengths;
}
