/* Finds the board in what a solution shows, by which parts of it change with which cell. */
#ifndef GRADE_READING_BOARD_H
#define GRADE_READING_BOARD_H

#include "grade/reading/evidence.h"

/* Who holds each cell, row by row: 0, 1 or 2. */
struct owners {
    int count;
    char of[MOST_MAPPED_CELLS];
};

/* Empty, and with a count of 0 when the board is too large, or a move may change several cells. */
struct owners owners_of(const struct setup *setup);
void owners_play(struct owners *owners, const struct setup *setup, const struct event *event);

/* `is_known` only if the place showed the true board after every move of every game. */
struct board_map board_map_of(const struct evidence *evidence, int place);

struct owners board_shown(const struct board_map *map, const struct sight *sight);

/* Is there a board to compare after this move? */
bool board_is_due(const struct board_map *map, const struct setup *setup,
                  const struct event *event);

#endif
