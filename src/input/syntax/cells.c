#include "input/syntax/cells.h"

static void skip_blanks(struct lexer *lexer, char separator)
{
    while (lexer_skip_blanks(lexer), separator != '\t' && lexer_peek(lexer) == '\t')
        lexer_advance(lexer);
}

/* False when its quote is never closed, or closed by the opening quote of a later row. */
static bool read_quoted(struct lexer *lexer, char separator, struct value *cell)
{
    lexer_advance(lexer);
    for (int c; (c = lexer_peek(lexer)) != SOURCE_END;) {
        lexer_advance(lexer);
        if (c == '"' && lexer_peek(lexer) != '"') {
            c = lexer_peek(lexer);
            return cell->place.line == lexer->place.line || ends_line(c) || c == separator;
        }
        if (c == '"')
            lexer_advance(lexer);
        if (cell->length > 0 || c != ' ')
            value_append(cell, (char)c);
    }
    return false;
}

enum cell_end read_cell(struct lexer *lexer, char separator, struct value *cell)
{
    skip_blanks(lexer, separator);
    value_start(cell, NULL, lexer->place);
    cell->is_quoted = true; /* a table has only text */
    if (lexer_peek(lexer) == '"' && !read_quoted(lexer, separator, cell))
        return CELL_BROKEN;
    int c;
    while (!ends_line(c = lexer_peek(lexer)) && c != separator &&
           !(separator == BLANKS && c == '\t'))
        value_append(cell, lexer_advance(lexer));
    if (strlen(cell->text) < cell->length)
        cell->flaw = "holds a NUL byte";
    cell->length = trimmed_length(cell->text, cell->length);
    cell->text[cell->length] = '\0';
    if (separator == BLANKS) {
        skip_blanks(lexer, separator);
        c = lexer_peek(lexer);
    }
    if (c == '\n' || c == separator)
        lexer_advance(lexer);
    return ends_line(c) ? CELL_LAST : CELL_BEFORE_ANOTHER;
}

/* Blank lines, comments, rows of empty cells, and the rule under a Markdown table's head. */
static bool comes_to_empty_row(struct source *source)
{
    size_t length = source_span(source, 0, " \t,;|\":-"), dashes = 0;
    int c = source_peek(source, length);
    for (size_t i = 0; i < length; i++)
        dashes += source->next[i] == '-';
    if (c == '#' && length == 0)
        c = source_peek(source, 1) == ' ' ? '\n' : source_peek(source, 1);
    return ends_line(c) && (dashes == 0 || dashes > 2);
}

void skip_empty_rows(struct lexer *lexer)
{
    while (lexer_skip_blanks(lexer), comes_to_empty_row(&lexer->source)) {
        lexer_skip_line(lexer);
        if (lexer_peek(lexer) == SOURCE_END)
            return;
        lexer_advance(lexer);
    }
}
