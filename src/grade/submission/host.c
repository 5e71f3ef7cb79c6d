#include "grade/submission/host.h"

#include <string.h>

bool host_run(const struct host *host, struct runner *runner, const struct run *run,
              struct run_result *result)
{
    struct fault fault;
    if (runner_run(runner, run, result, &fault))
        return true;
    host->give_up(host->context, &fault);
    return false;
}

bool host_cannot_write(const struct host *host, int error)
{
    struct fault fault;
    fault_set(&fault, CODE_TROUBLE, NOWHERE, "cannot write in %s: %s", host->work_folder,
              strerror(error));
    host->give_up(host->context, &fault);
    return false;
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
