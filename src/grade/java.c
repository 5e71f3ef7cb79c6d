#include "grade/java.h"

#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/text.h"

enum { LONGEST_NAME = 200 };

struct scan {
    int depth;
    bool is_public;
    char previous[LONGEST_NAME], package[LONGEST_NAME];
    char outer[LONGEST_NAME], inner[LONGEST_NAME]; /* the classes that we are in */
};

static bool is_name_byte(char c)
{
    return is_letter(c) || is_digit(c) || c == '_' || c == '$' || c == '.' || (c & 0x80);
}

static const char *after(const char *text, const char *end)
{
    const char *found = strstr(text, end);
    return found ? found + strlen(end) : strchr(text, '\0');
}

/* Past a comment, a literal, or one other character. */
static const char *skip_unnamed(const char *text)
{
    if (starts_with(text, "//") || starts_with(text, "/*"))
        return after(text + 2, text[1] == '/' ? "\n" : "*/");
    if (starts_with(text, "\"\"\""))
        return after(text + 3, "\"\"\"");
    if (*text != '"' && *text != '\'')
        return text + 1;
    char quote = *text++;
    while (*text && *text != quote)
        text += *text == '\\' && text[1] ? 2 : 1;
    return text + (*text != '\0');
}

static void take_type(struct scan *scan, const char *name, char **file_stem)
{
    if (scan->depth == 0)
        (void)snprintf(scan->outer, LONGEST_NAME, "%s", name);
    else if (scan->depth == 1)
        (void)snprintf(scan->inner, LONGEST_NAME, "%s", name);
    if (scan->depth == 0 && scan->is_public && !*file_stem)
        *file_stem = must_copy(name);
}

static void take_name(struct scan *scan, const char *name, char **file_stem, char **main)
{
    bool is_nested = scan->depth == 2 && *scan->inner;
    if (is_among(scan->previous, " class interface enum record "))
        take_type(scan, name, file_stem);
    else if (strcmp(scan->previous, "package") == 0)
        (void)snprintf(scan->package, LONGEST_NAME, "%s", name);
    else if (strcmp(scan->previous, "void") == 0 && strcmp(name, "main") == 0 && !*main)
        *main = text_format("%s%s%s%s%s", scan->package, *scan->package ? "." : "", scan->outer,
                            is_nested ? "$" : "", is_nested ? scan->inner : "");
    scan->is_public |= scan->depth == 0 && strcmp(name, "public") == 0;
    (void)snprintf(scan->previous, LONGEST_NAME, "%s", name);
}

bool java_find_names(const char *source, char **file_stem, char **main)
{
    struct scan scan = {0};
    while (*source) {
        size_t length = 0;
        while (is_name_byte(source[length]))
            length++;
        if (length > 0) {
            char name[LONGEST_NAME];
            (void)snprintf(name, sizeof name, "%.*s", (int)length, source);
            take_name(&scan, name, file_stem, main);
        }
        scan.depth += (*source == '{') - (*source == '}');
        scan.is_public &= *source != '{';
        source = length > 0 ? source + length : skip_unnamed(source);
    }
    return *main != NULL;
}
