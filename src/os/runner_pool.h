/* Runners that are between uses, so that the next user need not wait for a keeper to start. */
#ifndef OS_RUNNER_POOL_H
#define OS_RUNNER_POOL_H

#include <pthread.h>

#include "os/runner.h"

/* Its runners all have one site. Any thread may use it. */
struct runner_pool {
    pthread_mutex_t lock;
    struct runner *runners;
    size_t count, capacity;
};

#define EMPTY_RUNNER_POOL \
    { \
        .lock = PTHREAD_MUTEX_INITIALIZER \
    }

struct runner runner_pool_take(struct runner_pool *runners, const struct site *site);
void runner_pool_return(struct runner_pool *runners, struct runner runner);

/* Stops them all. */
void runner_pool_close(struct runner_pool *runners);

#endif
