#include "grade/submission/toolchain.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "os/paths.h"

enum { LONGEST_QUOTED = 200, MANY_SUBMISSIONS = 8 };

void installation_free(struct installation *installation)
{
    strvec_free(&installation->files);
    strvec_free(&installation->environment);
}

struct toolchain *toolchains_create(void)
{
    struct toolchain *toolchains = must_allocate(MOST_LANGUAGES, sizeof *toolchains);
    for (size_t i = 0; languages[i]; i++)
        toolchains[i] =
            (struct toolchain){.language = languages[i], .lock = PTHREAD_MUTEX_INITIALIZER};
    return toolchains;
}

void toolchains_destroy(struct toolchain *toolchains)
{
    for (struct toolchain *toolchain = toolchains; toolchain->language; toolchain++) {
        free(toolchain->problem);
        free(toolchain->tool);
        free(toolchain->host_tool);
        free(toolchain->shared);
        cache_close(&toolchain->cache);
        free(toolchain->path);
        installation_free(&toolchain->installation);
    }
    free(toolchains);
}

static bool run_on_bench(struct build_env *env, char *const *command)
{
    struct bench *bench = (struct bench *)env;
    struct site site = bench->site;
    site.view.folder_is_writable = true;
    return host_run_tool(bench->host, &site, command, &env->said);
}

void bench_open(struct bench *bench, const struct host *host, const struct toolchain *toolchain,
                const char *folder)
{
    *bench = (struct bench){
        .env = {.tool = toolchain->tool,
                .host_tool = toolchain->host_tool,
                .shared = toolchain->shared,
                .folder = folder,
                .serves_many =
                    toolchain->cache.folder || host->submission_count >= MANY_SUBMISSIONS,
                .run = run_on_bench},
        .host = host,
        .site = {.sandbox = host->sandbox,
                 .view = {.toolchain = &toolchain->installation.files,
                          .shared = toolchain->shared,
                          .folder = folder},
                 .work_folder = host->work_folder,
                 .path = toolchain->path,
                 .environment = (const char *const *)toolchain->installation.environment.items}};
}

static char *describe_failure(const char *tool, struct buffer *said)
{
    const char *text = buffer_text(said) + strspn(buffer_text(said), " \n");
    text = *text ? text : "it printed nothing";
    return text_format("%s does not work: %.*s", tool,
                       (int)LESSER(strcspn(text, "\n"), LONGEST_QUOTED), text);
}

static char *path_after(const char *text, const char *marker, const char *suffix)
{
    const char *start = strstr(text, marker);
    if (!start || start[strlen(marker)] != '/')
        return NULL;
    start += strlen(marker);
    return text_format("%.*s%s", (int)strcspn(start, "\n"), start, suffix ? suffix : "");
}

void toolchain_add_system_files(struct strvec *files, const struct language *language)
{
    for (const char *const *pattern = language->mounts; *pattern; pattern++)
        if (**pattern == '/')
            sandbox_add_matches(files, "", *pattern);
}

/* The system's prefixes are shown already, and /usr/src is no part of a toolchain. */
static void add_prefix(struct strvec *files, const struct language *language, const char *prefix)
{
    if (!*prefix || strcmp(prefix, "/usr") == 0 || strcmp(prefix, "/usr/local") == 0)
        return;
    sandbox_add_installation(files, prefix);
    for (const char *const *name = language->mounts; *name; name++)
        if (**name != '/')
            sandbox_add_matches(files, prefix, *name);
}

/* The program is shown by name too, since it need not lie in a `bin`. */
static void add_tool(struct strvec *files, const struct language *language, const char *program)
{
    char *bin = path_parent(program), *prefix = path_parent(bin);
    strvec_add(files, program);
    add_prefix(files, language, prefix);
    free(bin);
    free(prefix);
}

static void add_probed(struct installation *installation, const struct language *language,
                       const char *said)
{
    for (const char *line = said; (line = strchr(line, '\n'));) {
        line++;
        const char *value = strstr(line, " = "), *end = line + strcspn(line, "\n");
        if (!value || value > end)
            continue;
        value += strlen(" = ");
        char *text = text_format("%.*s", (int)(end - value), value);
        if (starts_with(line, "prefix = /"))
            add_prefix(&installation->files, language, text);
        else if (starts_with(line, "packages = /"))
            strvec_add(&installation->files, text);
        else if (starts_with(line, "variable = "))
            strvec_add(&installation->environment, text);
        free(text);
    }
}

