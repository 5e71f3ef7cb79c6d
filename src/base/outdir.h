/* A user's folder, into which files are written without any being lost. */
#ifndef BASE_OUTDIR_H
#define BASE_OUTDIR_H

#include "base/buffer.h"
#include "base/fault.h"

struct outdir {
    const char *folder;
    void (*remark)(const char *format, ...); /* told of each file that is moved aside */
};

/*
 * Makes the folder if need be. A file of that name with other content is kept as NAME.~N~, as by
 * `cp --backup=numbered`. A fault's message is about the folder.
 */
bool outdir_write(const struct outdir *outdir, const char *name, const struct buffer *text,
                  struct fault *fault);

#endif
