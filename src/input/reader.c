/* The shape of a file: where games start and end. */
#include "input/grammar.h"

void reader_open(struct reader *reader, struct stream *stream, const struct selection *preset)
{
    cursor_open(&reader->cursor, stream);
    reader->preset = preset;
    reader->layout = (struct layout){0};
    reader->past_preamble = false;
    reader->skipped_title = NOWHERE;
    reader->title = reader->columns = (struct wordy_line){0};
}

static enum read_result result_of(bool well_formed)
{
    return well_formed ? READ_OK : READ_FAULT;
}

static bool starts_game(const struct reader *reader, const struct token *token)
{
    return token->game_name || token_starts_example(reader, token);
}

static bool skip_to_content(struct reader *reader)
{
    for (;;) {
        const struct token *token = cursor_peek(&reader->cursor);
        if (token->kind == TOKEN_NEWLINE) {
            cursor_drop(&reader->cursor);
            continue;
        }
        if (starts_game(reader, token))
            return true;
        enum prose prose = skip_commentary(reader);
        if (prose == PROSE_NONE)
            prose = skip_preamble_line(reader);
        if (prose != PROSE_SKIPPED)
            return prose == PROSE_NONE;
    }
}

enum read_result reader_next_game(struct reader *reader)
{
    if (read_same_header(reader))
        return READ_OK;
    bool is_first = !reader->past_preamble;
    reader->header = (struct header){0};
    if (!skip_to_content(reader) || (is_first && !end_preamble(reader)))
        return READ_FAULT;

    const struct token *token = cursor_peek(&reader->cursor);
    const struct game_name *name = token->game_name;
    if (name)
        return result_of(read_header(reader, name));
    if (token_starts_example(reader, token)) {
        cursor_drop(&reader->cursor);
        return result_of(read_preset_header(reader, token->place.line));
    }
    if (is_first && reader->preset)
        return result_of(read_preset_header(reader, 1));
    if (!is_first && token->kind == TOKEN_END)
        return READ_END;
    return result_of(refuse_headless(reader));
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

static enum read_result end_game(struct reader *reader)
{
    if (!cursor_check_closed(&reader->cursor))
        return READ_FAULT;
    if (token_is_end_line(cursor_peek(&reader->cursor)))
        cursor_drop(&reader->cursor);
    return READ_END;
}

static enum read_result read_batch(struct reader *reader, struct batch *batch)
{
    for (;;) {
        batch->place = reader->cursor.lexer.place;
        batch->count = read_plain_moves(reader, batch->moves);
        if (batch->count > 0)
            return READ_OK;
        if (comes_to_same_header(reader))
            return READ_END;

        const struct token *token = cursor_peek(&reader->cursor);
        if (token->kind == TOKEN_END || starts_game(reader, token) || token_is_end_line(token))
            return end_game(reader);
        enum prose prose = skip_all_but_moves(reader);
        if (prose == PROSE_FAULT)
            return READ_FAULT;
        if (prose == PROSE_NONE) {
            batch->place = token->place;
            batch->count = 1;
            return result_of(read_move(reader, batch->moves));
        }
    }
}

enum read_result reader_next_moves(struct reader *reader, struct batch *batch)
{
    enum read_result result = read_batch(reader, batch);
    if (result == READ_OK)
        reader->layout.move_count += batch->count;
    return result;
}

void reader_recover(struct reader *reader)
{
    struct cursor *cursor = &reader->cursor;
    reader->past_preamble = true;
    reader->columns.count = 0;
    reader->layout.past_same_header = NULL;
    cursor_forget(cursor);
    if (cursor->has_token && cursor->token.kind == TOKEN_UNREADABLE) {
        cursor->token.kind = TOKEN_END; /* reported once, and nothing more will come */
        return;
    }
    for (const struct token *token = cursor_peek(cursor);
         token->kind != TOKEN_END && token->kind != TOKEN_UNREADABLE && !starts_game(reader, token);
         token = cursor_peek(cursor)) {
        if (token->kind == TOKEN_NEWLINE)
            cursor_drop(cursor);
        else
            cursor_skip_line(cursor);
    }
}
