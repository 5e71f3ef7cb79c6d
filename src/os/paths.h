/* Finding programs, and making and removing folders. Strings returned are the caller's to free. */
#ifndef OS_PATHS_H
#define OS_PATHS_H

/* An absolute path to the program, found as a shell would find it, or NULL. */
char *program_find(const char *name);

/* `path` without its last component. */
char *path_parent(const char *path);

/* A new private folder within `parent`, as an absolute path, or NULL with errno set. */
char *folder_make_unique(const char *parent, const char *prefix);

/* These get past permissions and depth that were meant to stop them, and follow no links. */
void folder_empty(const char *path);
void folder_remove(const char *path);

#endif
