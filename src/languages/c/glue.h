#ifndef LANGUAGES_C_GLUE_H
#define LANGUAGES_C_GLUE_H

#include "languages/c/native.h"

void put_c_glue(struct buffer *out, const struct outline *outline, struct project *project);

#endif