/* A version manager goes by the user's folder and environment. */
static char *probe(const struct host *host, const struct language *language, const char *found,
                   struct installation *installation, char **problem)
{
    const struct tool *tool = &language->tool;
    struct strvec command = {0};
    struct buffer said = {0};
    strvec_add(&command, found);
    strvec_add_all(&command, tool->probe);
    host_run_as_user(host, command.items, &said);
    char *real = path_after(buffer_text(&said), tool->marker, tool->suffix);
    if (real)
        add_probed(installation, language, said.data);
    else
        *problem = describe_failure(found, &said);
    strvec_free(&command);
    buffer_free(&said);
    return real;
}

char *tool_find(const struct host *host, const struct language *language,
                struct installation *installation, char **problem)
{
    struct strvec *files = &installation->files;
    const struct tool *tool = &language->tool;
    char *found = program_find(tool->name), *real = found, resolved[PATH_MAX];
    if (!found) {
        *problem = text_format("%s is not on PATH; install the package %s to grade %s", tool->name,
                               tool->package, language->name);
    } else if (tool->marker) {
        real = probe(host, language, found, installation, problem);
        free(found);
    }
    if (real && realpath(real, resolved)) {
        add_tool(files, language, real);
        if (strcmp(real, resolved) != 0)
            add_tool(files, language, resolved);
        toolchain_add_system_files(files, language);
    }
    return real;
}

/* Returns the problem, or NULL. */
static char *fill_shared_folder(const struct host *host, const struct toolchain *toolchain)
{
    const struct language *language = toolchain->language;
    struct bench bench;
    bench_open(&bench, host, toolchain, toolchain->shared);
    bool is_filled = build_env_share(&bench.env, language->files) &&
                     (!language->prepare || language->prepare(&bench.env));
    char *problem = is_filled ? NULL : describe_failure(toolchain->tool, &bench.env.said);
    build_env_free(&bench.env);
    return problem;
}

/* A failure is not reported, since it may be the cache's: its disk may be full. */
static bool prepare_in_cache(const struct host *host, struct toolchain *toolchain)
{
    struct cache_entry *cache = &toolchain->cache;
    *cache = cache_open(toolchain->language->name, toolchain->tool);
    if (!cache->folder)
        return false;
    toolchain->shared = must_copy(cache->folder);
    char *problem = cache->is_filled ? NULL : fill_shared_folder(host, toolchain);
    if (problem) {
        free(problem);
        free(toolchain->shared);
        cache_close(cache);
    } else if (!cache->is_filled) {
        cache_mark_filled(cache);
    }
    return cache->folder;
}

static void prepare(const struct host *host, struct toolchain *toolchain)
{
    char *bin = path_parent(toolchain->tool);
    char *host_bin = path_parent(toolchain->host_tool ? toolchain->host_tool : toolchain->tool);
    toolchain->path = text_format("%s:%s:" SYSTEM_PATH, bin, host_bin);
    free(bin);
    free(host_bin);
    if (prepare_in_cache(host, toolchain))
        return;
    toolchain->shared = folder_make_unique(host->work_folder, "shared-");
    if (!toolchain->shared)
        host_cannot_write(host, errno);
    toolchain->problem =
        toolchain->shared ? fill_shared_folder(host, toolchain) : must_copy("no room to work in");
}

static void seek(const struct host *host, struct toolchain *toolchain)
{
    const struct language *language = toolchain->language;
    toolchain->was_sought = true;
    strvec_add_all(&toolchain->installation.environment, language->environment);
    toolchain->tool = tool_find(host, language, &toolchain->installation, &toolchain->problem);
    if (!toolchain->problem && language->host)
        toolchain->host_tool =
            tool_find(host, language->host, &toolchain->installation, &toolchain->problem);
    if (!toolchain->problem)
        prepare(host, toolchain);
}

const struct toolchain *toolchain_get(const struct host *host, const struct language *language)
{
    struct toolchain *toolchain = host->toolchains;
    while (toolchain->language != language)
        toolchain++;
    pthread_mutex_lock(&toolchain->lock);
    if (!toolchain->was_sought)
        seek(host, toolchain);
    pthread_mutex_unlock(&toolchain->lock);
    return toolchain;
}
