#include "games/tictactoe/position.h"

#include <string.h>

struct line numbered_line(int number)
{
    static const enum direction directions[LINE_COUNT] = {
        ALONG_ROW,    ALONG_ROW,    ALONG_ROW,      ALONG_COLUMN,
        ALONG_COLUMN, ALONG_COLUMN, ALONG_DIAGONAL, ALONG_ANTI_DIAGONAL};
    return whole_line(SIDE, directions[number], number % SIDE);
}

unsigned complete_lines(uint32_t pieces)
{
    /* In octal a digit is a row, the top one last. */
    static const uint32_t masks[LINE_COUNT] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
    unsigned lines = 0;
    for (int i = 0; i < LINE_COUNT; i++)
        lines |= (unsigned)((pieces & masks[i]) == masks[i]) << i;
    return lines;
}

int position_empty_cell(const struct position *position, int skipped)
{
    int index = 0;
    while (board_owner(position->board, index) || skipped-- > 0)
        index++;
    return index;
}

static struct line first_line(unsigned lines)
{
    int number = 0;
    while (!(lines >> number & 1))
        number++;
    return numbered_line(number);
}

void position_play(struct position *position, int index, struct event *event)
{
    int player = position_mover(position);
    position->board |= 1U << (CELL_COUNT * (player - 1) + index);
    position->filled++;
    unsigned lines = complete_lines(board_pieces(position->board, player));
    if (lines)
        position->status = status_won_by(player);
    else if (position->filled == CELL_COUNT)
        position->status = STATUS_DRAW;
    *event = (struct event){.status = position->status,
                            .player = player,
                            .cell = {index / SIDE, index % SIDE},
                            .board = position->board};
    if (lines)
        event->line = first_line(lines);
}

bool position_reset(void *state, const struct setup *setup, bool assume_valid)
{
    (void)setup;
    (void)assume_valid;
    *(struct position *)state = (struct position){0};
    return true;
}

struct square position_square(const void *state, struct cell cell)
{
    const struct position *position = state;
    return (struct square){.owner = board_owner(position->board, SIDE * cell.row + cell.col)};
}

/* Padded to one size, so that copying it is a couple of instructions. */
struct message {
    char text[24];
    size_t length;
};

#define MESSAGE(text) \
    { \
        text "|", sizeof(text) \
    }

static const struct message *message_for(const struct event *event)
{
    static const struct message invalid = MESSAGE("Invalid move");
    static const struct message too_late = MESSAGE("Game already over");
    static const struct message moved[] = {MESSAGE("Player 1 moved"), MESSAGE("Player 2 moved")};
    static const struct message ended[] = {[STATUS_PLAYER_1_WON] = MESSAGE("Player 1 won"),
                                           [STATUS_PLAYER_2_WON] = MESSAGE("Player 2 won"),
                                           [STATUS_DRAW] = MESSAGE("Draw")};
    if (event->effect != MOVE_PLAYED)
        return event->effect == MOVE_INVALID ? &invalid : &too_late;
    return event->status == STATUS_OPEN ? &moved[event->player - 1] : &ended[event->status];
}

char *snapshot_format(const struct event *event, char *out)
{
    const struct message *message = message_for(event);
    memcpy(out, message->text, sizeof message->text);
    out += message->length;
    for (int row = 0; row < SIDE; row++) {
        for (int col = 0; col < SIDE; col++)
            *out++ = ".12"[board_owner(event->board, SIDE * row + col)];
        *out++ = row < SIDE - 1 ? '/' : '\n';
    }
    return out;
}
