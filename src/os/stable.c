#include "os/stable.h"

#include <stdlib.h>

#include "base/memory.h"

struct runner stable_take(struct stable *stable, const struct site *site)
{
    pthread_mutex_lock(&stable->lock);
    struct runner runner =
        stable->count > 0 ? stable->runners[--stable->count] : (struct runner){.site = site};
    pthread_mutex_unlock(&stable->lock);
    return runner;
}

void stable_return(struct stable *stable, struct runner runner)
{
    pthread_mutex_lock(&stable->lock);
    stable->runners =
        must_have_room(stable->runners, stable->count, &stable->capacity, sizeof runner);
    stable->runners[stable->count++] = runner;
    pthread_mutex_unlock(&stable->lock);
}

void stable_close(struct stable *stable)
{
    while (stable->count > 0)
        runner_stop(&stable->runners[--stable->count]);
    free(stable->runners);
}
