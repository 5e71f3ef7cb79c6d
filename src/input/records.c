/*
 * Games as JSON objects, one after another or in an array. Keys come in any order, so a record is
 * read for its header first, and its moves are then read again by the grammar.
 */
#include "input/grammar.h"
#include "input/syntax/object.h"

/* A record longer than USUAL_RECORD is streamed if its header is known by then. */
enum { USUAL_RECORD = 1 << 20, LONGEST_HELD = 64 << 20 };

bool token_starts_record(struct reader *reader, const struct token *token)
{
    struct source *source = &reader->lexer.source;
    if (token->kind != TOKEN_OPEN || token->text[0] == '(')
        return false;
    char key[MAX_TOKEN + 1];
    if (token->text[0] == '{')
        return comes_to_key(source, 0, key);
    size_t brace = source_span(source, 0, WHITE_SPACE);
    return source_peek(source, brace) == '{' && comes_to_key(source, brace + 1, key);
}

static bool read_id(struct reader *reader)
{
    const struct value *id = fields_find(&reader->record, NAME_ID);
    return fields_to_id(reader, id ? id : fields_find(&reader->record, NAME_GAME_ID));
}

static bool read_record_header(struct reader *reader)
{
    return read_id(reader) && fields_to_header(reader, &reader->record, reader->options.preset);
}

static bool begin_moves(struct reader *reader)
{
    lexer_return(&reader->lexer, reader->records.moves);
    return take_token(reader);
}

static bool begin_without_list(struct reader *reader, struct bookmark start)
{
    const struct fields *fields = &reader->record;
    const struct value *moves = fields_find(fields, NAME_MOVES);
    if (fields_hold_a_move(fields)) {
        lexer_return(&reader->lexer, start);
        reader->layout.notation = NOTATION_OBJECT_ROWS;
        return begin_rows(reader, fields, reader->options.preset);
    }
    return read_id(reader) &&
           refuse(reader, moves ? moves->place : fields->place, "%s",
                  moves ? "'moves' must be a list, in brackets"
                        : "this object has no 'moves'; each game is an object with that "
                          "key, alone or in an array");
}

static bool read_record(struct reader *reader, size_t most_held)
{
    struct lexer *lexer = &reader->lexer;
    struct bookmark start = lexer_bookmark(lexer), *moves = &reader->records.moves;
    lexer->source.most_held = most_held;
    bool is_whole = read_object(lexer, &reader->record, moves);
    reader->records.end = is_whole ? source_offset(&lexer->source) : 0;
    if (is_whole && !moves->offset)
        return begin_without_list(reader, start);
    if (is_whole)
        return read_record_header(reader) && begin_moves(reader);

    bool is_long = lexer->source.is_full;
    if (is_long && moves->offset && read_record_header(reader))
        return begin_moves(reader);
    lexer_return(lexer, start);
    if (is_long && most_held < LONGEST_HELD)
        return read_record(reader, LONGEST_HELD);
    lexer_advance(lexer); /* or recovery would start again at this very record */
    lexer->line_is_fresh = false;
    return is_long && refuse(reader, start.place,
                             "this record passes 64 MiB before its header is complete; put "
                             "the game and its numbers before the moves, or use -g");
}

static bool begin_record(struct reader *reader)
{
    struct lexer *lexer = &reader->lexer;
    reader->layout = (struct layout){.notation = NOTATION_RECORD, .may_have_end_line = true};
    reader->header.line = lexer->place.line;
    reader->records.column = lexer->place.column;
    lexer_hold(lexer, USUAL_RECORD);
    bool has_begun = read_record(reader, USUAL_RECORD);
    lexer_release(lexer);
    return has_begun;
}

bool begin_records(struct reader *reader)
{
    struct lexer *lexer = &reader->lexer;
    unpeek_token(reader);
    if (lexer_peek(lexer) == '[') {
        reader->records.array = lexer->place;
        lexer_advance(lexer);
        lexer_skip_space(lexer);
    }
    return begin_record(reader);
}

enum read_result next_record_in_array(struct reader *reader)
{
    struct lexer *lexer = &reader->lexer;
    struct place array = reader->records.array;
    lexer_skip_space(lexer);
    int c = lexer_peek(lexer);
    if (c == '{')
        return result_of(begin_record(reader));
    reader->layout.notation = NOTATION_TEXT;
    if (c == ']' || (c == SOURCE_END && lexer->source.error)) {
        reader->records.array = NOWHERE;
        if (c == ']')
            lexer_advance(lexer);
        return READ_END;
    }
    if (c == SOURCE_END)
        return result_of(refuse(reader, array, "this '[' is never closed; add ']'"));
    return result_of(refuse(reader, lexer->place, "expected a record or ']' here"));
}

/* After the list of moves. What follows is already checked, unless the record is streamed. */
bool end_record(struct reader *reader)
{
    struct fields *fields = &reader->record;
    bool was_read_ahead = reader->records.end != 0;
    if (!read_rest_of_object(&reader->lexer, fields, &reader->records.moves))
        return false;
    forget_brackets(reader);
    reader->records.end = source_offset(&reader->lexer.source);
    return was_read_ahead || (read_id(reader) && fields_keep_header(reader, fields));
}

bool leave_record(struct reader *reader)
{
    struct lexer *lexer = &reader->lexer;
    if (!reader->records.end)
        return false;
    while (source_offset(&lexer->source) < reader->records.end && lexer_peek(lexer) != SOURCE_END)
        lexer_advance(lexer);
    reader->has_token = lexer->gap_is_read = lexer->line_is_fresh = false;
    return true;
}
