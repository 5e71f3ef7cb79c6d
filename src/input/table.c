/* Tables whose columns are found by name. */
#include "input/grammar.h"
#include "input/syntax/cells.h"
#include "input/syntax/number.h"

enum { LONGEST_HEAD = 256 << 10 };

static bool table_has(const struct table_head *table, const char *name)
{
    for (int i = 0; i < table->named_count; i++)
        if (same_name(table->columns[i].name, name))
            return true;
    return false;
}

/* What one row was like, besides its fields. */
struct row_shape {
    size_t cell_count; /* up to the last that is not empty */
    struct value first;
    struct place broken; /* the quote that is never closed, if there is one */
};

static void read_cells(struct lexer *lexer, const struct table_head *table, struct fields *row,
                       struct row_shape *shape)
{
    const struct column *column = table->columns, *end = column + table->named_count;
    fields_start(row, lexer->place);
    shape->cell_count = 0;
    struct value other, *cell = &shape->first;
    enum cell_end ending = CELL_BEFORE_ANOTHER;
    for (size_t index = 0; ending == CELL_BEFORE_ANOTHER; index++, cell = &other) {
        ending = read_cell(lexer, table->separator, cell);
        shape->broken = ending == CELL_BROKEN ? cell->place : NOWHERE;
        shape->cell_count = cell->length > 0 ? index + 1 : shape->cell_count;
        if (column < end && column->index == index) {
            cell->name = column++->name;
            fields_add(row, cell);
        }
    }
}

/* How many of the row's fields could be a move's. */
static int count_move_fields(const struct fields *row)
{
    int count = 0;
    FOR_EACH_OF (const struct value, value, row->values, row->count) {
        int64_t number;
        count += registry_field(value->name) &&
                 (number_parse(value->text, value->length, &number) != NUMBER_NONE ||
                  registry_has_move(value->text));
    }
    return count;
}

static bool names_fields_of(const struct table_head *table, const struct game *game)
{
    for (int i = 0; i < game->field_count; i++)
        if (!table_has(table, game->fields[i].name))
            return false;
    return true;
}

/* The grammar reads such a line. */
static bool is_header_or_end(const struct table_head *table, const struct fields *row,
                             struct row_shape *shape)
{
    char *word = shape->first.text;
    if (!is_letter(*word) || (same_name(shape->first.name, NAME_GAME) && shape->cell_count > 1))
        return false;
    if (shape->cell_count == 1 && same_word(word, "end"))
        return true;
    word[strcspn(word, " \t,;([")] = '\0';
    return registry_find(word) && (shape->cell_count < table->count || !count_move_fields(row));
}

enum read_result read_table_row(struct reader *reader, struct fields *row)
{
    struct lexer *lexer = &reader->lexer;
    const struct table_head *table = &reader->table;
    if (lexer_peek(lexer) == SOURCE_END || lexer_comes_to_fence(lexer))
        return READ_END;
    struct row_shape shape;
    read_cells(lexer, table, row, &shape);
    if (lexer->source.error && lexer->source.next == lexer->source.end && lexer->place.column > 1)
        return result_of(lexer_refuse_unreadable(lexer));
    if (shape.broken.line)
        return result_of(refuse(reader, shape.broken, "this quote is never closed"));
    if (is_header_or_end(table, row, &shape))
        return READ_END;
    if (row->place.line == table->units_line)
        return result_of(refuse(reader, row->place, NO_MOVE_UNDER_COLUMNS));
    /* Blanks leave no trace of an empty cell, so there a short row may be a shifted one. */
    bool fits = table->separator == BLANKS ? shape.cell_count == table->count
                                           : shape.cell_count <= table->count;
    return result_of(fits || refuse(reader, row->place,
                                    "this row has %zu cells under %zu column names; put "
                                    "quotes around a cell that is empty or holds a separator",
                                    shape.cell_count, table->count));
}

/* False for a line that is surely no head. */
static bool read_head(struct lexer *lexer, struct table_head *table)
{
    struct value cell;
    enum cell_end ending = CELL_BEFORE_ANOTHER;
    for (size_t index = 0; ending == CELL_BEFORE_ANOTHER; index++) {
        ending = read_cell(lexer, table->separator, &cell);
        if (cell.text[0] == '#' && (table->separator == BLANKS || cell.text[1] == ' '))
            break;
        if (table->separator == BLANKS && ends_with(cell.text, ":"))
            return false;
        table->count = cell.length > 0 ? index + 1 : table->count;
        const char *name = registry_field(cell.text);
        name = name ? name : known_name(cell.text);
        if (name && table->named_count < MOST_NAMES)
            table->columns[table->named_count++] = (struct column){name, index};
    }
    if (ending == CELL_BEFORE_ANOTHER)
        lexer_skip_line(lexer);
    return ending != CELL_BROKEN;
}

