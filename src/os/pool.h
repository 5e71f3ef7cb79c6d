/* Loops whose turns run side by side. They may nest, and still share one count of jobs. */
#ifndef OS_POOL_H
#define OS_POOL_H

#include <stdatomic.h>
#include <stddef.h>

enum { MOST_JOBS = 256 };

struct pool {
    atomic_int spare; /* starts as the number of jobs less one, for the calling thread */
};

/* Calls `task` for each index below `count`, starting them in order, and waits for them all. */
void pool_for_each(struct pool *pool, size_t count, void (*task)(void *context, size_t index),
                   void *context);

/* The cores that this process may use. */
int core_count(void);

#endif
