/* Runs a language's tester, whose protocol is in languages/README.md. */
#include "base/escape.h"
#include "base/text.h"
#include "grade/review/checks.h"
#include "grade/review/review.h"

bool tester_run(const struct bench *bench, const struct language *language, const char *request,
                uint64_t seed, struct run_result *result)
{
    /* A framework and its compiler need far more than a solution is allowed. */
    const struct limits limits = {.cpu_ms = 60000,
                                  .idle_ms = 30000,
                                  .total_ms = INT64_MAX,
                                  .memory_kib = 1 << 20,
                                  .output_bytes = 32 << 20,
                                  .file_bytes = 4 * (int64_t)SCRATCH_BYTES};
    struct runner runner = {.site = &bench->site};
    struct strvec command = {0};
    language->add_tester(&command, &bench->env);
    struct run run = {command.items, request, strlen(request), WIRE_MERGED, limits, .seed = seed};
    bool ran = host_run(bench->host, &runner, &run, result);
    runner_stop(&runner);
    strvec_free(&command);
    return ran;
}

const char *tester_says(const char *line, const char *kind)
{
    if (!starts_with(line, "--- ") || !starts_with(line += strlen("--- "), kind))
        return NULL;
    line += strlen(kind);
    return *line == ':' ? line + strspn(line, ": ") : NULL;
}

void put_frameworks(struct buffer *out, const struct toolchain *toolchain)
{
    struct bench bench = bench_of(toolchain, toolchain->shared);
    struct run_result result = {0};
    if (toolchain->language->add_tester &&
        tester_run(&bench, toolchain->language, "", 0, &result)) {
        const char *text = buffer_text(&result.output);
        const char *list = tester_says(text + strspn(text, "\n"), "FRAMEWORKS");
        list = list ? list : "cannot be run";
        put_text(out, "; tests: ");
        put_visible_bytes(out, list, strcspn(list, "\n"));
    }
    run_result_free(&result);
}
