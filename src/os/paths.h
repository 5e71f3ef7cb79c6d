/* Finding programs, and making and removing folders. Strings returned are the caller's to free. */
#ifndef OS_PATHS_H
#define OS_PATHS_H

#include <stdbool.h>
#include <stdint.h>

enum { EMPTY_FILE_BYTES = 1024 }; /* about what the kernel spends on one */

/* An absolute path to the program, found as a shell would find it, or NULL. */
char *program_find(const char *name);

/* Links and dots are left as they are. NULL if the current folder has no name. */
char *path_absolute(const char *path);

/* `path` without its last component. */
char *path_parent(const char *path);

/* Is it `folder`, or beneath it? Only the text is compared. */
bool path_is_within(const char *path, const char *folder);

/* A new private folder within `parent`, as an absolute path, or NULL with errno set. */
char *folder_make_unique(const char *parent, const char *prefix);

/* The room that its contents take. More than `most` if it is, or if a part cannot be seen. */
int64_t folder_size(const char *path, int64_t most);

/* Lets the owner run every file in it. */
void folder_make_executable(const char *path);

/* These get past permissions and depth that were meant to stop them, and follow no links. */
void folder_empty(const char *path);
void folder_remove(const char *path);

#endif
