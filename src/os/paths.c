#define _GNU_SOURCE
#include "os/paths.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"

enum { DEEPEST = 16 };

/* Links are left as they are, since some programs go by the name that they were called. */
static char *executable_at(const char *folder, int folder_length, const char *name)
{
    char here[PATH_MAX] = "";
    bool is_absolute = (folder_length > 0 ? *folder : *name) == '/';
    if (!is_absolute && !getcwd(here, sizeof here))
        return NULL;
    char *path = text_format("%s%s%.*s%s%s", here, is_absolute ? "" : "/", folder_length, folder,
                             folder_length > 0 ? "/" : "", name);
    struct stat found;
    if (stat(path, &found) == 0 && S_ISREG(found.st_mode) && access(path, X_OK) == 0)
        return path;
    free(path);
    return NULL;
}

char *program_find(const char *name)
{
    if (strchr(name, '/'))
        return executable_at("", 0, name);
    const char *search = getenv("PATH");
    for (search = search ? search : "/usr/bin:/bin";; search++) {
        size_t length = strcspn(search, ":");
        char *path = executable_at(search, (int)length, name);
        search += length;
        if (path || !*search)
            return path;
    }
}

char *path_parent(const char *path)
{
    const char *slash = strrchr(path, '/');
    return text_format("%.*s", slash ? (int)(slash - path) : 0, path);
}

char *folder_make_unique(const char *parent, const char *prefix)
{
    char resolved[PATH_MAX];
    if (!realpath(parent, resolved))
        return NULL;
    char *path = text_format("%s/%sXXXXXX", resolved, prefix);
    if (mkdtemp(path))
        return path;
    free(path);
    return NULL;
}

struct clearing {
    int top;
    unsigned long hoisted; /* folders too deep to enter, moved to the top for the next pass */
};

static void remove_entries(struct clearing *clearing, int parent, const char *name, int depth);

static void remove_entry(struct clearing *clearing, int parent, const char *name, int depth)
{
    struct stat found;
    if (unlinkat(parent, name, 0) == 0 || fstatat(parent, name, &found, AT_SYMLINK_NOFOLLOW) != 0 ||
        !S_ISDIR(found.st_mode))
        return;
    (void)fchmodat(parent, name, S_IRWXU, 0);
    if (depth < DEEPEST) {
        remove_entries(clearing, parent, name, depth + 1);
        (void)unlinkat(parent, name, AT_REMOVEDIR);
        return;
    }
    char new_name[48];
    (void)snprintf(new_name, sizeof new_name, "hoisted-%ju", (uintmax_t)found.st_ino);
    clearing->hoisted += renameat(parent, name, clearing->top, new_name) == 0;
}

static void remove_entries(struct clearing *clearing, int parent, const char *name, int depth)
{
    int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *listing = fd >= 0 ? fdopendir(fd) : NULL;
    if (!listing) {
        if (fd >= 0)
            close(fd);
        return;
    }
    if (depth == 0)
        clearing->top = fd;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_entry(clearing, fd, entry->d_name, depth);
    closedir(listing);
}

void folder_empty(const char *path)
{
    (void)fchmodat(AT_FDCWD, path, S_IRWXU, 0);
    struct clearing clearing;
    do {
        clearing.hoisted = 0;
        remove_entries(&clearing, AT_FDCWD, path, 0);
    } while (clearing.hoisted > 0);
}

void folder_remove(const char *path)
{
    folder_empty(path);
    (void)rmdir(path);
}
