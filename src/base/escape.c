#include "base/escape.h"

#include <string.h>

#include "base/text.h"

enum { LONGEST_FILE_NAME = 120 };

/* Controls, odd spaces, and the characters that have no width or reorder their neighbours. */
static bool is_invisible(uint32_t character)
{
    static const struct {
        uint32_t first, last;
    } ranges[] = {
        {0, 0x1F},        {0x7F, 0xA0},     {0xAD, 0xAD},     {0x61C, 0x61C},   {0x180E, 0x180E},
        {0x2000, 0x200F}, {0x2028, 0x202F}, {0x205F, 0x206F}, {0x3000, 0x3000}, {0xFE00, 0xFE0F},
        {0xFEFF, 0xFEFF}, {0xFFF9, 0xFFFB}, {0xFFFE, 0xFFFF},
    };
    for (size_t i = 0; i < COUNT_OF(ranges) && character >= ranges[i].first; i++)
        if (character <= ranges[i].last)
            return true;
    return false;
}

static char escape_letter(uint32_t character)
{
    return (char)(character == '\n' ? 'n' : character == '\r' ? 'r' : character == '\t' ? 't' : 0);
}

static void put_escaped(struct buffer *out, const char *bytes, size_t length, size_t longest_kept)
{
    for (size_t i = 0, size; i < length; i += GREATER(size, 1)) {
        uint32_t character;
        size = utf8_decode(bytes + i, length - i, &character);
        if (size > 0 && size <= longest_kept && !is_invisible(character))
            put_bytes(out, bytes + i, size);
        else if (escape_letter(character))
            put_format(out, "\\%c", escape_letter(character));
        else
            put_format(out, size > 1 ? "\\u%04x" : "\\x%02x", (unsigned)character);
    }
}

void put_visible_bytes(struct buffer *out, const char *bytes, size_t length)
{
    put_escaped(out, bytes, length, UTF8_LONGEST);
}

void put_ascii_bytes(struct buffer *out, const char *bytes, size_t length)
{
    put_escaped(out, bytes, length, 1);
}

void put_visible(struct buffer *out, const char *text)
{
    put_visible_bytes(out, text, strlen(text));
}

/* An accent fills none, and the scripts of East Asia two. */
static size_t columns_of(uint32_t character)
{
    if (character >= 0x300 && character <= 0x36F)
        return 0;
    bool is_wide = (character >= 0x2E80 && character <= 0xA4CF) ||
                   (character >= 0xAC00 && character <= 0xD7A3) ||
                   (character >= 0xFF01 && character <= 0xFF60) || character >= 0x20000;
    return is_wide ? 2 : 1;
}

size_t visible_width(const char *text)
{
    struct buffer visible = {0};
    put_visible(&visible, text);
    size_t width = 0;
    for (size_t i = 0; i < visible.length;) {
        uint32_t character;
        i += utf8_decode(visible.data + i, visible.length - i, &character);
        width += columns_of(character);
    }
    buffer_free(&visible);
    return width;
}

void put_visible_lines(struct buffer *out, const char *bytes, size_t length, size_t indent)
{
    for (size_t start = 0; start < length;) {
        const char *newline = memchr(bytes + start, '\n', length - start);
        size_t end = newline ? (size_t)(newline - bytes) : length;
        put_spaces(out, end > start ? indent : 0);
        put_visible_bytes(out, bytes + start, end - start);
        put_char(out, '\n');
        start = end + 1;
    }
}

static size_t count_plain_in_json(const char *bytes, size_t length)
{
    size_t count = 0;
    while (count < length && bytes[count] >= ' ' && bytes[count] <= '~' && bytes[count] != '"' &&
           bytes[count] != '\\')
        count++;
    return count;
}

void put_json_bytes(struct buffer *out, const char *bytes, size_t length)
{
    if (!bytes) {
        put_text(out, "null");
        return;
    }
    size_t plain = count_plain_in_json(bytes, length);
    put_char(out, '"');
    put_bytes(out, bytes, plain);
    for (size_t i = plain, size; i < length; i += GREATER(size, 1)) {
        uint32_t character;
        size = utf8_decode(bytes + i, length - i, &character);
        if (character == '"' || character == '\\')
            put_format(out, "\\%c", bytes[i]);
        else if (escape_letter(character))
            put_format(out, "\\%c", escape_letter(character));
        else if (size == 0 || is_invisible(character))
            put_format(out, "\\u%04x", size ? (unsigned)character : REPLACEMENT_CHARACTER);
        else
            put_bytes(out, bytes + i, size);
    }
    put_char(out, '"');
}

