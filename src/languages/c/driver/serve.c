/*
 * Answers requests. A wrong guess at an interface may wreck the heap without a sign, and few
 * submissions free what they allocate. So games are played in a worker, a copy of this process that
 * is replaced for each plan, after a crash, and when it has grown. Nothing needs to be freed.
 */
#include "runtime.h"

#include <errno.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum { MOST_GROWTH_KIB = 8 << 10, MOST_GAMES = 1000 };

bool gj_is_driver;
static struct bytes line, last_plan;

/* Shared with the worker, so that what one has read and not used is left for the other. */
static struct {
    size_t start, end;
    size_t logged; /* bytes, under this plan */
    bool worker_retired;
    char bytes[1 << 16];
} * input;

/* The next byte, or 0 at the end. */
static int peek(void)
{
    while (input->start == input->end) {
        ssize_t length = gj_system_read(GJ_REQUESTS, input->bytes, sizeof input->bytes);
        if (length == 0)
            return 0;
        if (length < 0 && errno != EINTR)
            gj_fail("read a request");
        input->start = 0;
        input->end = length > 0 ? (size_t)length : 0;
    }
    return input->bytes[input->start];
}

static const char *read_line(void)
{
    const char *end = NULL;
    line.length = 0;
    while (!end && peek()) {
        const char *start = input->bytes + input->start;
        end = memchr(start, '\n', input->end - input->start);
        size_t length = end ? (size_t)(end + 1 - start) : input->end - input->start;
        gj_append(&line, start, length);
        input->start += length;
    }
    return line.data;
}

static long peak_kib(void)
{
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? usage.ru_maxrss : 0;
}

static void work(void)
{
    long limit = peak_kib() + MOST_GROWTH_KIB;
    gj_adopt_plan(last_plan.data);
    for (int games = 1; gj_play(read_line(), &input->logged); games++)
        if (games == MOST_GAMES || peak_kib() >= limit || peek() != '[')
            break;
    input->worker_retired = true;
    _exit(EXIT_SUCCESS);
}

/* If the worker ends in any other way, this process ends likewise, for the grader to see. */
static void run_worker(void)
{
    int status = 0;
    input->worker_retired = false;
    pid_t worker = gj_system_fork();
    if (worker == 0)
        work();
    if (worker < 0)
        gj_fail("start a worker");
    while (waitpid(worker, &status, 0) < 0)
        if (errno != EINTR)
            gj_fail("wait for its worker");
    if (input->worker_retired)
        return;
    if (WIFSIGNALED(status) && raise(WTERMSIG(status)) != 0)
        gj_fail("pass on a signal");
    _exit(WEXITSTATUS(status));
}

static void say(const char *word)
{
    gj_put("%s", word);
    gj_send();
}

static void serve(char *const *passed_over)
{
    input = mmap(NULL, sizeof *input, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (input == MAP_FAILED)
        gj_fail("allocate");
    gj_bind_all();
    gj_start_guard();
    say("loaded");
    for (int first; (first = peek());) {
        if (first == '[') {
            run_worker();
        } else if (strstr(read_line(), "\"plan\":")) {
            last_plan.length = input->logged = 0;
            gj_append(&last_plan, line.data, line.length);
        } else {
            gj_describe(passed_over);
        }
    }
    _exit(EXIT_SUCCESS);
}

/* Before the submission's own static objects are built. */
__attribute__((constructor(101))) static void start_up(void)
{
    const char *seed = getenv("GRIDJUDGE_SEED");
    if (seed)
        gj_seed((long long)strtoull(seed, NULL, 10));
    gj_is_driver = getenv("GRIDJUDGE_DRIVER") != NULL;
    if (gj_is_driver)
        say("ready");
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): as --wrap names them */
__attribute__((weak)) int __real_main(int count, char **words, char **environment);

int __wrap_main(int count, char **words, char **environment)
{
    if (gj_is_driver)
        serve(words + 1);
    return __real_main(count, words, environment);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
