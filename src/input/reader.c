/* The shape of a file: where games start and end. */
#include "input/grammar.h"
#include "input/named/named.h"

void reader_open(struct reader *reader, struct stream *stream, struct input_options options)
{
    memset(reader, 0, offsetof(struct reader, id)); /* the rest is mostly buffers */
    reader->options = options;
    reader->is_typed = stream->is_typed;
    reader->records.array = NOWHERE;
    reader->records.column = 0;
    reader->rows.has_recent = false;
    cursor_open(&reader->cursor, stream);
}

void reader_close(struct reader *reader)
{
    source_close(&reader->cursor.lexer.source);
}

/* Stops at what may start a game, or past a table's head. */
static bool skip_to_content(struct reader *reader, uint64_t *table_line)
{
    struct cursor *cursor = &reader->cursor;
    for (;;) {
        uint64_t line = cursor->lexer.place.line;
        if (!reader->past_preamble && reader->columns.count <= 1 &&
            read_table_head(reader, reader->options.preset)) {
            *table_line = line;
            return true;
        }
        const struct token *token = cursor_peek(cursor);
        bool is_spare_end = reader->layout.may_have_end_line && token_is_end_line(token);
        reader->layout.may_have_end_line &= !is_spare_end;
        if (token->kind == TOKEN_NEWLINE || is_spare_end) {
            cursor_drop(cursor);
            continue;
        }
        if (token_starts_game(reader, token))
            return true;
        if (skip_output_of_calls(reader))
            continue;
        enum prose prose = skip_commentary(reader);
        if (prose == PROSE_NONE)
            prose = skip_preamble_line(reader);
        if (prose != PROSE_SKIPPED)
            return prose == PROSE_NONE;
    }
}

static bool begin_example(struct reader *reader)
{
    struct cursor *cursor = &reader->cursor;
    uint64_t line = cursor->token.place.line;
    cursor_drop(cursor);
    while (!reader->options.each_line && cursor_peek(cursor)->kind == TOKEN_NEWLINE)
        cursor_drop(cursor);
    if (!token_starts_calls(reader, cursor_peek(cursor)))
        return read_preset_header(reader, line);
    return begin_calls(reader);
}

static enum read_result begin_game(struct reader *reader, bool is_first)
{
    const struct token *token = cursor_peek(&reader->cursor);
    bool is_record = token_starts_record(reader, token),
         is_calls = token_starts_calls(reader, token);
    if (is_first &&
        !end_preamble(reader, is_record || is_calls || token_starts_game(reader, token)))
        return READ_FAULT;
    if (token->game_name)
        return result_of(read_header(reader, token->game_name));
    if (is_record || is_calls)
        return result_of(is_record ? begin_records(reader, is_first) : begin_calls(reader));
    if (token_starts_example(reader, token))
        return result_of(begin_example(reader));
    if (token->kind == TOKEN_END && (!is_first || reader->options.each_line))
        return is_first ? result_of(refuse_headless(reader)) : READ_END;
    if (reader->options.preset && (is_first || reader->options.each_line || reader->is_typed))
        return result_of(read_preset_header(
            reader, is_first && !reader->options.each_line ? 1 : token->place.line));
    return result_of(refuse_headless(reader));
}

enum read_result reader_next_game(struct reader *reader)
{
    if (reader->layout.past_same_header) {
        read_same_header(reader);
        return READ_OK;
    }
    bool is_first = !reader->past_preamble;
    reader->header = (struct header){0};
    if (reader->cursor.failure_is_told)
        return READ_END;
    if (reader->layout.notation == NOTATION_TABLE)
        return result_of(begin_table_game(reader, reader->cursor.lexer.place.line));
    enum read_result result = reader->records.array.line ? next_record_in_array(reader) : READ_END;
    if (result != READ_END)
        return result;
    reader->layout.notation = NOTATION_TEXT;
    uint64_t table_line = 0;
    if (!skip_to_content(reader, &table_line))
        return READ_FAULT;
    if (!table_line)
        return begin_game(reader, is_first);
    end_preamble(reader, true);
    return result_of(begin_table_game(reader, table_line));
}

