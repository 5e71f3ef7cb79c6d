/* The 3 x 3 board and its rules, which both games of this family share. */
#ifndef GAMES_TICTACTOE_POSITION_H
#define GAMES_TICTACTOE_POSITION_H

#include "games/grid.h"

enum { SIDE = 3, CELL_COUNT = 9, LINE_COUNT = 8, FAIR_ATTEMPTS = 100, FAIR_VALUE = 1000000000 };

/* All zeros is the start. Cells are numbered in row-major order. */
struct position {
    uint32_t board;      /* two bits a cell, the first lowest: 0, or the owner */
    uint32_t tallies[2]; /* by player: hexadecimal digit i counts their pieces on line i */
    int filled;
    enum status status;
};

static inline int position_mover(const struct position *position)
{
    return 1 + (position->filled & 1);
}

static inline int board_owner(uint32_t board, int index)
{
    return (int)(board >> 2 * index & 3);
}

static inline struct cell cell_at_index(int index)
{
    return (struct cell){index / SIDE, index % SIDE};
}

static inline struct move move_to_index(int index)
{
    return (struct move){{index / SIDE, index % SIDE}};
}

/* Lines 0 to 2 are the rows, 3 to 5 the columns, 6 the main diagonal and 7 the other. */
struct line numbered_line(int number);

/* What a piece on the cell adds to a tally. */
static inline uint32_t lines_through(int index)
{
    static const uint32_t lines[CELL_COUNT] = {0x01001001, 0x00010001, 0x10100001,
                                               0x00001010, 0x11010010, 0x00100010,
                                               0x10001100, 0x00010100, 0x01100100};
    return lines[index];
}

/* Not 0 when some digit is 3, the only one with two bits set. */
static inline uint32_t full_digits(uint32_t tally)
{
    return tally & tally >> 1;
}

/* Bit i is set when `owner`, which may be 0, has all of line i. */
unsigned complete_lines(uint32_t board, int owner);

/* There must be one. */
struct line first_full_line(uint32_t tally);

/* The index of the empty cell that has `skipped` empty cells before it. */
int position_empty_cell(const struct position *position, int skipped);

/* An event that leaves the position as it is. */
static inline void position_pass(const struct position *position, enum effect effect,
                                 const char *reason, struct event *event)
{
    *event = (struct event){.effect = effect,
                            .status = position->status,
                            .player = position_mover(position),
                            .cell = NO_CELL,
                            .detail = position->board,
                            .reason = reason};
}

/* The game is open. An occupied cell is an invalid attempt: unpredictable, so it has no branch. */
static inline void position_play(struct position *position, struct cell cell, struct event *event)
{
    static const char *const reasons[] = {REASON_OCCUPIED, NULL};
    int player = position_mover(position), index = SIDE * cell.row + cell.col;
    bool is_free = !board_owner(position->board, index);
    uint32_t tally = position->tallies[player - 1] += is_free * lines_through(index);
    position->board |= (uint32_t)(is_free * player) << 2 * index;
    position->filled += is_free;
    *event = (struct event){.effect = is_free ? MOVE_PLAYED : MOVE_INVALID,
                            .player = player,
                            .cell = cell,
                            .detail = position->board,
                            .reason = reasons[is_free]};
    if (full_digits(tally)) {
        event->status = position->status = status_won_by(player);
        event->line = first_full_line(tally);
    } else if (position->filled == CELL_COUNT) {
        event->status = position->status = STATUS_DRAW;
    }
}

char *format_snapshots(const struct event *events, size_t count, char *out);
void tictactoe_every_position(struct casebook *book);
void tictactoe_every_game(struct casebook *book);

extern const struct question tictactoe_question;
extern const struct group tictactoe_groups[], tictactoe_random_groups[];

#endif
