/* An operand that names a file to read, or "-" for standard input. */
#ifndef CLI_INFILE_H
#define CLI_INFILE_H

#include "base/fault.h"
#include "input/syntax/source.h"

struct infile {
    const char *name; /* for messages; set even when opening fails */
    struct stream stream;
    bool is_stdin;
};

/* `answers` is as for stream_from_fd(). */
bool infile_open(struct infile *file, const char *path, struct buffer *answers,
                 struct fault *fault);
void infile_close(struct infile *file);

#endif
