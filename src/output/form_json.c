/* One object a game. The answers go out as they come, so what sums the game up is written last. */
#include "base/escape.h"
#include "games/grid.h"
#include "output/answers.h"
#include "output/canonical.h"
#include "output/forms.h"

enum { LONGEST_SIDE_SHOWN = 100 };

static inline void put_or_null(struct buffer *out, const char *key, uint64_t value, bool known)
{
    put_text(out, key);
    if (known)
        put_integer(out, (int64_t)value);
    else
        put_text(out, "null");
}

static bool answers_in_array(const struct writer *writer)
{
    const struct game *game = writer->header->setup.game;
    return game && game->answer_kind != ANSWER_STATUS;
}

static void json_begin(struct writer *writer)
{
    struct buffer *out = writer->out;
    const struct header *header = writer->header;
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
    put_text(out, answers_in_array(writer) ? ",\"answer\":[" : ",\"answer\":");
    writer->has_answers = false;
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

static void put_id(struct buffer *out, const struct header *header)
{
    put_text(out, ",\"id\":");
    if (header->id_is_number)
        put_text(out, header->id);
    else
        put_json(out, header->id);
}

static void put_owners(struct buffer *out, const struct match *match, struct size size)
{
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
        put_char(out, row == 0 ? '[' : ',');
        for (int col = 0; col < size.cols; col++) {
            put_char(out, col == 0 ? '[' : ',');
            put_integer(out, match_square(match, (struct cell){row, col}).height);
        }
        put_char(out, ']');
    }
    put_char(out, ']');
}

static void put_position(const struct writer *writer)
{
    const struct match *match = writer->match;
    const struct game *game = writer->header->setup.game;
    struct size size = match && match->has_board ? board_size(&match->setup) : (struct size){0};
    bool is_shown = size.rows > 0 && GREATER(size.rows, size.cols) <= LONGEST_SIDE_SHOWN;
    put_text(writer->out, ",\"board\":");
    if (is_shown)
        put_owners(writer->out, match, size);
    else
        put_text(writer->out, "null");
    if (!game || !game->has_stacks)
        return;
    put_text(writer->out, ",\"heights\":");
    if (is_shown)
        put_heights(writer->out, match, size);
    else
        put_text(writer->out, "null");
}

static void json_end(struct writer *writer, const struct fault *fault)
{
    struct buffer *out = writer->out;
    if (!writer->match)
        json_begin(writer);
    enum status status = fault || !writer->match ? STATUS_OPEN : writer->match->status;
    if (answers_in_array(writer))
        put_char(out, ']');
    else
        put_json(out, fault ? NULL : status_text(status));
    bool has_game = writer->header->setup.game != NULL;
    put_or_null(out, ",\"move_count\":", has_game ? writer->moves_read : 0, has_game);
    put_text(out, ",\"status\":");
    put_json(out, fault ? "error" : status_text(status));
    put_or_null(out, ",\"winner\":", (uint64_t)status_winner(status), status_winner(status) > 0);
    put_position(writer);
    if (writer->header->id) /* which a long record may give only after its moves */
        put_id(out, writer->header);
    if (fault)
        put_error(out, fault);
    put_text(out, "}\n");
}

const struct form json_form = {json_begin, json_step, json_end};
