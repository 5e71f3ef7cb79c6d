/* Moves that are rows: of a table, or objects in a row. A change of `game_id` starts a game. */
#include "input/grammar.h"
#include "input/syntax/cells.h"
#include "input/syntax/object.h"

enum { LONGEST_ROW = 64 << 20 };

static const char *const key_names[KEY_PARTS] = {NAME_GAME_ID, NAME_GAME};

bool fields_hold_a_move(const struct fields *fields)
{
    for (int i = 0; i < fields->count; i++)
        if (registry_field(fields->values[i].name) &&
            !same_name(fields->values[i].name, NAME_MOVES))
            return true;
    return false;
}

static bool name_one_game(const char *a, const char *b)
{
    struct selection first, second;
    return parse_game_cell(a, &first) && parse_game_cell(b, &second) &&
           first.given == second.given && selection_covers(&first, &second.setup);
}

/* An empty cell continues the game, as under a spreadsheet's merged cells. */
static bool is_of_this_game(const struct reader *reader, const struct fields *row)
{
    for (int i = 0; i < KEY_PARTS; i++) {
        const struct value *value = fields_find(row, key_names[i]);
        if (value && strcmp(value->text, reader->row_key[i]) != 0 &&
            !(same_name(value->name, NAME_GAME) && name_one_game(value->text, reader->row_key[i])))
            return false;
    }
    return true;
}

static void take_key(struct reader *reader, const struct fields *row)
{
    for (int i = 0; i < KEY_PARTS; i++) {
        const struct value *value = fields_find(row, key_names[i]);
        stpcpy(reader->row_key[i], value ? value->text : "");
    }
}

/* Rows in order of time may mix their games. Recent ids are enough to notice that. */
static void note_returning_id(struct reader *reader, struct place place)
{
    if (!reader->header.id)
        return;
    uint64_t hash = 0xCBF29CE484222325U;
    for (int i = 0; i < KEY_PARTS; i++)
        for (const char *c = reader->row_key[i]; *c; c++)
            hash = (hash ^ (unsigned char)*c) * 0x100000001B3U;
    uint64_t *slot = &reader->recent_keys[hash % RECENT_IDS];
    if (*slot == hash)
        reader_note(reader, NOTE_RETURNING_ID, place);
    *slot = hash;
}

bool begin_rows(struct reader *reader, const struct fields *row, const struct selection *known)
{
    take_key(reader, row);
    if (!fields_to_id(reader, fields_find(row, NAME_GAME_ID)) ||
        !fields_to_header(reader, row, known))
        return false;
    note_returning_id(reader, row->place);
    return true;
}

bool begin_table_game(struct reader *reader, uint64_t line)
{
    struct fields *row = &reader->row;
    reader->layout = (struct layout){.notation = NOTATION_TABLE};
    reader->header.line = line;
    peek_table_row(reader, row);
    take_key(reader, row); /* for recovery */
    if (row->place.line == reader->table.units_line)
        return refuse(reader, row->place, NO_MOVE_UNDER_COLUMNS);
    return begin_rows(reader, row, &reader->table.known);
}

static enum read_result read_object_row(struct reader *reader, struct fields *row)
{
    struct lexer *lexer = &reader->lexer;
    if (lexer_peek(lexer) != '{')
        return READ_END;
    struct bookmark start = lexer_bookmark(lexer), moves;
    if (read_object(lexer, row, &moves))
        return moves.offset ? READ_END : READ_OK;
    lexer_return(lexer, start);
    lexer_skip_line(lexer);
    return READ_FAULT;
}

/* Reads the next row if it is of this game. After the last of all rows, the notation is text. */
static enum read_result read_own_row(struct reader *reader, bool takes_key)
{
    struct lexer *lexer = &reader->lexer;
    struct fields *row = &reader->row;
    bool is_table = reader->layout.notation == NOTATION_TABLE;
    if (is_table)
        skip_empty_rows(lexer);
    else
        lexer_skip_space(lexer);
    struct bookmark start = lexer_hold(lexer, LONGEST_ROW);
    enum read_result result = is_table ? read_table_row(reader, row) : read_object_row(reader, row);
    if (lexer->source.is_full)
        result = result_of(refuse(reader, start.place, "this row passes 64 MiB"));
    if (result == READ_END)
        reader->layout.notation = NOTATION_TEXT;
    else if (takes_key)
        take_key(reader, row);
    if (result == READ_END || !is_of_this_game(reader, row)) {
        lexer_return(lexer, start);
        result = READ_END;
    }
    lexer_release(lexer);
    return result;
}

/* The first row may be the first to say which game this is, under a header that is already read. */
static bool check_row(struct reader *reader, const struct fields *row, bool is_first)
{
    const struct game *game = reader->header.setup.game;
    bool may_differ = is_first;
    for (int i = 0; i < game->param_count; i++)
        may_differ |= fields_find(row, game->params[i].name) != NULL;
    if (is_first && !reader->header.id) {
        if (!fields_to_id(reader, fields_find(row, NAME_GAME_ID)))
            return false;
        note_returning_id(reader, row->place);
    }
    return !may_differ || fields_keep_header(reader, row);
}

enum read_result read_row_move(struct reader *reader, struct batch *batch)
{
    const struct fields *row = &reader->row;
    bool is_first = reader->layout.move_count == 0;
    enum read_result result = read_own_row(reader, is_first);
    if (result != READ_OK)
        return result;
    return result_of(check_row(reader, row, is_first) && fields_to_move(reader, row, batch));
}

void leave_rows(struct reader *reader)
{
    while (!reader->lexer.failure_is_told && read_own_row(reader, false) != READ_END)
        continue;
}

bool token_starts_named_move(struct reader *reader, const struct token *token)
{
    char key[MAX_TOKEN + 1];
    if (token->kind != TOKEN_OPEN || token->text[0] != '{' ||
        !comes_to_key(&reader->lexer.source, 0, key))
        return false;
    const char *name = known_name(key);
    bool is_label = same_name(name, NAME_MOVES) || (name && registry_param(name));
    return !is_label || reader->layout.move_count > 0 || reader->layout.notation == NOTATION_RECORD;
}

/* An object in a list of moves. Its closing brace is left to be read as a token. */
bool read_named_move(struct reader *reader, struct batch *batch)
{
    struct fields *row = &reader->row;
    fields_start(row, reader->token.place);
    if (!take_token(reader) || !check_may_move(reader, row->place) ||
        !check_one_list(reader, row->place) || !read_members(&reader->lexer, row, NULL))
        return false;
    reader->previous = TOKEN_WORD;
    if (reader->layout.move_count == 0)
        take_key(reader, row);
    if (!is_of_this_game(reader, row))
        return refuse(reader, row->place,
                      "this move is of another game; name the game with -g, and give the "
                      "moves alone");
    return fields_to_move(reader, row, batch);
}
