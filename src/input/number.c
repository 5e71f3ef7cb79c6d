#include "input/number.h"

#include <errno.h>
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
    if (text == end || to_lower(*text) != 'e')
        return false;
    const char *digits = skip_sign(text + 1, end);
    return digits < end && skip_digits(digits, end) == end;
}

/* What follows the whole part: only a point and zeros leave it as it is. */
static enum number_form classify_tail(const char *text, const char *end)
{
    if (text == end)
        return NUMBER_WHOLE;
    const char *after = *text == '.' ? skip_digits(text + 1, end) : text;
    if (is_exponent(after, end))
        return NUMBER_EXPONENT;
    if (after != end || after == text + 1)
        return NUMBER_NONE;
    if (after - text == sizeof "000")
        return NUMBER_THOUSANDS;
    while (++text < end)
        if (*text != '0')
            return NUMBER_FRACTION;
    return NUMBER_WHOLE;
}

enum number_form number_parse(const char *text, size_t length, int64_t *value)
{
    const char *end = text + length, *digit = skip_sign(text, end);
    const char *tail = skip_digits(digit, end);
    enum number_form form = tail == digit ? NUMBER_NONE : classify_tail(tail, end);
    if (form != NUMBER_WHOLE)
        return form;

    errno = 0;
    long long whole = strtoll(text, NULL, 10);
    if (errno)
        return NUMBER_TOO_LARGE;
    *value = whole;
    return NUMBER_WHOLE;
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
