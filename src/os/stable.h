/* Runners that are between uses, so that the next user need not wait for a keeper to start. */
#ifndef OS_STABLE_H
#define OS_STABLE_H

#include <pthread.h>

#include "os/runner.h"

/* Its runners all have one site. Any thread may use it. */
struct stable {
    pthread_mutex_t lock;
    struct runner *runners;
    size_t count, capacity;
};

#define EMPTY_STABLE \
    { \
        .lock = PTHREAD_MUTEX_INITIALIZER \
    }

struct runner stable_take(struct stable *stable, const struct site *site);
void stable_return(struct stable *stable, struct runner runner);

/* Stops them all. */
void stable_close(struct stable *stable);

#endif
