/*
 * Finds a board in what a place shows, however it is drawn or stored: a cell is the piece that
 * changes when that cell is played, and hardly ever else.
 */
#ifndef GRADE_VERIFY_BOARD_H
#define GRADE_VERIFY_BOARD_H

#include "games/grid.h"
#include "grade/execute/recording.h"
#include "grade/verify/pieces.h"

/* What a place showed after a move. A call that returns nothing stands for what it printed. */
struct frame {
    struct observation seen;
    const struct playthrough *game;
    size_t move;
};

struct board_map {
    struct size size;
    unsigned cut;
    struct piece cells[MOST_SMALL_CELLS]; /* row by row, each as it is when empty */
    struct piece marks[2];
    bool is_transposed; /* it is drawn with a line for each column */
    bool goes_on;       /* past the last row and column, as a larger one would */
};

enum board_finding {
    BOARD_ABSENT,
    BOARD_GARBLED,  /* some cells are missing, or out of place */
    BOARD_ONE_MARK, /* both players' pieces look the same */
    BOARD_FOUND,
};

/*
 * Looks at the frames of open games, and overwrites the others. The map can be used from
 * BOARD_ONE_MARK on.
 */
enum board_finding board_find(struct board_map *map, struct frame *frames, size_t count);

/* Does it show, anywhere in it, the position after the first `moves` attempts of its game? */
bool board_shows(const struct board_map *map, struct frame frame, size_t moves);

/* A board may be left out or marked up at the end of a game, but never be wrong. */
bool board_is_wrong(const struct board_map *map, struct frame frame);

#endif
