/* What a step showed, as text. It may hold any bytes. */
#ifndef GRADE_EXECUTE_SHOWN_H
#define GRADE_EXECUTE_SHOWN_H

#include "grade/execute/recording.h"

/* The text of a string, a number, a member, or an object that has one; else NULL. */
const char *value_text(const struct json *value);

/* A string is written bare, and within another value in quotes. */
void put_value(struct buffer *out, const struct json *value);

/* Are two values the same throughout? */
bool values_equal(const struct json *a, const struct json *b);

/* "raised KeyError: 3 (line 7)". The file is named if `names_file`. */
void put_raise(struct buffer *out, const struct json *raised, bool names_file);

/* On one line, and cut short: True, and printed "X wins" */
void put_observation(struct buffer *out, const struct observation *observation);

#endif
