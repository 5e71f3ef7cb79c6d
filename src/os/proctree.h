/* The descendants of this process, by way of /proc. */
#ifndef OS_PROCTREE_H
#define OS_PROCTREE_H

#include <sys/types.h>

#include "base/buffer.h"

struct proctree_usage {
    int processes, threads;
    int64_t cpu_ms, memory_kib;
    bool is_running; /* a thread is on a core, or waiting for one */
};

/* Call this first. Orphans among the descendants become children, so none can slip away. */
bool proctree_adopt_orphans(void);

/* Sums over the living descendants, giving up a little past MOST_PROCESSES. */
struct proctree_usage proctree_measure(void);

/* Is this process or thread one of them? */
bool proctree_has(pid_t pid);

/* Goes on while `visit` returns true, and returns whether it always did. */
typedef bool thread_visitor(void *context, pid_t thread);
bool proctree_each_thread(thread_visitor *visit, void *context);

/* Appends one of a thread's files in /proc. Returns 0 or an errno value. */
int thread_read(pid_t thread, const char *name, struct buffer *text);

/* Kills and reaps the children that are in another session, and all that descends from them. */
void proctree_kill(void);

#endif
