#define _GNU_SOURCE
#include "os/paths.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"

enum { DEEPEST_WALK = 512, DEEPEST_REMOVAL = 16, BLOCK_BYTES = 512 };

char *path_absolute(const char *path)
{
    char here[PATH_MAX];
    if (*path == '/')
        return text_format("%s", path);
    return getcwd(here, sizeof here) ? text_format("%s/%s", here, path) : NULL;
}

/* Links are left as they are, since some programs go by the name that they were called. */
static char *executable_at(const char *folder, int folder_length, const char *name)
{
    char *joined =
        text_format("%.*s%s%s", folder_length, folder, folder_length > 0 ? "/" : "", name);
    char *path = path_absolute(joined);
    free(joined);
    struct stat found;
    if (path && stat(path, &found) == 0 && S_ISREG(found.st_mode) && access(path, X_OK) == 0)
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

bool path_is_within(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    length -= length > 0 && folder[length - 1] == '/';
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || !path[length]);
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

/* A submission may be swapping files for links meanwhile, so nothing below follows one. */

struct walk {
    void (*visit)(struct walk *walk, int parent, const char *name, const struct stat *found);
    int depth, top;
    bool has_stopped;
    int64_t bytes_left;
    bool has_lifted; /* a folder too deep to enter was moved to the top, for the next pass */
};

/* False if the folder is there, and cannot be read. */
static bool walk_folder(struct walk *walk, int parent, const char *name)
{
    int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *listing = fd >= 0 ? fdopendir(fd) : NULL;
    if (!listing) {
        if (fd >= 0)
            close(fd);
        return errno == ENOENT;
    }
    if (walk->depth++ == 0)
        walk->top = fd;
    struct stat found;
    for (const struct dirent *entry; !walk->has_stopped && (entry = readdir(listing));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0 &&
            fstatat(fd, entry->d_name, &found, AT_SYMLINK_NOFOLLOW) == 0)
            walk->visit(walk, fd, entry->d_name, &found);
    walk->depth--;
    closedir(listing);
    return true;
}

/* fchmodat() would follow a link. */
static void give_owner_all_rights(int parent, const char *name)
{
    char path[64];
    int fd = openat(parent, name, O_PATH | O_NOFOLLOW | O_CLOEXEC);
    if (fd < 0)
        return;
    (void)snprintf(path, sizeof path, "/proc/self/fd/%d", fd);
    (void)chmod(path, S_IRWXU);
    close(fd);
}

static void count_entry(struct walk *walk, int parent, const char *name, const struct stat *found)
{
    walk->bytes_left -=
        EMPTY_FILE_BYTES + (S_ISREG(found->st_mode) ? found->st_blocks * BLOCK_BYTES : 0);
    if (walk->bytes_left < 0 ||
        (S_ISDIR(found->st_mode) && (walk->depth >= DEEPEST_WALK || !(found->st_mode & S_IXUSR) ||
                                     !walk_folder(walk, parent, name))))
        walk->has_stopped = true;
}

int64_t folder_size(const char *path, int64_t most)
{
    struct walk walk = {count_entry, .bytes_left = most};
    walk_folder(&walk, AT_FDCWD, path);
    return walk.has_stopped ? most + 1 : most - walk.bytes_left;
}

static void make_executable(struct walk *walk, int parent, const char *name,
                            const struct stat *found)
{
    if (S_ISDIR(found->st_mode) && walk->depth < DEEPEST_WALK)
        walk_folder(walk, parent, name);
    else if (S_ISREG(found->st_mode) && !(found->st_mode & S_IXUSR))
        give_owner_all_rights(parent, name);
}

void folder_make_executable(const char *path)
{
    walk_folder(&(struct walk){.visit = make_executable}, AT_FDCWD, path);
}

static void remove_entry(struct walk *walk, int parent, const char *name, const struct stat *found)
{
    if (!S_ISDIR(found->st_mode)) {
        (void)unlinkat(parent, name, 0);
        return;
    }
    give_owner_all_rights(parent, name);
    if (walk->depth <= DEEPEST_REMOVAL) {
        walk_folder(walk, parent, name);
        (void)unlinkat(parent, name, AT_REMOVEDIR);
        return;
    }
    char new_name[48];
    (void)snprintf(new_name, sizeof new_name, "lifted-%ju", (uintmax_t)found->st_ino);
    walk->has_lifted |= renameat(parent, name, walk->top, new_name) == 0;
}

void folder_empty(const char *path)
{
    give_owner_all_rights(AT_FDCWD, path);
    for (struct walk walk = {remove_entry, .has_lifted = true}; walk.has_lifted;) {
        walk.has_lifted = false;
        walk_folder(&walk, AT_FDCWD, path);
    }
}

void folder_remove(const char *path)
{
    folder_empty(path);
    (void)rmdir(path);
}
