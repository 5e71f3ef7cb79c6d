#define _GNU_SOURCE
#include "os/interrupt.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/eventfd.h>

#include "base/compiler.h"

static int event_fd = -1;
static atomic_bool requested;
static atomic_int caught;

void interrupt_request(void)
{
    requested = true;
    (void)eventfd_write(event_fd, 1); /* fails only when it is readable already */
}

static void on_signal(int number)
{
    int saved = errno;
    caught = number;
    interrupt_request();
    errno = saved;
}

bool interrupt_install(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    event_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    /* If children were being reaped unseen, nobody could wait for them. */
    bool installed = event_fd >= 0 && signal(SIGCHLD, SIG_DFL) != SIG_ERR;
    for (size_t i = 0; installed && i < COUNT_OF(signals); i++) {
        struct sigaction before, action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
        installed = sigaction(signals[i], NULL, &before) == 0 &&
                    (before.sa_handler == SIG_IGN || sigaction(signals[i], &action, NULL) == 0);
    }
    return installed;
}

bool interrupted(void)
{
    return requested;
}

int interrupt_fd(void)
{
    return event_fd;
}

void interrupt_deliver(void)
{
    if (caught && signal(caught, SIG_DFL) != SIG_ERR)
        (void)raise(caught);
}
