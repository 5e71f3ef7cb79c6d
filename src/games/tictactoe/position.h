/* The 3 x 3 board and its rules, which both games of this family share. */
#ifndef GAMES_TICTACTOE_POSITION_H
#define GAMES_TICTACTOE_POSITION_H

#include "games/grid.h"

enum { SIDE = 3, CELL_COUNT = 9, LINE_COUNT = 8, FULL_BOARD = 0777 };

#define SNAPSHOT_FORM "MESSAGE|BOARD, as in \"Player 2 moved|1../2../...\""
#define SNAPSHOT_PATTERN "*|[.12][.12][.12]/[.12][.12][.12]/[.12][.12][.12]"

/* All zeros is the start. Cells are numbered in row-major order. */
struct position {
    uint32_t board; /* bit i: player 1 has cell i; bit CELL_COUNT + i: player 2 has */
    int filled;
    enum status status;
};

static inline int position_mover(const struct position *position)
{
    return 1 + position->filled % 2;
}

static inline uint32_t board_pieces(uint32_t board, int player)
{
    return board >> (CELL_COUNT * (player - 1)) & FULL_BOARD;
}

static inline int board_owner(uint32_t board, int index)
{
    return (int)((board >> index & 1) | (board >> (CELL_COUNT - 1 + index) & 2));
}

static inline struct move move_to_index(int index)
{
    return (struct move){{index / SIDE, index % SIDE}};
}

/* Lines 0 to 2 are the rows, 3 to 5 the columns, 6 the main diagonal and 7 the other. */
struct line numbered_line(int number);

/* Bit i is set when `pieces` fill line i. */
unsigned complete_lines(uint32_t pieces);

/* The index of the empty cell that has `skipped` empty cells before it. */
int position_empty_cell(const struct position *position, int skipped);

/* The game is open and the cell is empty. */
void position_play(struct position *position, int index, struct event *event);

/* An event that leaves the position as it is. */
static inline struct event position_unchanged(const struct position *position, enum effect effect,
                                              const char *reason)
{
    return (struct event){.effect = effect,
                          .status = position->status,
                          .player = position_mover(position),
                          .cell = NO_CELL,
                          .board = position->board,
                          .reason = reason};
}

/* Callbacks of `struct game`, on a `struct position`. */
bool position_reset(void *state, const struct setup *setup, bool assume_valid);
struct square position_square(const void *state, struct cell cell);
char *snapshot_format(const struct event *event, char *out);

#endif
