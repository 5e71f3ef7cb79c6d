/* JSON objects. Python's and JavaScript's spellings pass too. */
#ifndef INPUT_SYNTAX_OBJECT_H
#define INPUT_SYNTAX_OBJECT_H

#include "input/syntax/fields.h"

/* These two look ahead from `offset`, and consume nothing. */
size_t past_white(struct source *source, size_t offset);
bool comes_to_key(struct source *source, size_t offset, char key[MAX_TOKEN + 1]);

/* Stops before the closing brace, or before a list of moves. */
enum object_stop { OBJECT_BROKEN, OBJECT_AT_MOVES, OBJECT_AT_END };
enum object_stop read_members(struct cursor *cursor, struct fields *fields);

/* From an opening bracket to past the one that closes it. */
bool skip_nested(struct cursor *cursor);

/* From an object's '{' to past its '}'. `moves` is left alone when it has no list of them. */
bool read_object(struct cursor *cursor, struct fields *fields, struct bookmark *moves);

/* From the end of its list of moves to past its '}'. */
bool read_rest_of_object(struct cursor *cursor, struct fields *fields);

#endif
