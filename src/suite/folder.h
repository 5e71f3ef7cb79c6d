/* Cases as files: NAME.in, and its answers in NAME.out. */
#ifndef SUITE_FOLDER_H
#define SUITE_FOLDER_H

#include "base/shelf.h"
#include "suite/suite.h"

/* A fault's message is about the shelf's folder. */
bool suite_write(const struct suite *suite, const struct shelf *shelf, struct fault *fault);
bool case_write(const struct script *script, const struct shelf *shelf, const char *name,
                struct fault *fault);
bool case_write_file(const struct buffer *text, const struct shelf *shelf, const char *name,
                     const char *extension, struct fault *fault);

#endif
