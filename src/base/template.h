/*
 * Fills in a text, much as Mustache does. Every value is a list of strings, empty until set.
 *
 *     {{name}}                 its items, with ", " between them
 *     {{name:a|b|c}}           the alternative that its item, a digit, counts to from 0
 *     {{#name}}...{{/name}}    once for each item; within, {{.}} is the item, {{@}} its index from
 *                              0, and {{,}} is ", " for all but the last
 *     {{^name}}...{{/name}}    once if it has no items
 *
 * A line that holds only a section's tag leaves nothing. Templates are our own files, not input: a
 * mistake in one fails an assertion.
 */
#ifndef BASE_TEMPLATE_H
#define BASE_TEMPLATE_H

#include "base/strvec.h"

enum { MOST_TEMPLATE_VALUES = 24 };

/* All zeros is an empty set. */
struct template_values {
    const char *names[MOST_TEMPLATE_VALUES];
    struct strvec lists[MOST_TEMPLATE_VALUES + 1]; /* the one after the last name stays empty */
    size_t count;
};

/* Adds an item to the list of that name. The name is not copied. */
PRINTF_LIKE(3)
void template_add(struct template_values *values, const char *name, const char *format, ...);
void template_values_free(struct template_values *values);

void put_template(struct buffer *out, const char *text, const struct template_values *values);

#endif
