#define _GNU_SOURCE
#include "os/pool.h"

#include <pthread.h>
#include <sched.h>
#include <stdbool.h>

#include "base/compiler.h"

enum { STACK_BYTES = 2 << 20 };

struct loop {
    struct pool *pool;
    size_t count;
    void (*task)(void *context, size_t index);
    void *context;
    atomic_size_t next;
    size_t helper_count;
    pthread_t helpers[MOST_JOBS];
};

static void *help(void *argument)
{
    struct loop *loop = argument;
    for (size_t index; (index = loop->next++) < loop->count;)
        loop->task(loop->context, index);
    loop->pool->spare++;
    return NULL;
}

static bool start_helper(struct loop *loop)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    bool started = pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
                   pthread_create(&loop->helpers[loop->helper_count], &attributes, help, loop) == 0;
    pthread_attr_destroy(&attributes);
    loop->helper_count += started;
    return started;
}

/* A helper that cannot be had only makes the loop slower. */
static void recruit(struct loop *loop)
{
    while (loop->helper_count < LESSER(loop->count - 1, MOST_JOBS) && loop->next < loop->count) {
        if (loop->pool->spare-- <= 0 || !start_helper(loop)) {
            loop->pool->spare++;
            return;
        }
    }
}

void pool_for_each(struct pool *pool, size_t count, void (*task)(void *context, size_t index),
                   void *context)
{
    struct loop loop = {.pool = pool, .count = count, .task = task, .context = context};
    for (size_t index; (index = loop.next++) < count;) {
        recruit(&loop);
        task(context, index);
    }
    if (loop.helper_count == 0)
        return;
    pool->spare++; /* a thread that only waits lends its job out */
    for (size_t i = 0; i < loop.helper_count; i++)
        pthread_join(loop.helpers[i], NULL);
    pool->spare--;
}

int core_count(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}
