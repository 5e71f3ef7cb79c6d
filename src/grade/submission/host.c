#include "grade/submission/host.h"

#include <stdio.h>

#include "os/interrupt.h"

void host_erase_progress(const struct host *host)
{
    if (host->shows_progress)
        (void)fputs("\r\033[K", stderr);
}

void host_complain(const struct host *host, const char *subject, const char *message)
{
    host_erase_progress(host);
    if (!interrupted())
        host->complain("%s%s%s", subject, *subject ? ": " : "", message);
}

/* The lock keeps a second thread from complaining too. */
bool host_give_up(const struct host *host, const char *format, ...)
{
    struct buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    put_vformat(&message, format, arguments);
    va_end(arguments);
    flockfile(stderr);
    host_complain(host, "", buffer_text(&message));
    interrupt_request();
    funlockfile(stderr);
    buffer_free(&message);
    return false;
}

bool host_cannot_write(const struct host *host, int error)
{
    return host_give_up(host, "cannot write in %s: %s", host->work_folder, strerror(error));
}

bool host_run(const struct host *host, struct runner *runner, const struct run *run,
              struct run_result *result)
{
    struct fault fault;
    return runner_run(runner, run, result, &fault) || host_give_up(host, "%s", fault.message);
}

static void put_silent_ending(struct buffer *said, const char *tool, struct usage usage)
{
    if (usage.ending == ENDED_UNSTARTED)
        put_format(said, "cannot start %s: %s", tool, strerror(usage.code));
    else if (usage.ending <= ENDED_BY_SIGNAL)
        put_format(said, "%s ended with %s %d, without a word", tool,
                   usage.ending == ENDED_BY_EXIT ? "status" : "signal", usage.code);
    else
        put_text(said, "the compiler ran out of time or memory");
}

bool host_run_tool(const struct host *host, const struct site *site, char *const *command,
                   struct buffer *said)
{
    const struct limits generous = {.cpu_ms = 60000,
                                    .idle_ms = 60000,
                                    .total_ms = INT64_MAX,
                                    .memory_kib = 2 << 20,
                                    .output_bytes = 8 << 20,
                                    .file_bytes = 1 << 30};
    struct runner runner = {.site = site};
    struct run_result result = {0};
    bool succeeded =
        host_run(host, &runner, &(struct run){command, "", 0, WIRE_MERGED, .limits = generous},
                 &result) &&
        run_succeeded(&result);
    runner_stop(&runner);
    enum ending ending = result.usage.ending;
    said->length = 0;
    if (!succeeded &&
        (result.output.length == 0 || (ending > ENDED_BY_SIGNAL && ending != OVER_OUTPUT)))
        put_silent_ending(said, command[0], result.usage);
    else
        put_bytes(said, result.output.data, result.output.length);
    run_result_free(&result);
    return succeeded;
}

bool host_run_as_user(const struct host *host, char *const *command, struct buffer *said)
{
    const struct site site = {.work_folder = host->work_folder, .start_folder = "."};
    return host_run_tool(host, &site, command, said);
}
