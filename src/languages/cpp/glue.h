#ifndef LANGUAGES_CPP_GLUE_H
#define LANGUAGES_CPP_GLUE_H

#include "languages/c/glue.h"

glue_generator generate_cpp_glue;

#endif
