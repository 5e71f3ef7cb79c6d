/* Whole numbers as people write them: 7, +7, 07, 7.0, 1.2E+01. */
#ifndef INPUT_NUMBER_H
#define INPUT_NUMBER_H

#include <stddef.h>
#include <stdint.h>

enum number_form {
    NUMBER_WHOLE,
    NUMBER_NONE, /* not like a number at all */
    NUMBER_FRACTION,
    NUMBER_THOUSANDS, /* 1.000: one, or a thousand? */
    NUMBER_EXPONENT,  /* 1.2E+03, which may have been rounded */
    NUMBER_TOO_LARGE,
};

/* What follows the `length` bytes is no digit. */
enum number_form number_parse(const char *text, size_t length, int64_t *value);

/* For the forms after NUMBER_NONE: completes "'TEXT' ...". */
const char *number_advice(enum number_form form);

#endif
