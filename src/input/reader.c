/* The shape of a file: where games start and end. */
#include "input/grammar.h"

void reader_open(struct reader *reader, struct stream *stream, struct input_options options)
{
    memset(reader, 0, offsetof(struct reader, id));
    reader->options = options;
    reader->is_typed = stream->is_typed;
    lexer_open(&reader->lexer, stream);
    forget_brackets(reader);
}

void reader_close(struct reader *reader)
{
    source_close(&reader->lexer.source);
}

/* Stops at what may start a game, or past a table's head. */
static bool skip_to_content(struct reader *reader, uint64_t *table_line)
{
    for (;;) {
        uint64_t line = reader->lexer.place.line;
        if (!reader->past_preamble && reader->columns.count <= 1 &&
            read_table_head(reader, reader->options.preset)) {
            *table_line = line;
            return true;
        }
        const struct token *token = peek_token(reader);
        bool is_spare_end = reader->layout.may_have_end_line && token_is_end_line(token);
        reader->layout.may_have_end_line &= !is_spare_end;
        if (token->kind == TOKEN_NEWLINE || is_spare_end) {
            drop_token(reader);
            continue;
        }
        if (token_starts_game(reader, token))
            return true;
        if (skip_output_of_calls(reader))
            continue;
        bool is_commentary = token_starts_commentary(reader, token);
        if (!is_commentary && !token_starts_preamble_line(reader, token))
            return true;
        if (!(is_commentary ? skip_commentary(reader) : read_preamble_line(reader)))
            return false;
    }
}

static bool begin_example(struct reader *reader)
{
    uint64_t line = reader->token.place.line;
    drop_token(reader);
    while (!reader->options.each_line && peek_token(reader)->kind == TOKEN_NEWLINE)
        drop_token(reader);
    if (!token_starts_calls(reader, peek_token(reader)))
        return read_preset_header(reader, line);
    return begin_calls(reader);
}

static bool begin_game(struct reader *reader, const struct token *token, bool is_first)
{
    const struct input_options *options = &reader->options;
    bool is_record = token_starts_record(reader, token);
    bool is_calls = token_starts_calls(reader, token);
    bool has_header = is_record || is_calls || token_starts_game(reader, token);
    if (is_first && !end_preamble(reader, has_header))
        return false;
    if (token->game_name)
        return read_header(reader, token->game_name);
    if (is_record)
        return begin_records(reader);
    if (is_calls)
        return begin_calls(reader);
    if (token_starts_example(reader, token))
        return begin_example(reader);
    if (!options->preset || (options->each_line && token->kind == TOKEN_END) ||
        !(is_first || options->each_line || reader->is_typed))
        return refuse_headless(reader);
    return read_preset_header(reader, is_first && !options->each_line ? 1 : token->place.line);
}

enum read_result reader_next_game(struct reader *reader)
{
    if (reader->layout.past_same_header) {
        read_same_header(reader);
        return READ_OK;
    }
    bool is_first = !reader->past_preamble;
    reader->header = (struct header){0};
    if (reader->lexer.failure_is_told)
        return READ_END;
    if (reader->layout.notation == NOTATION_TABLE)
        return result_of(begin_table_game(reader, reader->lexer.place.line));
    enum read_result result = reader->records.array.line ? next_record_in_array(reader) : READ_END;
    if (result != READ_END)
        return result;
    reader->layout.notation = NOTATION_TEXT;
    uint64_t table_line = 0;
    if (!skip_to_content(reader, &table_line))
        return READ_FAULT;
    if (table_line)
        return result_of(end_preamble(reader, true) && begin_table_game(reader, table_line));
    const struct token *token = peek_token(reader);
    if (token->kind == TOKEN_END && !is_first)
        return READ_END;
    return result_of(begin_game(reader, token, is_first));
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
    if (!check_brackets_closed(reader))
        return READ_FAULT;
    reader->layout.may_have_end_line = !token_is_end_line(peek_token(reader));
    if (!reader->layout.may_have_end_line)
        drop_token(reader);
    return READ_END;
}

static bool comes_to_table(struct reader *reader)
{
    const struct setup *setup = &reader->header.setup;
    const struct layout *layout = &reader->layout;
    return layout->move_count == 0 && !layout->is_table && !layout->is_closed &&
           read_table_head(reader, &(struct selection){NULL, *setup, setup->game->param_count});
}

/* Reads one move; or else what may stand between two, and then leaves the batch empty. */
static bool read_at_token(struct reader *reader, const struct token *token, struct batch *batch)
{
    const struct game *game = reader->header.setup.game;
    if (token_starts_named_move(reader, token))
        return read_named_move(reader, batch);
    if (token->kind != TOKEN_WORD)
        return take_punctuation(reader);
    if (token_starts_commentary(reader, token))
        return skip_commentary(reader);
    if (reader->layout.move_count == 0) {
        if (token_is_label(token, NAME_MOVES) || token_is_label(token, game->moves_name))
            return take_token(reader);
        if (game->param_count > 0 && token_is_label(token, game->params[0].name))
            return reread_params(reader);
        if (token_starts_columns(reader, token))
            return read_columns(reader);
    }
    batch->places[0] = token->place;
    batch->count = 1;
    return read_move(reader, batch->moves);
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
    if (notation != NOTATION_TEXT && reader->depth == 0)
        return (notation == NOTATION_RECORD ? end_record(reader) : end_calls(reader)) ? READ_END
                                                                                      : READ_FAULT;
    read_plain_moves(reader, batch);
    if (batch->count > 0 || reader->layout.past_same_header)
        return READ_OK;
    if (comes_to_table(reader)) {
        reader->layout.notation = NOTATION_TABLE;
        return READ_OK;
    }
    const struct token *token = peek_token(reader);
    return ends_game(reader, token) ? end_game(reader)
                                    : result_of(read_at_token(reader, token, batch));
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
        after_moves(reader, batch);
    } else {
        batch->count = 0;
        if (result == READ_END && reader->layout.past_edge.line && !reader->layout.has_zero)
            reader_note(reader, NOTE_FROM_ONE, reader->layout.past_edge);
    }
    return result;
}
