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

void make_paths_relative(struct buffer *text, const char *folder)
{
    size_t length = folder ? strlen(folder) : 0;
    char *end = buffer_text(text) + text->length, *kept = text->data, *next = kept;
    for (char *at = next; length > 0 && (at = memchr(at, *folder, (size_t)(end - at))); at++) {
        if (strncmp(at, folder, length) != 0)
            continue;
        kept = (char *)memmove(kept, next, (size_t)(at - next)) + (at - next);
        if (at[length] != '/')
            *kept++ = '.';
        next = at + length + (at[length] == '/');
        at = next - 1;
    }
    memmove(kept, next, (size_t)(end - next));
    text->length -= (size_t)(next - kept);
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

static void list_file(struct build_env *env, const char *path, bool is_source)
{
    char *folder = path_parent(path);
    if (!strvec_contains(&env->folders, folder))
        strvec_add(&env->folders, folder);
    if (is_source)
        strvec_add(&env->sources, path);
    free(folder);
}

static bool copy_files(struct build *build, const struct files *files)
{
    for (const struct file *file = files->items; file < files->items + files->count; file++) {
        char *path = text_format("%s/%s", build->folder, file->name);
        int error = file_write_with_folders(path, file->text.data, file->text.length);
        if (!error && chmod(path, S_IRWXU) != 0)
            error = errno;
        list_file(&build->bench.env, path, file->is_source);
        free(path);
        if (error)
            return host_cannot_write(build->host, error);
    }
    return true;
}

static void open_plain_site(struct build *build)
{
    build->bench.site = (struct site){.sandbox = build->host->sandbox,
                                      .view.folder = build->folder,
                                      .work_folder = build->host->work_folder,
                                      .path = SYSTEM_PATH};
}

static bool build_executable(struct build *build, const struct files *files)
{
    struct build_env *env = &build->bench.env;
    open_plain_site(build);
    if (!copy_files(build, files))
        return false;
    strvec_add(build_env_add_program(env, NULL), env->sources.items[0]);
    return true;
}

struct build build_of(const struct host *host, const struct settings *settings,
                      const struct files *files)
{
    struct account *account = must_allocate(1, sizeof *account);
    account->runners = (struct runner_pool)EMPTY_RUNNER_POOL;
    return (struct build){host, settings, account, .files = files};
}

int64_t build_time_limit(const struct build *build)
{
    bool is_doubled =
        build->settings->has_default_time && build->language && build->language->prints_slowly;
    return build->settings->cpu_ms * (1 + is_doubled);
}

bool build_files(struct build *build, struct refusal *refusal)
{
    const struct files *files = build->files;
    build->language = files->language;
    build->folder = folder_make_unique(build->host->work_folder, "code-");
    if (!build->folder)
        return host_cannot_write(build->host, errno);
    if (!build->language)
        return build_executable(build, files);
    const struct toolchain *toolchain = toolchain_get(build->host, build->language);
    if (toolchain->problem)
        return refuse_toolchain(refusal, toolchain->problem, "");
    bench_open(&build->bench, build->host, toolchain, build->folder);
    build->bench.env.memory_mib = build->settings->memory_mib;
    if (!copy_files(build, files))
        return false;
    enum build_result result = build->language->build(&build->bench.env);
    return result == BUILD_DONE || settle_failure(build, result, refusal);
}

void build_command(struct build *build, char *const *command)
{
    struct strvec *argv = build_env_add_program(&build->bench.env, NULL);
    build->bench.site = command_resolve(&build->command_needs, argv, build->host, command);
}

void build_free(struct build *build)
{
    runner_pool_close(&build->account->runners);
    free(build->account);
    if (build->folder)
        folder_remove(build->folder);
    free(build->folder);
    command_needs_free(&build->command_needs);
    build_env_free(&build->bench.env);
}
