#include "cli/infile.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

bool infile_open(struct infile *file, const char *path, struct buffer *answers, struct fault *fault)
{
    file->is_stdin = strcmp(path, "-") == 0;
    file->name = file->is_stdin ? "<stdin>" : path;
    if (answers)
        buffer_flush(answers); /* opening a named pipe waits too */
    int fd = file->is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    file->stream = stream_from_fd(fd, answers);
    return fd >= 0 || fault_set(fault, CODE_BAD_INPUT, NOWHERE, "cannot open: %s", strerror(errno));
}

void infile_close(struct infile *file)
{
    if (!file->is_stdin && file->stream.fd >= 0)
        close(file->stream.fd);
}
