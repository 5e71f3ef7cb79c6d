/* The cells of CSV as spreadsheets write it, and of its kin. */
#ifndef INPUT_SYNTAX_CELLS_H
#define INPUT_SYNTAX_CELLS_H

#include "input/syntax/fields.h"

enum { BLANKS = ' ' }; /* as a separator: any run of them */
enum cell_end { CELL_BROKEN, CELL_BEFORE_ANOTHER, CELL_LAST };

/* Consumes the separator or line end after it too. */
enum cell_end read_cell(struct lexer *lexer, char separator, struct value *cell);
void skip_empty_rows(struct lexer *lexer);

#endif
