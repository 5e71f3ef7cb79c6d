#include "games/tictactoe/position.h"

#include <string.h>

enum { ROW_WIDTH = SIDE + 1 }; /* in a snapshot */

struct line numbered_line(int number)
{
    static const enum direction directions[LINE_COUNT] = {
        ALONG_ROW,    ALONG_ROW,    ALONG_ROW,      ALONG_COLUMN,
        ALONG_COLUMN, ALONG_COLUMN, ALONG_DIAGONAL, ALONG_ANTI_DIAGONAL};
    return whole_line(SIDE, directions[number], number % SIDE);
}

unsigned complete_lines(uint32_t board, int owner)
{
    uint32_t tally = 0;
    for (int index = 0; index < CELL_COUNT; index++)
        tally += board_owner(board, index) == owner ? lines_through(index) : 0;
    unsigned lines = 0;
    for (int number = 0; number < LINE_COUNT; number++)
        lines |= (full_digits(tally) >> 4 * number & 1) << number;
    return lines;
}

struct line first_full_line(uint32_t tally)
{
    int number = 0;
    while (!(full_digits(tally) >> 4 * number & 1))
        number++;
    return numbered_line(number);
}

int position_empty_cell(const struct position *position, int skipped)
{
    int index = 0;
    while (board_owner(position->board, index) || skipped-- > 0)
        index++;
    return index;
}

/* Padded to one size, so that copying it is a couple of instructions. */
struct message {
    char text[24];
    size_t length;
};

/* clang-format off */
#define MESSAGE(text) {text "|", sizeof(text)}
#define FOR_EITHER(text) {MESSAGE(text), MESSAGE(text)}

/* By effect, status and player. */
static const struct message messages[][STATUS_DRAW + 1][2] = {
    [MOVE_PLAYED][STATUS_OPEN] = {MESSAGE("Player 1 moved"), MESSAGE("Player 2 moved")},
    [MOVE_PLAYED][STATUS_PLAYER_1_WON] = FOR_EITHER("Player 1 won"),
    [MOVE_PLAYED][STATUS_PLAYER_2_WON] = FOR_EITHER("Player 2 won"),
    [MOVE_PLAYED][STATUS_DRAW] = FOR_EITHER("Draw"),
    [MOVE_INVALID][STATUS_OPEN] = FOR_EITHER("Invalid move"),
    [MOVE_TOO_LATE][STATUS_PLAYER_1_WON] = FOR_EITHER("Game already over"),
    [MOVE_TOO_LATE][STATUS_PLAYER_2_WON] = FOR_EITHER("Game already over"),
    [MOVE_TOO_LATE][STATUS_DRAW] = FOR_EITHER("Game already over"),
};
/* clang-format on */

/* Every row's text, in the order of its six bits. No cell is ever 3. */
#define FIRST_CELLS(rest) "." rest "1" rest "2" rest "?" rest
#define TWO_CELLS(rest) \
    FIRST_CELLS("." rest) FIRST_CELLS("1" rest) FIRST_CELLS("2" rest) FIRST_CELLS("?" rest)
static const char row_texts[] = TWO_CELLS("./") TWO_CELLS("1/") TWO_CELLS("2/");

static char *format_row(uint32_t board, int row, char *out)
{
    memcpy(out, row_texts + ROW_WIDTH * (board >> 2 * SIDE * row & 077), ROW_WIDTH);
    return out + ROW_WIDTH;
}

static char *format_snapshot(const struct event *event, char *out)
{
    const struct message *message = &messages[event->effect][event->status][event->player - 1];
    uint32_t board = event->detail;
    memcpy(out, message->text, sizeof message->text);
    out = format_row(board, 0, out + message->length);
    out = format_row(board, 1, out);
    out = format_row(board, 2, out);
    out[-1] = '\n';
    return out;
}

char *format_snapshots(const struct event *events, size_t count, char *out)
{
    for (size_t i = 0; i < count; i++)
        if (events[i].effect != MOVE_UNUSED)
            out = format_snapshot(&events[i], out);
    return out;
}
