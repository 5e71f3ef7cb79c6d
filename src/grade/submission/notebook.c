/* The code cells of a Jupyter notebook, less the magics. */
#include "base/json.h"
#include "base/text.h"
#include "grade/submission/extract.h"
#include "grade/submission/literals.h"
#include "languages/registry.h"

enum { FEWEST_LINES_A_CELL = 100, MOST_LINES = 4000000 };

static size_t count_lines(const char *text)
{
    size_t count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

/* As %%time; the rest of a cell under any other, such as %%bash, is not the notebook's code. */
static bool holds_code(const char *cell)
{
    cell += strspn(cell, " \n");
    return !starts_with(cell, "%%") || starts_with(cell, "%%time") ||
           starts_with(cell, "%%capture") || starts_with(cell, "%%prun") ||
           starts_with(cell, "%%writefile") || starts_with(cell, "%%file");
}

/* As %pip, !ls, ?name, name? or name = !ls. */
static bool is_magic(const char *statement)
{
    const char *rest = statement;
    while (is_letter(*rest) || is_digit(*rest) || *rest == '_' || *rest == '.')
        rest++;
    if (rest > statement && rest[strspn(rest, " ")] == '=')
        statement = rest = rest + strspn(rest, " =");
    return *rest == '?' || *statement == '%' || *statement == '!';
}

/* A magic becomes a statement that does nothing, since it may be all that a block holds. */
static void put_without_magics(struct buffer *out, const char *code,
                               const struct language *language)
{
    int depth = 0;
    for (bool starts_statement = true; *code;) {
        if (starts_statement && is_magic(code)) {
            put_text(out, "()");
            code += strcspn(code, "\n");
            continue;
        }
        size_t length = starts_with(code, "\\\n") ? 2 : literal_length(code, language);
        length = GREATER(length, 1);
        depth += strchr("([{", *code) ? 1 : strchr(")]}", *code) ? -1 : 0;
        starts_statement = *code == '\n' ? depth <= 0 : starts_statement && strchr(" \t", *code);
        put_bytes(out, code, length);
        code += length;
    }
}

/* Ends with a line break. */
static char *cell_code(const struct json *cell, const struct language *language)
{
    struct buffer text = {0}, code = {0};
    const struct json *source = json_member(cell, "source");
    put_text(&text, json_text(cell, "source"));
    if (json_is(source, JSON_ARRAY))
        JSON_FOR_EACH (line, source)
            put_text(&text, line->text);
    if (strcmp(language->comment, "#") != 0) /* elsewhere a statement may start with ! */
        put_text(&code, buffer_text(&text));
    else if (holds_code(buffer_text(&text)))
        put_without_magics(&code, buffer_text(&text), language);
    put_char(&code, '\n');
    buffer_free(&text);
    return buffer_text(&code);
}

/* Cell N starts at line N01, so that a line in any message leads back to its cell. */
static bool put_cells(struct buffer *out, const struct strvec *cells, struct extraction *extraction)
{
    size_t stride = FEWEST_LINES_A_CELL;
    for (size_t i = 0; i < cells->count; i++)
        while (count_lines(cells->items[i]) >= stride)
            stride *= 10;
    if (cells->count > MOST_LINES / stride)
        return remark(extraction, "the notebook is too long");
    for (size_t i = 0, lines = 0; i < cells->count; lines += count_lines(cells->items[i++])) {
        for (; cells->count > 1 && lines < (i + 1) * stride; lines++)
            put_char(out, '\n');
        put_text(out, cells->items[i]);
    }
    if (cells->count > 1)
        remark(extraction, "Line %zu stands for line 3 of code cell 2, and so on.", 2 * stride + 3);
    return cells->count > 0 || remark(extraction, "the notebook has no code cell");
}

/* A notebook that names no kernel opens with Jupyter's own, whose language is our first. */
static bool find_language(const struct json *metadata, struct extraction *extraction)
{
    const struct json *kernel = json_member(metadata, "kernelspec");
    const char *name = json_text(json_member(metadata, "language_info"), "name");
    name = *name ? name : json_text(kernel, "language");
    name = *name ? name : json_text(kernel, "name");
    if (!extraction->language)
        extraction->language = *name ? language_named(name) : languages[0];
    return extraction->language || remark(extraction, "unknown language: a notebook in %s", name);
}

bool put_notebook_code(struct buffer *out, const struct buffer *notebook,
                       struct extraction *extraction)
{
    struct json_document document = {0};
    const struct json *root = json_parse(&document, notebook->data, notebook->length);
    const struct json *cells = json_member(root, "cells");
    struct strvec code = {0};
    bool is_read = json_is(cells, JSON_ARRAY)
                       ? find_language(json_member(root, "metadata"), extraction)
                       : remark(extraction, "cannot read the notebook: it is not JSON with cells");
    if (is_read)
        JSON_FOR_EACH (cell, cells)
            if (strcmp(json_text(cell, "cell_type"), "code") == 0)
                strvec_take(&code, cell_code(cell, extraction->language));
    is_read = is_read && put_cells(out, &code, extraction);
    strvec_free(&code);
    json_document_free(&document);
    return is_read;
}
