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
#include "os/paths.h"
#include "os/proctree.h"
#include "os/seccomp.h"
#include "os/watch.h"
#include "os/wire.h"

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
static bool take_post(struct post *post)
{
    sigset_t child_exits;
    if (!close_inherited() || sigemptyset(&child_exits) != 0 ||
        sigaddset(&child_exits, SIGCHLD) != 0 || sigprocmask(SIG_BLOCK, &child_exits, NULL) != 0)
        return false;
    post->is_init = getpid() == 1;
    post->grader = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
    post->child_exits = signalfd(-1, &child_exits, SFD_CLOEXEC | SFD_NONBLOCK);
    close(STDIN_FILENO);
    /* Not being dumpable keeps a submission from tracing us, or reaching our descriptors. */
    return post->grader >= 0 && post->child_exits >= 0 && open("/dev/null", O_RDONLY) == 0 &&
           proctree_adopt_orphans() && prctl(PR_SET_DUMPABLE, 0) == 0 &&
           (!post->is_init || seccomp_apply());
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

static bool serve_request(struct post *post, const struct request_head *head, const char *body)
{
    struct strvec argv = split_words(body, head->arguments_length);
    struct strvec zygote = split_words(body += head->arguments_length, head->zygote_length);
    struct run run = {argv.items,         body + head->zygote_length,
                      head->input_length, head->wiring,
                      head->limits,       zygote.items,
                      head->seed};
    struct run_result result = {0};
    bool served = watch_run(post, &run, &result) && send_reply(post->grader, &result);
    run_result_free(&result);
    strvec_free(&argv);
    strvec_free(&zygote);
    return served;
}

static bool serve_one(struct post *post)
{
    struct request_head head;
    struct buffer body = {0};
    bool served = wire_receive(post->grader, &head, sizeof head, NO_TIMEOUT) &&
                  wire_receive_buffer(
                      post->grader, &body,
                      head.arguments_length + head.zygote_length + head.input_length, NO_TIMEOUT) &&
                  serve_request(post, &head, body.data);
    buffer_free(&body);
    return served;
}

void keeper_serve(const char *scratch, const char *folder)
{
    struct post post = {.scratch = scratch};
    if (!take_post(&post) || chdir(folder) != 0 || !wire_send(post.grader, "", 1)) {
        (void)fprintf(stderr, "cannot set up a keeper in %s: %s\n", folder, strerror(errno));
        _exit(CODE_TROUBLE);
    }
    while (serve_one(&post))
        folder_empty(scratch);
    proctree_kill();
    folder_remove(scratch);
    _exit(CODE_OK);
}
