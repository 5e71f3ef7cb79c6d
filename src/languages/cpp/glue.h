#ifndef LANGUAGES_CPP_GLUE_H
#define LANGUAGES_CPP_GLUE_H

#include "languages/c/native.h"

void put_cpp_glue(struct buffer *out, const struct outline *outline, struct project *project);

#endif
