/*
 * Inside a keeper: a process that has started an interpreter once, and forks for each run. What it
 * forks is adopted by the keeper, and watched like any other child.
 *
 * Its standard input is a socket, on which it says one byte when it is ready. A request is one
 * packet: a NAME=VALUE for the run's environment, if it has one, and then its arguments, of which
 * the first begins with a slash. Each is ended by a NUL. With it come the descriptors that the run
 * is to have, from 0 up. The new process, in a session of its own and no longer the zygote's child,
 * replies its pid_t.
 */
#ifndef OS_ZYGOTE_H
#define OS_ZYGOTE_H

#include <sys/types.h>

#include "base/buffer.h"

enum { MOST_STREAMS = 5 };

/* The descriptors that a process gets, from 0 up. */
struct streams {
    size_t count;
    int fds[MOST_STREAMS];
};

/* All zeros is none. */
struct zygote {
    pid_t pid;
    int socket;
};

bool zygote_await(const struct zygote *zygote);

/* Returns the new process, or 0. `variable` may be NULL. */
pid_t zygote_fork(const struct zygote *zygote, const char *variable, char *const *argv,
                  const struct streams *streams);

/* For one that is dead, or about to be killed. */
void zygote_forget(struct zygote *zygote);

#endif
