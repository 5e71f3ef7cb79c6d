/* The text of a game that played itself, as a series of boards and the words between them. */
#ifndef GRADE_SELFPLAY_SHEET_H
#define GRADE_SELFPLAY_SHEET_H

#include "base/buffer.h"
#include "grade/selfplay/rows.h"

enum { MOST_DRAWINGS = 16 };

/* How its boards are drawn. */
struct style {
    bool has_labels;
    const char *lines; /* of those that look like rows, which are: "1" for each that is */
    const char *marks; /* two characters */
};

struct drawing {
    char cells[DRAWN_CELLS];
    size_t prose_length; /* of the words before its end */
};

/* Empty and repeated boards are passed over. */
struct sheet {
    int count;
    struct drawing drawings[MOST_DRAWINGS];
    struct buffer prose;
};

struct sheet sheet_of(const char *text, const struct style *style);

/* 1 or 2 for the style's marks, else 0. */
int mark_in(const struct style *style, char cell);

/* The one cell that differs from the drawing before, or -1. */
int changed_cell(const struct sheet *sheet, const struct style *style, int index);

/* Finds a style in which the texts show games a move at a time, whether or not by the rules. */
bool style_find(struct style *style, char *const *texts, size_t count);

#endif
