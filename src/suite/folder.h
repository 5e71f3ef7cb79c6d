/* Cases as files: NAME.in, and its answers in NAME.out. */
#ifndef SUITE_FOLDER_H
#define SUITE_FOLDER_H

#include "suite/suite.h"

/* These create `folder` if need be. A fault's message is about that folder. */
bool suite_write(const struct suite *suite, const char *folder, struct fault *fault);
bool case_write(const struct script *script, const char *folder, const char *name,
                struct fault *fault);
bool case_write_file(const struct buffer *text, const char *folder, const char *name,
                     const char *extension, struct fault *fault);

#endif
