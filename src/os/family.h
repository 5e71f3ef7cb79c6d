/* The descendants of this process, by way of /proc. */
#ifndef OS_FAMILY_H
#define OS_FAMILY_H

#include <stdbool.h>
#include <stdint.h>

struct family_usage {
    int processes, threads;
    int64_t cpu_ms, memory_kib;
};

/* Orphans among the descendants become this process's children, so none can slip away. */
bool family_adopt_orphans(void);

/* Sums over the living descendants, giving up a little past MOST_PROCESSES. */
struct family_usage family_measure(void);

/* Kills and reaps the children that are in another session, and all that descends from them. */
void family_kill(void);

#endif
