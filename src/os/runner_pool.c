#include "os/runner_pool.h"

#include <stdlib.h>

#include "base/memory.h"

struct runner runner_pool_take(struct runner_pool *runners, const struct site *site)
{
    pthread_mutex_lock(&runners->lock);
    struct runner runner =
        runners->count > 0 ? runners->runners[--runners->count] : (struct runner){.site = site};
    pthread_mutex_unlock(&runners->lock);
    return runner;
}

void runner_pool_return(struct runner_pool *runners, struct runner runner)
{
    pthread_mutex_lock(&runners->lock);
    runners->runners =
        must_have_room(runners->runners, runners->count, &runners->capacity, sizeof runner);
    runners->runners[runners->count++] = runner;
    pthread_mutex_unlock(&runners->lock);
}

void runner_pool_close(struct runner_pool *runners)
{
    while (runners->count > 0)
        runner_stop(&runners->runners[--runners->count]);
    free(runners->runners);
}