void put_json(struct buffer *out, const char *text)
{
    put_json_bytes(out, text, text ? strlen(text) : 0);
}

void put_xml(struct buffer *out, const char *text)
{
    for (; *text; text++)
        put_format(out, strchr("<>&", *text) ? "&#%d;" : "%c", *text);
}

void put_xml_attribute(struct buffer *out, const char *name, const char *value)
{
    struct buffer visible = {0};
    put_visible(&visible, value);
    put_format(out, " %s=\"", name);
    for (const char *c = buffer_text(&visible); *c; c++)
        put_format(out, strchr("<>&\"", *c) ? "&#%d;" : "%c", *c);
    put_char(out, '"');
    buffer_free(&visible);
}

static bool starts_formula(const char *text)
{
    char first = text[strspn(text, " \"")];
    return first && strchr("=+-@", first);
}

void put_csv(struct buffer *out, const char *text)
{
    struct buffer cell = {0};
    put_visible(&cell, text);
    const char *visible = buffer_text(&cell);
    bool quoted = strpbrk(visible, ",;\"") != NULL;
    put_text(out, quoted ? "\"" : "");
    for (const char *c = visible; *c; c++) {
        /* Where commas are decimal points, spreadsheets start a new cell after a semicolon. */
        if ((c == visible || c[-1] == ';') && starts_formula(c))
            put_char(out, '\'');
        if (*c == '"')
            put_char(out, '"');
        put_char(out, *c);
    }
    put_text(out, quoted ? "\"" : "");
    buffer_free(&cell);
}

static bool is_plain_in_shell(const char *text)
{
    for (const char *c = text; *c; c++)
        if (!is_letter(*c) && !is_digit(*c) && !strchr("_-+./:,@", *c))
            return false;
    return *text != '\0';
}

/* $'...' spells every byte in printable ASCII. */
static void put_dollar_quoted(struct buffer *out, const char *text)
{
    put_text(out, "$'");
    for (const unsigned char *c = (const unsigned char *)text; *c; c++)
        put_format(out, *c < ' ' || *c > '~' || *c == '\'' || *c == '\\' ? "\\%03o" : "%c", *c);
    put_char(out, '\'');
}

void put_shell_word(struct buffer *out, const char *text)
{
    struct buffer visible = {0};
    put_visible(&visible, text);
    if (is_plain_in_shell(text))
        put_text(out, text);
    else if (visible.length == strlen(text) && !strchr(text, '\''))
        put_format(out, "'%s'", text);
    else
        put_dollar_quoted(out, text);
    buffer_free(&visible);
}

void put_file_name(struct buffer *out, const char *text)
{
    size_t length = strlen(text);
    for (size_t i = 0, size; i < LESSER(length, LONGEST_FILE_NAME); i += GREATER(size, 1)) {
        uint32_t character;
        size = utf8_decode(text + i, length - i, &character);
        if (size > 1 ? !is_invisible(character)
                     : is_letter(text[i]) || is_digit(text[i]) || (i > 0 && strchr(".-", text[i])))
            put_bytes(out, text + i, size);
        else
            put_char(out, '_');
    }
}

/* The escape character, as it came or as an earlier stage spelt it. */
static size_t escape_length(const char *text)
{
    static const char *const spellings[] = {"\033", "\\x1b", "\\u001b"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (starts_with(text, spellings[i]))
            return strlen(spellings[i]);
    return 0;
}

size_t control_sequence_length(const char *text)
{
    size_t length = escape_length(text);
    if (length == 0)
        return 0;
    if (text[length] == '[')
        length += 1 + strspn(text + length + 1, "0123456789;:?");
    else if (text[length] == '(')
        length++;
    else
        return text[length] && strchr("c78", text[length]) ? length + 1 : 0;
    return is_letter(text[length]) ? length + 1 : 0;
}

void put_without_escapes(struct buffer *out, const char *bytes, size_t length)
{
    for (size_t i = 0, skipped; i < length; i += GREATER(skipped, 1)) {
        skipped = bytes[i] == '\033' ? control_sequence_length(bytes + i) : bytes[i] == '\r';
        if (skipped == 0)
            put_bytes(out, bytes[i] ? bytes + i : " ", 1);
    }
}
