#define _GNU_SOURCE
#include "os/runner.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/bubblewrap.h"
#include "os/interrupt.h"
#include "os/keeper.h"
#include "os/paths.h"
#include "os/wire.h"

enum { SILENCE_MS = 60000, CHECK_INTERVAL_MS = 500, PLENTY_OF_DESCRIPTORS = 4096 };

static struct strvec clean_environment(const struct runner *runner)
{
    struct strvec environment = {0};
    strvec_take(&environment, text_format("PATH=%s", runner->site->path));
    strvec_take(&environment, text_format("HOME=%s", runner->scratch));
    strvec_take(&environment, text_format("TMPDIR=%s", runner->scratch));
    STRVEC_ADD(&environment, "LANG=C.UTF-8", "TERM=dumb", "ONLINE_JUDGE=1");
    strvec_add_all(&environment, runner->site->environment);
    return environment;
}

static struct strvec keeper_command(const struct runner *runner, const char *self)
{
    const struct site *site = runner->site;
    const char *start = site->start_folder ? site->start_folder : runner->scratch;
    struct policy policy = sandbox_policy(&site->sandbox, &site->view, runner->scratch);
    struct strvec argv = {0};
    if (policy.kind == BUBBLEWRAP) {
        strvec_add(&policy.readable, self);
        strvec_add(&argv, site->sandbox.bubblewrap);
        bubblewrap_add_arguments(&argv, &policy, start);
    }
    strvec_add(&argv, self);
    keeper_add_arguments(&argv, &policy, start);
    strvec_free(&policy.readable);
    return argv;
}

/* In a session of its own, so that Ctrl-C reaches only the grader, which then stops it in order. */
static int spawn(struct runner *runner, char *const *argv, char *const *environment, int socket)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t all;
    if (sigfillset(&all) || posix_spawn_file_actions_init(&actions))
        return ENOMEM;
    int error = ENOMEM;
    if (posix_spawnattr_init(&attributes) == 0) {
        if (!posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO) &&
            !posix_spawn_file_actions_adddup2(&actions, runner->errors, STDOUT_FILENO) &&
            !posix_spawn_file_actions_adddup2(&actions, runner->errors, STDERR_FILENO) &&
            !posix_spawnattr_setsigdefault(&attributes, &all) &&
            !posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF))
            error = posix_spawn(&runner->keeper, argv[0], &actions, &attributes, argv, environment);
        posix_spawnattr_destroy(&attributes);
    }
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static int spawn_keeper(struct runner *runner)
{
    char self[PATH_MAX];
    int sockets[2];
    runner->errors = memfd_create("errors", MFD_CLOEXEC);
    if (runner->errors < 0 || !realpath("/proc/self/exe", self) ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) != 0)
        return errno;
    runner->socket = sockets[0];
    struct strvec argv = keeper_command(runner, self), environment = {0};
    if (runner->site->path)
        environment = clean_environment(runner);
    int error =
        spawn(runner, argv.items, environment.items ? environment.items : environ, sockets[1]);
    close(sockets[1]);
    strvec_free(&argv);
    strvec_free(&environment);
    return error;
}

/* Gives up on the keeper, quoting what it or bubblewrap last said. */
static bool fail(struct runner *runner, struct fault *fault)
{
    char said[300] = "";
    if (pread(runner->errors, said, sizeof said - 1, 0) <= 0)
        strcpy(said, "it stopped without a word");
    said[strcspn(said, "\n")] = '\0';
    runner_stop(runner);
    return fault_set(fault, CODE_TROUBLE, NOWHERE, "the %s failed: %s",
                     runner->site->sandbox.kind != NO_SANDBOX ? "sandbox" : "process keeper", said);
}

