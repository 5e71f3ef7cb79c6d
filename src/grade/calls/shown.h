/* What a step showed, as text. It may hold any bytes. */
#ifndef GRADE_CALLS_SHOWN_H
#define GRADE_CALLS_SHOWN_H

#include "grade/calls/steps.h"

/* The text that a value stands for, where it has one: a string's, a member's, a number's. */
const char *value_text(const struct json *value);

/* A string is written bare, and within another value in quotes. */
void put_value(struct buffer *out, const struct json *value);

/* "raised KeyError: 3 (line 7)" */
void put_raise(struct buffer *out, const struct json *raised);

/* On one line, and cut short: True, and printed "X wins" */
void put_sight(struct buffer *out, const struct sight *sight);

#endif
