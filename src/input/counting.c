/* Whether rows and columns count from 0 or from 1, and other notes on a well-formed game. */
#include "input/grammar.h"

static void shift(const struct game *game, struct move *move, int by)
{
    for (int i = 0; i < game->coordinate_count; i++)
        if (move->field[i] > INT64_MIN) /* which is off the board either way */
            move->field[i] += by;
}

struct move reader_as_written(const struct reader *reader, struct move move)
{
    if (reader->options.one_based)
        shift(reader->header.setup.game, &move, 1);
    return move;
}

/* Where a move off the board is answered, and not refused, counting from 1 would go unnoticed. */
static void watch_edges(struct layout *layout, int side, const struct batch *batch)
{
    for (size_t m = 0; m < batch->count; m++) {
        const int64_t *field = batch->moves[m].field;
        if ((layout->has_zero = field[0] == 0 || field[1] == 0))
            return;
        if ((field[0] == side || field[1] == side) && !layout->past_edge.line)
            layout->past_edge = batch->places[m];
    }
}

void after_moves(struct reader *reader, struct batch *batch)
{
    const struct game *game = reader->header.setup.game;
    uint64_t long_line = reader->layout.long_first_line;
    if (long_line && batch->places[batch->count - 1].line > long_line)
        reader_note(reader, NOTE_JOINED_LINES, (struct place){long_line, 1});
    if (reader->options.one_based)
        for (size_t i = 0; i < batch->count; i++)
            shift(game, &batch->moves[i], -1);
    else if (game->fixed_side && game->coordinate_count == 2 && !reader->layout.has_zero)
        watch_edges(&reader->layout, game->fixed_side, batch);
}
