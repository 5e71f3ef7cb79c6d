/* Picks the rows of 3 x 3 boards out of text, where no known game can say where they are. */
#ifndef GRADE_SELFPLAY_ROWS_H
#define GRADE_SELFPLAY_ROWS_H

#include <stdbool.h>
#include <stddef.h>

enum { DRAWN_SIDE = 3, DRAWN_CELLS = DRAWN_SIDE * DRAWN_SIDE, MINUS_ONE = '~' };

/*
 * Returns how many cells a line holds: a row's, a whole board's, or 0. Each is a character in lower
 * case, and a blank one a space. Of four, the first is dropped if `has_labels`, and else the last.
 */
int read_cells(const char *line, size_t length, bool has_labels, char cells[DRAWN_CELLS]);

#endif
