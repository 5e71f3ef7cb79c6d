/* A user's folder, into which files are written without any being lost. */
#ifndef BASE_SHELF_H
#define BASE_SHELF_H

#include "base/buffer.h"
#include "base/fault.h"

struct shelf {
    const char *folder;
    void (*remark)(const char *format, ...); /* told of each file that is moved aside */
};

/*
 * Makes the folder if need be. A file of that name with other content is kept as NAME.~N~, as by
 * `cp --backup=numbered`. A fault's message is about the folder.
 */
bool shelf_write(const struct shelf *shelf, const char *name, const struct buffer *text,
                 struct fault *fault);

#endif
