/* Spelling what a submission declares so that it means the same outside its class or namespace. */
#ifndef LANGUAGES_CPP_NAMES_H
#define LANGUAGES_CPP_NAMES_H

#include "languages/c/outline.h"

/* It, and all that it is within, is public and has a name. */
bool is_reachable(const struct item *item);

/* As in `::outer::Inner`. The caller frees it. */
char *full_name(const struct item *item);

/* The `index`th of the bases that the submission defines, or NULL. */
const struct item *base_of(const struct outline *outline, const struct item *type, int index);

/* False if the type cannot be spelt from outside, or makes its function a template. */
bool put_parameter_type(struct buffer *out, const struct outline *outline,
                        const struct item *function, const struct declaration *parameter);

#endif
