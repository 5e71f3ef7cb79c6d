/*
 * Keeps what a language has prepared, such as its compiled driver, for the user's later runs. Each
 * language has one folder, which is locked for as long as it is in use.
 */
#ifndef GRADE_SUBMISSION_CACHE_H
#define GRADE_SUBMISSION_CACHE_H

#include "base/arena.h"

/* All zeros is none. */
struct cache_entry {
    const char *folder;
    const char *stamp; /* of this program and the tool: if either changes, it is filled again */
    bool is_filled;    /* if not, it is empty */
    int lock;
};

/* None if the user has no cache, or another run is filling it or using it with another stamp. */
struct cache_entry cache_open(const char *name, const char *tool, struct arena *arena);

/* Lets other runs use it too. If that fails, it serves this run alone. */
void cache_mark_filled(const struct cache_entry *entry);

void cache_close(struct cache_entry *entry);

#endif
