#define _GNU_SOURCE
#include "grade/submission/build.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/escape.h"
#include "base/io.h"
#include "base/memory.h"
#include "base/text.h"
#include "grade/submission/lack.h"
#include "os/paths.h"

/* The default, in time limits: so many to start with, one a process, and one for so many games. */
enum { LIMITS_AT_FIRST = 15, GAMES_A_LIMIT = 100 };

int64_t budget_grant(struct budget *budget, const struct settings *settings, int64_t limit_ms,
                     size_t games)
{
    budget->earned_ms += limit_ms + limit_ms * (int64_t)games / GAMES_A_LIMIT;
    int64_t allowed_ms =
        settings->budget_ms ? settings->budget_ms : LIMITS_AT_FIRST * limit_ms + budget->earned_ms;
    return allowed_ms - budget->spent_ms;
}

void budget_charge(struct budget *budget, struct usage usage)
{
    budget->spent_ms += usage.total_ms;
    if (usage.ending == OVER_TOTAL_TIME)
        budget->is_spent = true;
}

void put_budget_overrun(struct buffer *out, const struct settings *settings)
{
    put_text(out, "took more time over all its games than the budget");
    if (settings->budget_ms)
        put_format(out, " of %g s", (double)settings->budget_ms / 1000);
    else
        put_text(out, ", which --budget can raise");
}

void make_paths_relative(struct buffer *text, const char *folder)
{
    const char *rest = buffer_text(text), *end = rest + text->length;
    struct buffer shorter = {0};
    for (const char *at;
         folder && (at = memmem(rest, (size_t)(end - rest), folder, strlen(folder)));) {
        put_bytes(&shorter, rest, (size_t)(at - rest));
        rest = at + strlen(folder);
        if (*rest == '/')
            rest++;
        else
            put_char(&shorter, '.');
    }
    if (rest == text->data)
        return;
    put_bytes(&shorter, rest, (size_t)(end - rest));
    buffer_free(text);
    *text = shorter;
}

static const char *first_error_line(const char *message)
{
    const char *line = strstr(message, "error");
    while (line && line > message && line[-1] != '\n')
        line--;
    return line ? line : message;
}

static bool settle_failure(struct build *build, enum build_result result, struct refusal *refusal)
{
    put_bytes(&refusal->detail, build->bench.env.said.data, build->bench.env.said.length);
    make_paths_relative(&refusal->detail, build->folder);
    make_paths_relative(&refusal->detail, build->bench.env.shared);
    const char *message = buffer_text(&refusal->detail);
    if (result == BUILD_REFUSED && !put_lack_behind_error(&refusal->reason, build->files, message))
        return refuse_with(refusal, VERDICT_CE, "does not compile: ", first_error_line(message));
    if (result == BUILD_GLUE_FAILED)
        return refuse_with(refusal, VERDICT_NG, "the grader's own code does not compile with it: ",
                           first_error_line(message));
    if (result == BUILD_UNSUPPORTED)
        put_visible_bytes(&refusal->reason, message, strlen(message));
    if (result == BUILD_LACKS)
        put_lack(&refusal->reason, build->files, message);
    refusal->detail.length = 0;
    return refuse_with(refusal, VERDICT_NG, "", "");
}

static bool copy_files(struct build *build)
{
    struct build_env *env = &build->bench.env;
    FOR_EACH (struct file, file, build->files) {
        char *path = text_format("%s/%s", build->folder, file->name), *folder = path_parent(path);
        int error = file_write_with_folders(path, file->text.data, file->text.length);
        if (!error && chmod(path, S_IRWXU) != 0)
            error = errno;
        if (!strvec_contains(&env->folders, folder))
            strvec_add(&env->folders, folder);
        if (file->is_source)
            strvec_add(&env->sources, path);
        free(folder);
        free(path);
        if (error)
            return host_cannot_write(build->host, error);
    }
    return true;
}

static bool build_executable(struct build *build)
{
    struct bench *bench = &build->bench;
    bench->site = installation_site(&build->installation);
    bench->site.view.folder = build->folder;
    if (!copy_files(build))
        return false;
    strvec_add(build_env_add_program(&bench->env, NULL), bench->env.sources.items[0]);
    return true;
}

struct build build_of(const struct host *host, const struct files *files)
{
    struct account *account = must_allocate(1, sizeof *account);
    account->runners = (struct runner_pool)EMPTY_RUNNER_POOL;
    return (struct build){host, host->settings, account, files,
                          .installation = {host, .path = SYSTEM_PATH}};
}

int64_t build_time_limit(const struct build *build)
{
    bool is_doubled =
        build->settings->has_default_time && build->language && build->language->prints_slowly;
    return build->settings->cpu_ms * (1 + is_doubled);
}

bool build_files(struct build *build, struct refusal *refusal)
{
    build->language = build->files->language;
    build->folder = folder_make_unique(build->host->work_folder, "code-");
    if (!build->folder)
        return host_cannot_write(build->host, errno);
    if (!build->language)
        return build_executable(build);
    const struct toolchain *toolchain = toolchain_get(build->host, build->language);
    if (toolchain->installation.problem)
        return refuse_toolchain(refusal, toolchain->installation.problem, "");
    build->bench = bench_of(toolchain, build->folder);
    build->bench.env.memory_mib = build->settings->memory_mib;
    if (!copy_files(build))
        return false;
    enum build_result result = build->language->build(&build->bench.env);
    return result == BUILD_DONE || settle_failure(build, result, refusal);
}

void build_command(struct build *build, char *const *command)
{
    struct strvec *argv = build_env_add_program(&build->bench.env, NULL);
    build->bench.site = installation_add_command(&build->installation, command, argv);
}

void build_free(struct build *build)
{
    runner_pool_close(&build->account->runners);
    free(build->account);
    if (build->folder)
        folder_remove(build->folder);
    free(build->folder);
    installation_free(&build->installation);
    build_env_free(&build->bench.env);
}
