/*
 * Cuts what a game that played itself printed into a frame for each move. Its moves are not known,
 * so a board is nine pieces in a grid, of which one at a time changes, to two marks in turn.
 */
#ifndef GRADE_VERIFY_FRAMES_H
#define GRADE_VERIFY_FRAMES_H

#include "grade/verify/pieces.h"

enum { DRAWN_SIDE = 3, DRAWN_CELLS = DRAWN_SIDE * DRAWN_SIDE, MOST_FRAMES = DRAWN_CELLS + 1 };

/* Where the cells are. With a `line_step` of 0 they share a line, and count from its end. */
struct drawing {
    unsigned cut;
    size_t first_line; /* of the board after the first move */
    size_t line_step, first_piece, row_step, col_step;
    struct piece marks[2];
    char empties[DRAWN_CELLS][LONGEST_SYMBOL]; /* "" for a cell that was never seen empty */
};

/* False if these texts, each of one run, show no board after each move. */
bool drawing_find(struct drawing *drawing, const char *const *texts, size_t count);

struct frames {
    size_t count;
    struct drawn_move {
        int cell, mark;          /* the mark is 1 or 2 */
        const char *start, *end; /* of its board in the text, less what may be words */
    } moves[MOST_FRAMES];
    const char *start, *end; /* of all that is about this game */
    bool leaps;              /* a later board is not one move on */
};

/* The first game, whether or not it is legal. Empty and repeated boards are passed over. */
struct frames frames_of(const struct drawing *drawing, const char *text);

#endif
