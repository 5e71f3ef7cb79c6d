#include "output/describe.h"

#include <inttypes.h>

#include "games/grid.h"
#include "output/canonical.h"

void put_move_name(struct buffer *out, const struct game *game, uint64_t number,
                   const struct move *move)
{
    put_format(out, "move %" PRIu64 " (", number);
    if (move)
        put_move(out, game, move, " ");
    else
        put_text(out, "automatic");
    put_char(out, ')');
}

static void put_winning_line(struct buffer *out, struct size size, struct line line)
{
    bool is_whole = line.length == size.rows && line.length == size.cols;
    if (is_whole)
        put_text(out, "completes ");
    else
        put_format(out, "makes a line of %d along ", line.length);
    if (line.step.row == 0)
        put_format(out, "row %d", line.start.row);
    else if (line.step.col == 0)
        put_format(out, "column %d", line.start.col);
    else if (line.step.row == line.step.col)
        put_text(out, is_whole ? "the main diagonal" : "a diagonal");
    else
        put_text(out, is_whole ? "the anti-diagonal" : "an anti-diagonal");
}

void put_description(struct buffer *out, const struct setup *setup, const struct event *event)
{
    int winner = status_winner(event->status);
    if (!event_is_played(event)) {
        put_text(out, event->reason);
        if (event->effect == MOVE_INVALID)
            put_format(out, ", so the turn stays with player %d", event->player);
    } else if (setup->game->describe_move) {
        char text[MAX_DESCRIPTION];
        setup->game->describe_move(event, text);
        put_text(out, text);
    } else if (winner) {
        put_winning_line(out, board_size(setup), event->line);
        put_format(out, " for player %d", winner);
    } else {
        put_format(out, "takes row %d, column %d for player %d and %s", event->cell.row,
                   event->cell.col, event->player,
                   event->status == STATUS_DRAW ? "fills the board: a draw" : "wins nothing");
    }
}
