/* One object a game. The answers go out as they come, so what sums the game up is written last. */
#include "base/escape.h"
#include "games/grid.h"
#include "judge/forms.h"
#include "output/answers.h"
#include "output/canonical.h"

enum { LONGEST_SIDE_SHOWN = 100 };

static inline void put_or_null(struct buffer *out, const char *key, uint64_t value, bool known)
{
    put_text(out, key);
    if (known)
        put_integer(out, (int64_t)value);
    else
        put_text(out, "null");
}

static bool answers_in_array(const struct game *game)
{
    return game && game->answer_kind != ANSWER_STATUS;
}

static void json_begin(struct writer *writer)
{
    struct buffer *out = writer->out;
    const struct header *header = replay_header(writer->replay);
    put_text(out, "{\"game\":");
    put_json(out, header->setup.game ? header->setup.game->name : NULL);
    put_text(out, header->has_params ? ",\"params\":[" : ",\"params\":null");
    if (header->has_params) {
        put_params(out, &header->setup, ",");
        put_char(out, ']');
    }
    put_text(out, ",\"file\":");
    put_json(out, writer->file);
    put_or_null(out, ",\"line\":", header->line, header->line > 0);
    put_text(out, answers_in_array(header->setup.game) ? ",\"answer\":[" : ",\"answer\":");
    writer->has_answers = false;
}

static void put_json_answer(struct buffer *out, const struct game *game, const struct event *event)
{
    int winner = status_winner(event->status);
    if (game->answer_kind == ANSWER_TEXT) {
        put_char(out, '"');
        char *end = game->format_answers(event, 1, buffer_reserve(out, MAX_ANSWER));
        end[-1] = '"'; /* in place of the newline */
        buffer_commit(out, end);
    } else if (game->answer_kind == ANSWER_BOOLEAN) {
        put_text(out, winner ? "true" : "false");
    } else {
        put_char(out, (char)('0' + winner));
    }
}

static void json_step(struct writer *writer, const struct step *step)
{
    const struct game *game = writer->match->setup.game;
    for (size_t i = 0; i < step->count; i++) {
        if (!event_has_answer(game, &step->events[i]))
            continue;
        if (writer->has_answers)
            put_char(writer->out, ',');
        writer->has_answers = true;
        put_json_answer(writer->out, game, &step->events[i]);
    }
}

static void put_error(struct buffer *out, const struct fault *fault)
{
    put_or_null(out, ",\"error\":{\"line\":", fault->place.line, fault->place.line > 0);
    put_or_null(out, ",\"column\":", fault->place.column, fault->place.line > 0);
    put_text(out, ",\"message\":");
    put_json(out, fault->message);
    put_char(out, '}');
}

static void put_owners(struct buffer *out, const struct match *match, struct size size)
{
    put_text(out, ",\"board\":");
    char *end = buffer_reserve(out, (size_t)size.rows * ((size_t)size.cols + 3) + 1);
    for (int row = 0; row < size.rows; row++) {
        *end++ = row == 0 ? '[' : ',';
        *end++ = '"';
        for (int col = 0; col < size.cols; col++)
            *end++ = ".12"[match_square(match, (struct cell){row, col}).owner];
        *end++ = '"';
    }
    *end++ = ']';
    buffer_commit(out, end);
}

static void put_heights(struct buffer *out, const struct match *match, struct size size)
{
    for (int row = 0; row < size.rows; row++) {
        put_text(out, row == 0 ? ",\"heights\":[" : ",");
        for (int col = 0; col < size.cols; col++) {
            put_char(out, col == 0 ? '[' : ',');
            put_integer(out, match_square(match, (struct cell){row, col}).height);
        }
        put_char(out, ']');
    }
    put_char(out, ']');
}

static void put_position(struct buffer *out, const struct game *game, const struct match *match)
{
    struct size size = match && match->has_board ? board_size(&match->setup) : (struct size){0};
    bool has_stacks = game && game->has_stacks;
    if (size.rows == 0 || GREATER(size.rows, size.cols) > LONGEST_SIDE_SHOWN) {
        put_text(out, has_stacks ? ",\"board\":null,\"heights\":null" : ",\"board\":null");
        return;
    }
    put_owners(out, match, size);
    if (has_stacks)
        put_heights(out, match, size);
}

static void json_end(struct writer *writer, const struct fault *fault)
{
    struct buffer *out = writer->out;
    const struct match *match = writer->match;
    const struct header *header = replay_header(writer->replay);
    if (!match)
        json_begin(writer);
    enum status status = fault || !match ? STATUS_OPEN : match->status;
    if (answers_in_array(header->setup.game))
        put_char(out, ']');
    else
        put_json(out, fault ? NULL : status_text(status));
    uint64_t moves_read = match ? match->move_count + (writer->replay->phase == REPLAY_REFUSED) : 0;
    put_or_null(out, ",\"move_count\":", moves_read, header->setup.game != NULL);
    put_text(out, ",\"status\":");
    put_json(out, fault ? "error" : status_text(status));
    put_or_null(out, ",\"winner\":", (uint64_t)status_winner(status), status_winner(status) > 0);
    put_position(out, header->setup.game, match);
    if (header->id) { /* which a long record may give only after its moves */
        put_text(out, ",\"id\":");
        (header->id_is_number ? put_text : put_json)(out, header->id);
    }
    if (fault)
        put_error(out, fault);
    put_text(out, "}\n");
}

const struct form json_form = {json_begin, json_step, json_end};
