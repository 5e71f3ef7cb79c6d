#define _GNU_SOURCE
#include "os/keeper.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "base/fault.h"
#include "base/strvec.h"
#include "os/landlock.h"
#include "os/paths.h"
#include "os/proctree.h"
#include "os/seccomp.h"
#include "os/watch.h"
#include "os/wire.h"

/* The arguments. The readable paths come last. */
enum { KIND, LANDLOCK_ABI, HAS_SOCKETS, START, SCRATCH, WRITABLE, READABLE };

void keeper_add_arguments(struct strvec *argv, const struct policy *policy, const char *start)
{
    strvec_add(argv, KEEPER_OPTION);
    strvec_take(argv, text_format("%d", (int)policy->kind));
    strvec_take(argv, text_format("%d", policy->landlock_abi));
    STRVEC_ADD(argv, policy->has_sockets ? "1" : "0", start, policy->scratch, policy->writable);
    if (policy->kind == LANDLOCK)
        strvec_add_all(argv, (const char *const *)policy->readable.items);
}

static struct policy policy_from(char *const *arguments)
{
    struct policy policy = {.kind = (enum sandbox_kind)strtol(arguments[KIND], NULL, 10),
                            .landlock_abi = (int)strtol(arguments[LANDLOCK_ABI], NULL, 10),
                            .has_sockets = *arguments[HAS_SOCKETS] == '1',
                            .scratch = arguments[SCRATCH],
                            .writable = arguments[WRITABLE]};
    strvec_add_all(&policy.readable, (const char *const *)arguments + READABLE);
    return policy;
}

/* Whatever the user's shell left open must not reach a submission. */
static bool close_inherited(void)
{
    DIR *listing = opendir("/proc/self/fd");
    if (!listing)
        return false;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        int fd = (int)strtol(entry->d_name, NULL, 10);
        if (fd > STDERR_FILENO && fd != dirfd(listing))
            close(fd);
    }
    return closedir(listing) == 0;
}

/* Leaves /dev/null as standard input, the socket on 3 and the signalfd on 4. */
static bool set_up(struct keeper *keeper)
{
    sigset_t child_exits;
    if (!close_inherited() || sigemptyset(&child_exits) != 0 ||
        sigaddset(&child_exits, SIGCHLD) != 0 || sigprocmask(SIG_BLOCK, &child_exits, NULL) != 0)
        return false;
    keeper->grader = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
    keeper->child_exits = signalfd(-1, &child_exits, SFD_CLOEXEC | SFD_NONBLOCK);
    close(STDIN_FILENO);
    /* Not being dumpable keeps a submission from tracing us, or reaching our descriptors. */
    return keeper->grader >= 0 && keeper->child_exits >= 0 && open("/dev/null", O_RDONLY) == 0 &&
           proctree_adopt_orphans() && prctl(PR_SET_DUMPABLE, 0) == 0;
}

/* Under Landlock the keeper itself stays outside, and each run enters as it starts. */
static bool restrict_calls(const struct policy *policy)
{
    if (policy->kind == NO_SANDBOX)
        return true;
    if (policy->kind == BUBBLEWRAP && getpid() != 1) {
        errno = ENOTSUP;
        return false;
    }
    bool needs_guard = policy->kind == LANDLOCK && policy->landlock_abi < LANDLOCK_ABI_SIGNALS;
    return seccomp_restrict(policy->has_sockets) && (!needs_guard || seccomp_guard_signals());
}

static bool send_reply(int socket, const struct run_result *result)
{
    struct reply_head head = {result->usage, result->output.length, result->log.length};
    return wire_send(socket, &head, sizeof head) &&
           wire_send(socket, result->output.data, result->output.length) &&
           wire_send(socket, result->log.data, result->log.length);
}

static struct strvec split_words(const char *text, size_t length)
{
    struct strvec words = {0};
    for (size_t i = 0; i < length; i += strlen(text + i) + 1)
        strvec_add(&words, text + i);
    return words;
}

static bool serve_request(struct keeper *keeper, const struct request_head *head, const char *body)
{
    struct strvec argv = split_words(body, head->arguments_length);
    struct strvec zygote = split_words(body += head->arguments_length, head->zygote_length);
    struct run run = {argv.items,         body + head->zygote_length,
                      head->input_length, head->wiring,
                      head->limits,       zygote.items,
                      head->seed};
    struct run_result result = {0};
    bool served = watch_run(keeper, &run, &result);
    if (keeper->policy.kind == LANDLOCK) /* where a linker's chmod has had no effect */
        folder_make_executable(keeper->policy.writable);
    served = served && send_reply(keeper->grader, &result);
    run_result_free(&result);
    strvec_free(&argv);
    strvec_free(&zygote);
    return served;
}

static bool serve_one(struct keeper *keeper)
{
    struct request_head head;
    struct buffer body = {0};
    bool served = wire_receive(keeper->grader, &head, sizeof head, NO_TIMEOUT) &&
                  wire_receive_buffer(
                      keeper->grader, &body,
                      head.arguments_length + head.zygote_length + head.input_length, NO_TIMEOUT) &&
                  serve_request(keeper, &head, body.data);
    buffer_free(&body);
    return served;
}

void keeper_serve(int count, char *const *arguments)
{
    if (count < READABLE)
        _exit(CODE_BAD_INPUT);
    struct keeper keeper = {.policy = policy_from(arguments)};
    if (!set_up(&keeper) || !restrict_calls(&keeper.policy) || chdir(arguments[START]) != 0 ||
        !wire_send(keeper.grader, "", 1)) {
        (void)fprintf(stderr, "cannot set up in %s: %s\n", arguments[START], strerror(errno));
        _exit(CODE_TROUBLE);
    }
    while (serve_one(&keeper))
        folder_empty(keeper.policy.scratch);
    proctree_kill();
    folder_remove(keeper.policy.scratch);
    _exit(CODE_OK);
}
