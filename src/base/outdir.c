#include "base/outdir.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/io.h"
#include "base/text.h"

static bool holds_already(const char *path, const struct buffer *text)
{
    struct stat found;
    struct buffer held = {0};
    bool is_same = stat(path, &found) == 0 && S_ISREG(found.st_mode) &&
                   file_read(path, &held, text->length) == 0 && held.length == text->length &&
                   (held.length == 0 || memcmp(held.data, text->data, held.length) == 0);
    buffer_free(&held);
    return is_same;
}

/* Returns 0, with errno set, if there is no telling which numbers are taken. */
static uintmax_t next_backup_number(const char *folder, const char *name)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return 0;
    char *prefix = text_format("%s.~", name);
    uintmax_t highest = 0;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const char *digits =
            starts_with(entry->d_name, prefix) ? entry->d_name + strlen(prefix) : "";
        uintmax_t number = strtoull(digits, NULL, 10);
        highest = GREATER(highest, number);
    }
    closedir(listing);
    free(prefix);
    errno = EOVERFLOW;
    return highest + 1;
}

static int move_aside(const struct outdir *outdir, const char *name, const char *path)
{
    struct stat found;
    if (lstat(path, &found) != 0 || S_ISDIR(found.st_mode))
        return 0;
    uintmax_t number = next_backup_number(outdir->folder, name);
    if (number == 0)
        return errno;
    char *backup = text_format("%s.~%ju~", path, number);
    int error = rename(path, backup) == 0 ? 0 : errno;
    if (!error)
        outdir->remark("note: %s was different, and is kept as %s", path, backup);
    free(backup);
    return error;
}

bool outdir_write(const struct outdir *outdir, const char *name, const struct buffer *text,
                  struct fault *fault)
{
    char *path = text_format("%s/%s", outdir->folder, name);
    int error = folder_make(outdir->folder);
    if (!error && !holds_already(path, text)) {
        error = move_aside(outdir, name, path);
        error = error ? error : file_write(path, text->data, text->length);
    }
    free(path);
    return !error ||
           fault_set(fault, CODE_TROUBLE, NOWHERE, "cannot write %s: %s", name, strerror(error));
}
