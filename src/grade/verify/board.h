/*
 * Finds a board in what a place shows, however it is drawn or stored: a cell is the piece that
 * changes when that cell is played, and hardly ever else.
 */
#ifndef GRADE_VERIFY_BOARD_H
#define GRADE_VERIFY_BOARD_H

#include "games/grid.h"
#include "grade/execute/recording.h"
#include "grade/verify/pieces.h"

/* What the place showed after a move of an open game. */
struct frame {
    const struct json *value;
    bool follows; /* the frame before it is of the move before */
    int cell, player;
};

/* `value` is what the place showed after that move. */
struct frame frame_of(const struct json *value, const struct playthrough *game, size_t move);

struct board_map {
    struct size size;
    unsigned cut;
    struct piece cells[MOST_SMALL_CELLS]; /* row by row, each as it is when empty */
    struct piece marks[2];
    bool goes_on; /* past the last row and column, as a larger one would */
};

enum board_finding {
    BOARD_ABSENT,
    BOARD_GARBLED,  /* some cells are missing, or out of place */
    BOARD_ONE_MARK, /* both players' pieces look the same */
    BOARD_FOUND,
};

/* The map can be used from BOARD_ONE_MARK on. */
enum board_finding board_find(struct board_map *map, struct size size, const struct frame *frames,
                              size_t count);

/* Does it show this position, anywhere in it? `owners` has 0, 1 or 2 for each cell. */
bool board_shows(const struct board_map *map, const struct json *value, const uint8_t *owners);

/* Does it show this position but for a cell or two? A line that is marked up differs in more. */
bool board_nearly_shows(const struct board_map *map, const struct json *value,
                        const uint8_t *owners);

/* Sets the cells that have been played, up to and with that move. */
void list_owners(uint8_t owners[MOST_SMALL_CELLS], const struct playthrough *game, size_t move);

/* Can a map of this size be held against that game? */
bool board_fits(struct size size, const struct playthrough *game);

/* Must the board be shown after this move? It may be left out or marked up at a game's end. */
bool board_is_due(struct size size, const struct playthrough *game, size_t move);

/* A call that returns nothing stands for what it printed, which `text` is then made to hold. */
const struct json *board_value(const struct observation *observation, struct json *text);

#endif
