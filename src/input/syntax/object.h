/* JSON objects. Python's and JavaScript's spellings pass too. */
#ifndef INPUT_SYNTAX_OBJECT_H
#define INPUT_SYNTAX_OBJECT_H

#include "input/syntax/fields.h"

#define WHITE_SPACE " \t\n"

/* Looks ahead from `offset`, and consumes nothing. */
bool comes_to_key(struct source *source, size_t offset, char key[MAX_TOKEN + 1]);

/*
 * From an object's '{' to past its '}'. A list of moves is skipped, and `moves` says where it
 * starts; with none, its offset is 0.
 */
bool read_object(struct lexer *lexer, struct fields *fields, struct bookmark *moves);

/* The same from within the object. It is a fault to find a list when `moves` has one already. */
bool read_rest_of_object(struct lexer *lexer, struct fields *fields, struct bookmark *moves);

/* The same, but stops before the '}'. Lists of moves do not count if `moves` is NULL. */
bool read_members(struct lexer *lexer, struct fields *fields, struct bookmark *moves);

#endif