/* What may stand between the header and the first move. */
static enum prose skip_lead_in(struct reader *reader)
{
    const struct game *game = reader->header.setup.game;
    const struct token *token = cursor_peek(&reader->cursor);
    if (token_is_moves_label(token, game))
        return cursor_take(&reader->cursor) ? PROSE_SKIPPED : PROSE_FAULT;
    if (game->param_count > 0 && token_is_label(token, game->params[0].name))
        return reread_params(reader) ? PROSE_SKIPPED : PROSE_FAULT;
    return read_columns(reader);
}

static enum prose skip_all_but_moves(struct reader *reader)
{
    if (cursor_peek(&reader->cursor)->kind != TOKEN_WORD)
        return take_punctuation(reader) ? PROSE_SKIPPED : PROSE_FAULT;
    enum prose prose = skip_commentary(reader);
    return prose == PROSE_NONE && reader->layout.move_count == 0 ? skip_lead_in(reader) : prose;
}

static bool ends_game(const struct reader *reader, const struct token *token)
{
    if (token->kind == TOKEN_NEWLINE)
        return (reader->options.each_line && reader->layout.notation == NOTATION_TEXT) ||
               (token->gap.is_fence && reader->layout.move_count > 0);
    return token->kind == TOKEN_END || token_starts_game(reader, token) || token_is_end_line(token);
}

static enum read_result end_game(struct reader *reader)
{
    if (!cursor_check_closed(&reader->cursor))
        return READ_FAULT;
    reader->layout.may_have_end_line = !token_is_end_line(cursor_peek(&reader->cursor));
    if (!reader->layout.may_have_end_line)
        cursor_drop(&reader->cursor);
    return READ_END;
}

static bool comes_to_table(struct reader *reader)
{
    const struct setup *setup = &reader->header.setup;
    const struct layout *layout = &reader->layout;
    return layout->move_count == 0 && !layout->is_table && !layout->is_closed &&
           read_table_head(reader, &(struct selection){NULL, *setup, setup->game->param_count});
}

/* By tokens. Leaves the batch empty when it has only passed something that is no move. */
static enum read_result read_next_thing(struct reader *reader, struct batch *batch)
{
    const struct token *token = cursor_peek(&reader->cursor);
    if (ends_game(reader, token))
        return end_game(reader);
    if (token_starts_named_move(reader, token))
        return result_of(read_named_move(reader, batch));
    enum prose prose = skip_all_but_moves(reader);
    if (prose != PROSE_NONE)
        return result_of(prose == PROSE_SKIPPED);
    batch->places[0] = token->place;
    batch->count = 1;
    return result_of(read_move(reader, batch->moves));
}

static enum read_result read_some_more(struct reader *reader, struct batch *batch)
{
    enum notation notation = reader->layout.notation;
    if (notation >= NOTATION_TABLE) {
        enum read_result result = read_row_move(reader, batch);
        bool returns_to_text =
            notation == NOTATION_TABLE && reader->layout.notation == NOTATION_TEXT;
        reader->layout.is_table = true;
        return returns_to_text ? READ_OK : result;
    }
    if (notation != NOTATION_TEXT && reader->cursor.depth == 0)
        return (notation == NOTATION_RECORD ? end_record(reader) : end_calls(reader)) ? READ_END
                                                                                      : READ_FAULT;
    read_plain_moves(reader, batch);
    if (batch->count > 0 || reader->layout.past_same_header)
        return READ_OK;
    if (!comes_to_table(reader))
        return read_next_thing(reader, batch);
    reader->layout.notation = NOTATION_TABLE;
    return READ_OK;
}

enum read_result reader_next_moves(struct reader *reader, struct batch *batch)
{
    enum read_result result;
    batch->count = 0;
    batch->names_player = false;
    do
        result = reader->layout.past_same_header ? READ_END : read_some_more(reader, batch);
    while (result == READ_OK && batch->count == 0);
    if (result == READ_OK) {
        reader->layout.move_count += batch->count;
        settle_moves(reader, batch);
    } else {
        batch->count = 0;
        if (result == READ_END)
            settle_game(reader);
    }
    return result;
}
