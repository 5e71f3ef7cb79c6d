/*
 * The parts of the grammar, for each other; each calls only those above it here. A token_...()
 * function asks a question and consumes nothing; what follows a token_starts_...() is to be called
 * at such a token. Unless a comment says otherwise, the rest set the fault when they return false.
 */
#ifndef INPUT_GRAMMAR_H
#define INPUT_GRAMMAR_H

#include "input/reader.h"

static inline enum read_result result_of(bool well_formed)
{
    return well_formed ? READ_OK : READ_FAULT;
}

static inline void reader_note(struct reader *reader, enum note note, struct place place)
{
    if (!reader->notes[note].line)
        reader->notes[note] = place;
}

/* Sets the fault to malformed input, and returns false. */
#define refuse(reader, ...) lexer_refuse(&(reader)->lexer, __VA_ARGS__)

/* The token stays valid after it is taken, until the next peek. */
static inline const struct token *peek_token(struct reader *reader)
{
    if (!reader->has_token)
        lexer_next(&reader->lexer, &reader->token);
    reader->has_token = true;
    return &reader->token;
}

#define UNITS_ADVICE "; if it is a row of units, remove it, or start it with '# '"
#define NO_MOVE_UNDER_COLUMNS "the row under the column names holds no move" UNITS_ADVICE
#define PLAYER_ADVICE "; write a player as 1 or 2: 1 for whoever moves first, as X usually does"

/* cursor.c: consuming tokens. */
bool take_token(struct reader *reader);   /* false when it is malformed, or cannot stand here */
void drop_token(struct reader *reader);   /* unchecked */
void unpeek_token(struct reader *reader); /* a bracket, to be read again as a character */
void skip_line(struct reader *reader);    /* a line end that was peeked at, or all up to the next */
void forget_brackets(struct reader *reader); /* and separators, as at the start of a file */
bool check_brackets_closed(struct reader *reader);

/* tokens.c: what a token is, and what to say when it is not what was wanted. */
bool token_is(const struct token *token, const char *word, char suffix);
bool token_is_label(const struct token *token, const char *name);
bool token_starts_example(const struct reader *reader, const struct token *token);
bool token_starts_game(const struct reader *reader, const struct token *token);
bool token_is_end_line(const struct token *token);
struct phrase current_header_form(const struct reader *reader);
struct phrase move_form(const struct game *game);
struct phrase column_form(const struct game *game);
bool is_cell_name(const char *word); /* as on a chessboard: a1 */
const char *advice_on_word(const char *word);
bool take_number(struct reader *reader, const char *wanted, int64_t *value);
bool refuse_token(struct reader *reader, const char *wanted);

/* prose.c: lines that are neither headers nor moves. */
bool token_starts_commentary(struct reader *reader, const struct token *token);
bool skip_commentary(struct reader *reader);
bool token_starts_preamble_line(const struct reader *reader, const struct token *token);
bool read_preamble_line(struct reader *reader);
bool token_starts_columns(const struct reader *reader, const struct token *token);
bool read_columns(struct reader *reader);
bool end_preamble(struct reader *reader, bool has_header);
bool apply_early_columns(struct reader *reader);
bool refuse_headless(struct reader *reader);

/* header.c */
bool read_header(struct reader *reader, const struct game_name *name);
bool read_preset_header(struct reader *reader, uint64_t line);
bool reread_params(struct reader *reader);
bool take_param(struct reader *reader, int *given); /* and adds to `given` */
bool set_param(struct reader *reader, int index, int64_t value, struct place place);
bool check_params(struct reader *reader);

/* moves.c: one move, starting at the next token; or a bracket or line end between two. */
bool take_punctuation(struct reader *reader);
bool read_move(struct reader *reader, struct move *move);
bool check_field(struct reader *reader, int index, const struct move *move, struct place place);
bool check_may_move(struct reader *reader, struct place place);
bool check_one_list(struct reader *reader, struct place place);

/* named.c: the header and the move that named values give. `known` and `id` may be NULL. */
bool parse_game_cell(const char *text, struct selection *own); /* false if it names none */
bool fields_to_header(struct reader *reader, const struct fields *fields,
                      const struct selection *known);
bool fields_keep_header(struct reader *reader, const struct fields *fields);
bool fields_to_id(struct reader *reader, const struct value *id);
bool fields_to_move(struct reader *reader, const struct fields *fields, struct batch *batch);

/* table.c. The first consumes a table's head if one comes next, and otherwise nothing. */
bool read_table_head(struct reader *reader, const struct selection *known);
enum read_result read_table_row(struct reader *reader, struct fields *row);
void peek_table_row(struct reader *reader, struct fields *row);

/* rows.c */
bool fields_hold_a_move(const struct fields *fields);
bool begin_rows(struct reader *reader, const struct fields *row, const struct selection *known);
bool begin_table_game(struct reader *reader, uint64_t line);
enum read_result read_row_move(struct reader *reader, struct batch *batch);
void leave_rows(struct reader *reader); /* after a fault: skips this game's */
bool token_starts_named_move(struct reader *reader, const struct token *token);
bool read_named_move(struct reader *reader, struct batch *batch);

/* records.c */
bool token_starts_record(struct reader *reader, const struct token *token);
bool begin_records(struct reader *reader);
enum read_result next_record_in_array(struct reader *reader);
bool end_record(struct reader *reader);
bool leave_record(struct reader *reader); /* after a fault; false if its end is unknown */

/* calls.c */
bool token_starts_calls(struct reader *reader, const struct token *token);
bool begin_calls(struct reader *reader);
bool end_calls(struct reader *reader);
bool skip_output_of_calls(struct reader *reader); /* never fails; false if none comes next */

/* counting.c: for each batch that is read. */
void after_moves(struct reader *reader, struct batch *batch);

/* plain.c: what stands next in canonical form, and is already in memory. These never fail. */
void read_plain_moves(struct reader *reader, struct batch *batch); /* and sets `past_same_header` */
void read_same_header(struct reader *reader);

#endif
