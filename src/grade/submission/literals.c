#include "grade/submission/literals.h"

#include <stdio.h>

#include "base/text.h"

enum { LONGEST_RAW_TAG = 16 };

static size_t raw_length(const char *code, size_t opener_length, const char *closer)
{
    const char *end = strstr(code + opener_length, closer);
    return end ? (size_t)(end - code) + strlen(closer) : strlen(code);
}

/* Only a triple quote may hold a bare line break. */
static size_t quoted_length(const char *code)
{
    size_t quotes = code[1] == code[0] && code[2] == code[0] ? 3 : 1, length = quotes;
    while (code[length] && (quotes == 3 || code[length] != '\n')) {
        if (strncmp(code + length, code, quotes) == 0)
            return length + quotes;
        length += code[length] == '\\' && code[length + 1] ? 2 : 1;
    }
    return length;
}

/* As R"tag(text)tag". */
static size_t tagged_length(const char *code)
{
    const char *tag = code + strlen("R\"");
    size_t length = strcspn(tag, "( \"\n");
    if (tag[length] != '(' || length > LONGEST_RAW_TAG)
        return 0;
    char closer[LONGEST_RAW_TAG + sizeof ")\""];
    (void)snprintf(closer, sizeof closer, ")%.*s\"", (int)length, tag);
    return raw_length(code, strlen("R\"(") + length, closer);
}

size_t literal_length(const char *code, const struct language *language)
{
    if (*code == '"' || *code == '\'')
        return quoted_length(code);
    if (starts_with(code, language->comment))
        return strcspn(code, "\n");
    if (strcmp(language->comment, "//") != 0)
        return 0;
    if (starts_with(code, "/*"))
        return raw_length(code, strlen("/*"), "*/");
    if (*code == '`')
        return raw_length(code, 1, "`");
    return starts_with(code, "R\"") ? tagged_length(code) : 0;
}

void put_bare_code(struct buffer *out, const struct files *files)
{
    FOR_EACH (struct file, file, files) {
        const char *text = file->text.data;
        for (size_t at = 0, skipped; file->is_source && at < file->text.length;
             at += GREATER(skipped, 1)) {
            skipped = literal_length(text + at, files->language);
            put_bytes(out, skipped || !text[at] ? " " : text + at, 1);
        }
    }
}
