#define _GNU_SOURCE
#include "grade/submission/cache.h"

#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/paths.h"

/* The stamp is a link's target, so that it is written whole or not at all. */
#define STAMP "stamp"

static const char *identity_of(const char *path, struct arena *arena)
{
    char real[PATH_MAX];
    struct stat found;
    if (!realpath(path, real) || stat(real, &found) != 0)
        return NULL;
    return arena_format(arena, "%s %" PRId64 " %" PRId64 ".%ld;", real, (int64_t)found.st_size,
                        (int64_t)found.st_mtim.tv_sec, found.st_mtim.tv_nsec);
}

/*
 * Moves `path` down to a folder, which is made if need be. Verdicts rest on what is kept, so it
 * must be the user's own. That also keeps root, under sudo, from making one in another's home.
 */
static bool enter_own_folder(char path[PATH_MAX], const char *name)
{
    char *next = text_format("%s/%s", path, name);
    struct stat found;
    (void)mkdir(next, S_IRWXU);
    bool is_own = realpath(next, path) && stat(path, &found) == 0 && found.st_uid == geteuid() &&
                  !(found.st_mode & S_IWOTH);
    free(next);
    return is_own;
}

static bool find_folder(char path[PATH_MAX], const char *name)
{
    const char *chosen = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    bool has_cache = chosen && *chosen == '/'
                         ? enter_own_folder(path, chosen)
                         : home && *home == '/' && access(home, F_OK) == 0 &&
                               enter_own_folder(path, home) && enter_own_folder(path, ".cache");
    return has_cache && enter_own_folder(path, "gridjudge") && enter_own_folder(path, name);
}

static bool has_stamp(int folder, const char *stamp)
{
    char found[PATH_MAX] = "";
    return readlinkat(folder, STAMP, found, sizeof found - 1) > 0 && strcmp(found, stamp) == 0;
}

struct cache_entry cache_open(const char *name, const char *tool, struct arena *arena)
{
    char *folder = arena_allocate(arena, PATH_MAX, 1);
    const char *ours = identity_of("/proc/self/exe", arena), *tools = identity_of(tool, arena);
    bool is_found = ours && tools && find_folder(folder, name);
    int lock = is_found ? open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (lock < 0)
        return (struct cache_entry){0};
    struct cache_entry entry = {folder, arena_format(arena, "%s%s", ours, tools), .lock = lock};
    entry.is_filled = flock(lock, LOCK_SH | LOCK_NB) == 0 && has_stamp(lock, entry.stamp);
    if (!entry.is_filled && flock(lock, LOCK_EX | LOCK_NB) == 0) {
        (void)unlinkat(lock, STAMP, 0); /* first, in case the emptying is cut short */
        folder_empty(folder);
    } else if (!entry.is_filled) {
        cache_close(&entry);
    }
    return entry;
}

void cache_mark_filled(const struct cache_entry *entry)
{
    if (symlinkat(entry->stamp, entry->lock, STAMP) == 0)
        (void)flock(entry->lock, LOCK_SH);
}

void cache_close(struct cache_entry *entry)
{
    if (entry->folder)
        close(entry->lock);
    *entry = (struct cache_entry){0};
}