bool runner_start(struct runner *runner, struct fault *fault)
{
    if (runner->scratch)
        return true;
    runner->keeper = 0;
    runner->socket = runner->errors = -1;
    runner->scratch = folder_make_unique(runner->site->work_folder, "scratch-");
    int error = runner->scratch ? spawn_keeper(runner) : errno;
    if (error) {
        runner->keeper = 0;
        runner_stop(runner);
        return fault_set(fault, CODE_TROUBLE, NOWHERE, "cannot start a process: %s",
                         strerror(error));
    }
    char ready;
    return wire_receive(runner->socket, &ready, 1, SILENCE_MS) || fail(runner, fault);
}

/* At the end of its input a keeper kills what it is running, and exits; bubblewrap follows it. */
static void stop_keeper(const struct runner *runner)
{
    shutdown(runner->socket, SHUT_RDWR);
    siginfo_t change = {0};
    if (waitid(P_PID, (id_t)runner->keeper, &change, WEXITED | WSTOPPED) == 0 &&
        change.si_code == CLD_STOPPED) {
        kill(runner->keeper, SIGKILL);
        waitpid(runner->keeper, NULL, 0);
    }
}

void runner_stop(struct runner *runner)
{
    if (!runner->scratch)
        return;
    if (runner->keeper > 0)
        stop_keeper(runner);
    if (runner->socket >= 0)
        close(runner->socket);
    if (runner->errors >= 0)
        close(runner->errors);
    folder_remove(runner->scratch);
    free(runner->scratch);
    runner->scratch = NULL;
}

/* In one piece, so that the keeper wakes once. */
static bool send_request(int socket, const struct run *run)
{
    struct request_head head = {run->wiring, run->limits, run->seed,
                                .input_length = run->input_length};
    struct buffer request = {0};
    put_bytes(&request, &head, sizeof head);
    head.arguments_length = put_words(&request, run->argv);
    head.zygote_length = put_words(&request, run->zygote);
    memcpy(request.data, &head, sizeof head);
    put_bytes(&request, run->input, run->input_length);
    bool sent = wire_send(socket, request.data, request.length);
    buffer_free(&request);
    return sent;
}

/* A keeper always answers in the end, unless a submission outside the sandbox has stopped it. */
static bool await_reply(const struct runner *runner)
{
    struct pollfd watched[] = {{runner->socket, POLLIN, 0}, {interrupt_fd(), POLLIN, 0}};
    while (poll(watched, COUNT_OF(watched), CHECK_INTERVAL_MS) <= 0) {
        siginfo_t stop = {0};
        if (waitid(P_PID, (id_t)runner->keeper, &stop, WSTOPPED | WNOHANG) == 0 && stop.si_pid) {
            kill(runner->keeper, SIGKILL);
            return false;
        }
    }
    return !watched[1].revents;
}

static bool receive_reply(const struct runner *runner, struct run_result *result)
{
    struct reply_head head;
    if (!await_reply(runner) || !wire_receive(runner->socket, &head, sizeof head, SILENCE_MS))
        return false;
    result->usage = head.usage;
    return wire_receive_buffer(runner->socket, &result->output, head.output_length, SILENCE_MS) &&
           wire_receive_buffer(runner->socket, &result->log, head.log_length, SILENCE_MS);
}

bool runner_run(struct runner *runner, const struct run *run, struct run_result *result,
                struct fault *fault)
{
    if (interrupted())
        return fault_set(fault, CODE_TROUBLE, NOWHERE, "interrupted");
    if (!runner_start(runner, fault))
        return false;
    bool sent = send_request(runner->socket, run);
    if (sent && receive_reply(runner, result))
        return true;
    bool has_complained = lseek(runner->errors, 0, SEEK_END) != 0;
    if (!sent || interrupted() || runner->site->sandbox.kind != NO_SANDBOX || has_complained)
        return fail(runner, fault);
    runner_stop(runner);
    result->usage = (struct usage){.ending = ENDED_UNWATCHED};
    result->output.length = result->log.length = 0;
    return true;
}

uint64_t raise_descriptor_limit(void)
{
    struct rlimit limit = {0};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return 0;
    struct rlimit raised = {LESSER(limit.rlim_max, PLENTY_OF_DESCRIPTORS), limit.rlim_max};
    return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
}
