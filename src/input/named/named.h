/*
 * Fields by name: records and tables, which hand on the same headers and moves as the grammar does.
 * Functions that return bool set the reader's fault when false, unless they answer a question.
 */
#ifndef INPUT_NAMED_NAMED_H
#define INPUT_NAMED_NAMED_H

#include "input/reader.h"

/* meaning.c. `known`, unless NULL, supplies what the fields leave out. */
bool fields_to_header(struct reader *reader, const struct fields *fields,
                      const struct selection *known);
bool fields_keep_header(struct reader *reader, const struct fields *fields);
bool fields_to_id(struct reader *reader, const struct value *id); /* which may be NULL */
bool fields_to_move(struct reader *reader, const struct fields *fields, struct batch *batch);

/* object.c. The first two look ahead from `offset`, and consume nothing. */
enum { LONGEST_LOOK = 4096 };
enum object_stop { OBJECT_BROKEN, OBJECT_AT_MOVES, OBJECT_AT_END };
size_t past_white(struct source *source, size_t offset);
bool comes_to_key(struct source *source, size_t offset, char key[MAX_TOKEN + 1]);
enum object_stop read_members(struct cursor *cursor, struct fields *fields);
bool skip_nested(struct cursor *cursor);

/* records.c */
bool token_starts_record(struct reader *reader, const struct token *token);
bool begin_records(struct reader *reader, bool is_first); /* at that token */
enum read_result next_record_in_array(struct reader *reader);
bool survey_object(struct cursor *cursor, struct fields *fields, struct bookmark *moves);
bool end_record(struct reader *reader);
bool leave_record(struct reader *reader); /* after a fault; false if its end is unknown */

/* cells.c. Reading a cell consumes the separator or line end after it. */
enum { BLANKS = ' ' };
enum cell_end { CELL_BROKEN, CELL_BEFORE_ANOTHER, CELL_LAST };
enum cell_end read_cell(struct lexer *lexer, char separator, struct value *cell);
void skip_empty_rows(struct lexer *lexer);

/* table.c. The first consumes a table's head if one comes next, and otherwise nothing. */
bool read_table_head(struct reader *reader, const struct selection *known);
bool begin_table_game(struct reader *reader, uint64_t line);
enum read_result read_table_row(struct reader *reader, struct fields *row);

/* rows.c */
bool fields_hold_a_move(const struct fields *fields);
bool begin_rows(struct reader *reader, const struct fields *row, const struct selection *known);
enum read_result read_row_move(struct reader *reader, struct batch *batch);
void leave_rows(struct reader *reader); /* after a fault: skips this game's */
bool token_starts_named_move(struct reader *reader, const struct token *token);
bool read_named_move(struct reader *reader, struct batch *batch); /* at that token */

#endif
