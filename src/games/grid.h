/* Geometry that the games share. */
#ifndef GAMES_GRID_H
#define GAMES_GRID_H

#include "games/game.h"

enum direction { ALONG_ROW, ALONG_COLUMN, ALONG_DIAGONAL, ALONG_ANTI_DIAGONAL, DIRECTION_COUNT };

struct size {
    int rows, cols;
};

static inline struct size board_size(const struct setup *setup)
{
    const struct game *game = setup->game;
    int rows = game->param_count > 0 ? setup->params[0] : game->fixed_side;
    return (struct size){rows, game->param_count > 1 ? setup->params[1] : rows};
}

static inline size_t cell_total(struct size size)
{
    return (size_t)size.rows * (size_t)size.cols;
}

static inline bool on_board(struct size size, int64_t row, int64_t col)
{
    return (uint64_t)row < (uint64_t)size.rows && (uint64_t)col < (uint64_t)size.cols;
}

static inline bool same_cell(struct cell a, struct cell b)
{
    return a.row == b.row && a.col == b.col;
}

static inline struct cell direction_step(enum direction direction)
{
    static const struct cell steps[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    return steps[direction];
}

static inline struct cell line_cell(struct line line, int index)
{
    return (struct cell){line.start.row + index * line.step.row,
                         line.start.col + index * line.step.col};
}

static inline struct line line_reversed(struct line line)
{
    return (struct line){
        line_cell(line, line.length - 1), {-line.step.row, -line.step.col}, line.length};
}

static inline bool line_contains(struct line line, struct cell cell)
{
    int index = line.step.row ? (cell.row - line.start.row) * line.step.row
                              : (cell.col - line.start.col) * line.step.col;
    return index >= 0 && index < line.length && same_cell(line_cell(line, index), cell);
}

/* On a board of `side` x `side`: row or column `index`, or one of the two long diagonals. */
static inline struct line whole_line(int side, enum direction direction, int index)
{
    const struct cell starts[] = {{index, 0}, {0, index}, {0, 0}, {0, side - 1}};
    return (struct line){starts[direction], direction_step(direction), side};
}

#endif
