#define _GNU_SOURCE
#include "os/watch.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/io.h"
#include "os/proctree.h"
#include "os/terminal.h"

enum { SAMPLE_MS = 10, READ_SIZE = 64 << 10, LOG_KEPT = 8 << 10, MOST_LOGGED = 32 << 20 };

/* A prompt usually follows at once on a line typed or printed, so looks begin close together. */
enum { FIRST_LOOK_US = 50, LATEST_LOOK_US = 4000, PATIENCE_MS = 1500 };

struct watch {
    struct keeper *keeper;
    const struct run *run;
    struct run_result *result;
    struct child child;
    bool has_ended;
    int64_t logged;
    size_t typed;    /* of the input */
    int64_t look_us; /* until the next look at whether the terminal is awaited */
    int patience_ms; /* with its timers */
    int64_t sampled_ms;
    struct proctree_usage before; /* the zygote's, and the time of all that came earlier */
    int64_t idle_ms;
    /* The time limits hold for a step: the whole run, or a line as its wiring says. */
    int64_t step_start_cpu_ms, step_start_idle_ms;
    bool step_is_done;
};

static int64_t now_ms(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static int64_t reaped_cpu_ms(void)
{
    struct rusage usage = {0};
    getrusage(RUSAGE_CHILDREN, &usage);
    return ((int64_t)usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000 +
           (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000;
}

/* A limit outranks the way that the process died of it, and the first limit any later one. */
static void end_with(struct watch *watch, enum ending ending, int code)
{
    struct usage *usage = &watch->result->usage;
    if (!watch->has_ended || (usage->ending < OVER_CPU_TIME && ending >= OVER_CPU_TIME)) {
        usage->ending = ending;
        usage->code = code;
    }
    watch->has_ended = true;
}

/* Returns how much came. Closes the pipe at its end. */
static size_t read_pipe(int *pipe, struct buffer *into)
{
    ssize_t count = *pipe < 0 ? -1 : read(*pipe, buffer_reserve(into, READ_SIZE), READ_SIZE);
    if (count == 0) {
        close(*pipe);
        *pipe = -1;
    }
    into->length += count > 0 ? (size_t)count : 0;
    return count > 0 ? (size_t)count : 0;
}

static bool read_output(struct watch *watch)
{
    struct buffer *output = &watch->result->output;
    size_t count = read_pipe(&watch->child.output, output);
    if (count > 0 && watch->run->wiring == WIRE_ASIDE &&
        memchr(output->data + output->length - count, '\n', count))
        watch->step_is_done = true;
    for (size_t i = output->length - count;
         watch->run->wiring == WIRE_TERMINAL && i < output->length; i++)
        if (output->data[i] == TYPED_MARK)
            output->data[i]--;
    if ((int64_t)output->length <= watch->run->limits.output_bytes)
        return count > 0;
    end_with(watch, OVER_OUTPUT, 0);
    return false;
}

/* A driver writes a line a game, and waking for each would cost more than the game. */
static void read_output_in_bulk(struct watch *watch)
{
    size_t before = watch->result->output.length;
    if (read_output(watch) && watch->run->wiring == WIRE_ASIDE &&
        watch->result->output.length - before < READ_SIZE / 4)
        poll(&(struct pollfd){watch->keeper->child_exits, POLLIN, 0}, 1, 1);
}

static bool read_log(struct watch *watch)
{
    struct buffer *log = &watch->result->log;
    size_t count = read_pipe(&watch->child.log, log);
    if (log->length > LOG_KEPT) {
        memmove(log->data, log->data + log->length - LOG_KEPT, LOG_KEPT);
        log->length = LOG_KEPT;
    }
    watch->logged += (int64_t)count;
    if (watch->logged > MOST_LOGGED && watch->run->wiring != WIRE_ASIDE)
        end_with(watch, OVER_OUTPUT, 0);
    return count > 0;
}

static void enforce_limits(struct watch *watch, struct proctree_usage living)
{
    const struct limits *limits = &watch->run->limits;
    const struct usage *usage = &watch->result->usage;
    if (living.processes - watch->before.processes > MOST_PROCESSES ||
        living.threads > MOST_THREADS)
        end_with(watch, OVER_PROCESSES, 0);
    else if (usage->memory_kib > limits->memory_kib)
        end_with(watch, OVER_MEMORY, 0);
    else if (sandbox_bytes_written(&watch->keeper->policy, limits->file_bytes) > limits->file_bytes)
        end_with(watch, OVER_FILES, 0);
    else if (usage->cpu_ms > limits->cpu_ms)
        end_with(watch, OVER_CPU_TIME, 0);
    else if (watch->idle_ms - watch->step_start_idle_ms > limits->idle_ms)
        end_with(watch, OVER_IDLE_TIME, 0);
    else if (usage->total_ms > limits->total_ms)
        end_with(watch, OVER_TOTAL_TIME, 0);
}

static void account(struct watch *watch, struct proctree_usage living)
{
    struct usage *usage = &watch->result->usage;
    int64_t cpu_ms = reaped_cpu_ms() + living.cpu_ms;
    usage->cpu_ms = GREATER(usage->cpu_ms, cpu_ms - watch->step_start_cpu_ms);
    usage->total_ms = cpu_ms - watch->before.cpu_ms + watch->idle_ms;
    usage->memory_kib = GREATER(usage->memory_kib, living.memory_kib - watch->before.memory_kib);
    enforce_limits(watch, living);
    if (watch->step_is_done) {
        watch->step_start_cpu_ms = cpu_ms;
        watch->step_start_idle_ms = watch->idle_ms;
        watch->step_is_done = false;
    }
}

/* A sample that comes late shows that we waited for a core, and perhaps made the run wait. */
static void sample(struct watch *watch)
{
    int64_t elapsed_ms = now_ms() - watch->sampled_ms;
    struct proctree_usage living = proctree_measure();
    if (!living.is_running)
        watch->idle_ms += LESSER(elapsed_ms, 2 * SAMPLE_MS);
    account(watch, living);
    watch->sampled_ms = now_ms();
}

static void type_when_awaited(struct watch *watch)
{
    if (watch->idle_ms - watch->step_start_idle_ms > watch->patience_ms)
        watch->patience_ms = 0; /* its timers never stop, as a clock's do not */
    watch->look_us = LESSER(watch->look_us * 3 / 2, LATEST_LOOK_US);
    if (!terminal_is_awaited(watch->child.input, watch->patience_ms))
        return;
    watch->look_us = FIRST_LOOK_US;
    while (read_output(watch))
        continue;
    const char *line = watch->run->input + watch->typed;
    const char *end = memchr(line, '\n', watch->run->input_length - watch->typed);
    size_t length = end ? (size_t)(end + 1 - line) : 0;
    if (watch->has_ended || !end || write_fully(watch->child.output, line, length) != 0) {
        end_with(watch, ENDED_WAITING, 0);
        return;
    }
    put_char(&watch->result->output, TYPED_MARK);
    watch->typed += length;
    watch->step_is_done = true;
}

static void reap(struct watch *watch)
{
    struct signalfd_siginfo signal;
    while (read(watch->keeper->child_exits, &signal, sizeof signal) > 0)
        continue;
    struct usage *usage = &watch->result->usage;
    struct rusage used;
    int status;
    pid_t pid;
    while ((pid = wait4(-1, &status, WNOHANG, &used)) > 0) {
        if (pid == watch->keeper->zygote.pid)
            zygote_forget(&watch->keeper->zygote);
        /* The kernel's own peak catches a spike between two samples. */
        usage->memory_kib = GREATER(usage->memory_kib, used.ru_maxrss);
        if (pid == watch->child.pid && WIFEXITED(status))
            end_with(watch, ENDED_BY_EXIT, WEXITSTATUS(status));
        else if (pid == watch->child.pid)
            end_with(watch, ENDED_BY_SIGNAL, WTERMSIG(status));
    }
}

/* The run ends with its first process, not with its pipes, which a grandchild may hold open. */
static bool wait_for_ending(struct watch *watch)
{
    while (!watch->has_ended) {
        struct pollfd watched[] = {{watch->keeper->grader, POLLIN, 0},
                                   {watch->child.output, POLLIN, 0},
                                   {watch->child.log, POLLIN, 0},
                                   {watch->keeper->child_exits, POLLIN, 0}};
        bool is_typing = watch->run->wiring == WIRE_TERMINAL;
        int64_t wait_us =
            is_typing ? watch->look_us : (watch->sampled_ms + SAMPLE_MS - now_ms()) * 1000;
        struct timespec timeout = {.tv_nsec = (long)GREATER(wait_us, 0) * 1000};
        if ((ppoll(watched, COUNT_OF(watched), &timeout, NULL) < 0 && errno != EINTR) ||
            watched[0].revents)
            return false;
        if (watched[1].revents) {
            read_output_in_bulk(watch);
            watch->look_us = FIRST_LOOK_US;
        }
        if (watched[2].revents)
            read_log(watch);
        if (watched[3].revents)
            reap(watch);
        if (!watch->has_ended && is_typing)
            type_when_awaited(watch);
        if (!watch->has_ended && now_ms() >= watch->sampled_ms + SAMPLE_MS)
            sample(watch);
    }
    return true;
}

/* A console game is usually left at a prompt. Ending it alone spares the zygote. */
static void end_prompt(pid_t pid)
{
    if (kill(pid, SIGKILL) == 0)
        waitid(P_PID, (id_t)pid, &(siginfo_t){0}, WEXITED | WNOWAIT);
}

static void clear_up(struct watch *watch)
{
    if (watch->result->usage.ending == ENDED_WAITING)
        end_prompt(watch->child.pid);
    reap(watch);
    struct proctree_usage living = proctree_measure();
    if (living.processes > (watch->keeper->zygote.pid != 0)) {
        account(watch, living);
        zygote_forget(&watch->keeper->zygote);
        living = (struct proctree_usage){0};
        /* To process 1 of a namespace, "everyone" is just its descendants. */
        kill(watch->keeper->policy.kind == BUBBLEWRAP ? -1 : -watch->child.pid, SIGKILL);
        proctree_kill();
    }
    /* A line that came after a limit struck would move the blame to the next game. */
    while (watch->result->usage.ending < OVER_CPU_TIME && read_output(watch))
        continue;
    for (int i = 0; i < 32 && read_log(watch); i++)
        continue;
    account(watch, living);
    watch->result->usage.read_input = child_read_input(&watch->child);
    child_close(&watch->child);
}

bool watch_run(struct keeper *keeper, const struct run *run, struct run_result *result)
{
    zygote_start(&keeper->zygote, run, &keeper->policy);
    struct watch watch = {.keeper = keeper,
                          .run = run,
                          .result = result,
                          .look_us = FIRST_LOOK_US,
                          .patience_ms = (int)LESSER(run->limits.idle_ms / 2, PATIENCE_MS),
                          .sampled_ms = now_ms(),
                          .before = proctree_measure()};
    watch.step_start_cpu_ms = watch.before.cpu_ms += reaped_cpu_ms();
    int error = child_start(&watch.child, run, &keeper->policy, &keeper->zygote);
    if (error) {
        end_with(&watch, ENDED_UNSTARTED, error);
        return true;
    }
    bool grader_is_there = wait_for_ending(&watch);
    clear_up(&watch);
    return grader_is_there;
}