/* Just a move's fields, in their order: the grammar reads such rows, in all its forms. */
static bool read_plain_head(struct lexer *lexer, const struct game *game)
{
    struct token token;
    for (int i = 0; i < game->field_count; i++) {
        lexer_next(lexer, &token);
        if (token.kind != TOKEN_WORD ||
            !same_name(registry_field(token.text), game->fields[i].name))
            return false;
    }
    lexer_next(lexer, &token);
    return token_is_line_end(&token);
}

static bool could_hold_moves(const struct table_head *table, const struct game *known)
{
    if (known && !table_has(table, NAME_GAME))
        return names_fields_of(table, known);
    for (const struct game_name *entry = game_names; entry->name; entry++)
        if (names_fields_of(table, entry->setup.game))
            return true;
    return false;
}

/* Consumes a row. */
static bool passes_move_row(struct reader *reader, const struct table_head *table, bool *ends_table)
{
    struct fields *row = &reader->row;
    struct row_shape shape;
    read_cells(&reader->lexer, table, row, &shape);
    *ends_table = is_header_or_end(table, row, &shape);
    return count_move_fields(row) > 0 && !*ends_table &&
           (table->separator != BLANKS || shape.cell_count == table->count);
}

/* A title may name a column by chance, so a move must follow, after one row of units at most. */
static bool has_row(struct reader *reader, struct table_head *table, const struct game *known)
{
    struct lexer *lexer = &reader->lexer;
    struct bookmark first = lexer_bookmark(lexer);
    bool ends_table;
    if (lexer_peek(lexer) == SOURCE_END || lexer_comes_to_fence(lexer))
        return table->separator != BLANKS && table->count > 1 && !lexer->source.is_full;
    if (passes_move_row(reader, table, &ends_table))
        return true;
    if (ends_table || count_move_fields(&reader->row) > 0 || table->count == 1)
        return false;
    lexer_return(lexer, first);
    struct table_head second = {.separator = table->separator};
    if (!read_head(lexer, &second) || could_hold_moves(&second, known))
        return false;
    table->units_line = first.place.line;
    skip_empty_rows(lexer);
    return passes_move_row(reader, table, &ends_table);
}

static bool try_separator(struct reader *reader, char separator, const struct game *known)
{
    struct lexer *lexer = &reader->lexer;
    struct table_head table = {.separator = separator};
    if (!read_head(lexer, &table) || !could_hold_moves(&table, known))
        return false;
    skip_empty_rows(lexer);
    struct bookmark rows = lexer_bookmark(lexer);
    if (!has_row(reader, &table, known))
        return false;
    lexer_return(lexer, rows);
    reader->table = table;
    return true;
}

/* A line of moves may be long, and someone may be waiting for its first answer. */
static bool could_be_head(struct source *source)
{
    int c = source_peek(source, 0);
    if (c <= 0 || is_digit(c) || strchr("\n#([{)]}+-", c))
        return false;
    size_t next = 1 + (c == '"');
    return !is_digit(source_peek(source, next)) || !is_digit(source_peek(source, next + 1));
}

bool read_table_head(struct reader *reader, const struct selection *known)
{
    struct lexer *lexer = &reader->lexer;
    if (reader->has_token || !lexer->line_is_fresh || reader->depth > 0 ||
        reader->options.each_line)
        return false;
    lexer_skip_blanks(lexer);
    if (!could_be_head(&lexer->source))
        return false;
    const struct game *game = known ? known->setup.game : NULL;
    struct bookmark start = lexer_hold(lexer, LONGEST_HEAD);
    const char *separator = game && read_plain_head(lexer, game) ? "" : "\t,;| ";
    while (lexer_return(lexer, start), *separator && !try_separator(reader, *separator, game))
        separator++;
    lexer_release(lexer);
    if (*separator)
        reader->table.known = known ? *known : (struct selection){0};
    return *separator;
}

void peek_table_row(struct reader *reader, struct fields *row)
{
    struct lexer *lexer = &reader->lexer;
    struct row_shape shape;
    struct bookmark start = lexer_hold(lexer, LONGEST_HEAD);
    read_cells(lexer, &reader->table, row, &shape);
    lexer_return(lexer, start);
    lexer_release(lexer);
}
