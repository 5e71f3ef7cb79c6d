/* Cases as files: NAME.in, and its answers in NAME.out. */
#ifndef SUITE_FOLDER_H
#define SUITE_FOLDER_H

#include "base/outdir.h"
#include "suite/suite.h"

/* A fault's message is about the outdir's folder. */
bool suite_write(const struct suite *suite, const struct outdir *outdir, struct fault *fault);
bool case_write(const struct script *script, const struct outdir *outdir, const char *name,
                struct fault *fault);
bool case_write_file(const struct buffer *text, const struct outdir *outdir, const char *name,
                     const char *extension, struct fault *fault);

#endif
