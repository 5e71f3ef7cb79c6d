#include "input/number.h"

#include <stdlib.h>

#include "base/text.h"

static const char *skip_digits(const char *text, const char *end)
{
    while (text < end && is_digit(*text))
        text++;
    return text;
}

static const char *skip_sign(const char *text, const char *end)
{
    return text + (text < end && (*text == '+' || *text == '-'));
}

static bool is_exponent(const char *text, const char *end)
{
    const char *digits = skip_sign(text + 1, end);
    return to_lower(*text) == 'e' && digits < end && skip_digits(digits, end) == end;
}

/* The first `whole_count` digits are the value, and any others must be zeros. */
static enum number_form add_up(const char *text, const char *end, long whole_count, int64_t *value)
{
    uint64_t sum = 0, largest = (uint64_t)INT64_MAX + (*text == '-');
    for (const char *digit = text; digit < end; digit++) {
        if (!is_digit(*digit) || (whole_count <= 0 && *digit == '0'))
            continue;
        if (whole_count-- <= 0)
            return NUMBER_FRACTION;
        if (sum > INT64_MAX / 10 || (sum = 10 * sum + (uint64_t)(*digit - '0')) > largest)
            return NUMBER_TOO_LARGE;
    }
    *value = *text == '-' && sum > 0 ? -1 - (int64_t)(sum - 1) : (int64_t)sum;
    return NUMBER_WHOLE;
}

enum number_form number_parse(const char *text, size_t length, int64_t *value)
{
    const char *end = text + length, *digits = skip_sign(text, end);
    const char *point = skip_digits(digits, end);
    const char *tail = point < end && *point == '.' ? skip_digits(point + 1, end) : point;
    if (point == digits || tail == point + 1 || (tail < end && !is_exponent(tail, end)))
        return NUMBER_NONE;
    long decimals = tail > point ? tail - point - 1 : 0;
    long exponent = tail < end ? strtol(tail + 1, NULL, 10) : 0;
    if (tail == end && decimals == 3)
        return NUMBER_THOUSANDS;
    /* 00E+00 is what a decimal comma leaves of 1,00E+00. */
    if (exponent > decimals || (tail < end && *digits == '0' && point > digits + 1))
        return NUMBER_EXPONENT;
    return add_up(text, tail, point - digits + exponent, value);
}

const char *number_advice(enum number_form form)
{
    static const char *const advice[] = {
        [NUMBER_FRACTION] = "is not a whole number",
        [NUMBER_THOUSANDS] = "could be a fraction or thousands; write it without the point",
        [NUMBER_EXPONENT] = "has an exponent; write all the digits",
        [NUMBER_TOO_LARGE] = "is too large: numbers run from -2^63 to 2^63 - 1",
    };
    return advice[form];
}
