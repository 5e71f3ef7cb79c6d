#include "grade/submission/toolchain.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "os/paths.h"

enum { LONGEST_QUOTED = 200, MANY_SUBMISSIONS = 8 };

char *installation_keep(struct installation *installation, char *text)
{
    char *kept = text ? arena_copy(&installation->arena, text, strlen(text)) : NULL;
    free(text);
    return kept;
}

struct site installation_site(const struct installation *installation)
{
    return (struct site){.sandbox = installation->host->sandbox,
                         .view.toolchain = &installation->files,
                         .work_folder = installation->host->work_folder,
                         .path = installation->path,
                         .environment = (const char *const *)installation->environment.items};
}

void installation_free(struct installation *installation)
{
    strvec_free(&installation->files);
    strvec_free(&installation->named);
    strvec_free(&installation->environment);
    arena_free(&installation->arena);
}

static void blame_tool(struct installation *installation, const char *tool, const char *said)
{
    said += strspn(said, " \n");
    said = *said ? said : "it printed nothing";
    installation->problem = arena_format(&installation->arena, "%s does not work: %.*s", tool,
                                         (int)LESSER(strcspn(said, "\n"), LONGEST_QUOTED), said);
}

void installation_add_system_files(struct installation *installation,
                                   const struct language *language)
{
    for (const char *const *pattern = language->mounts; *pattern; pattern++)
        if (**pattern == '/')
            sandbox_add_matches(&installation->files, "", *pattern);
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
static void add_program(struct installation *installation, const struct language *language,
                        const char *program)
{
    const char *bin = installation_keep(installation, path_parent(program));
    strvec_add(&installation->files, program);
    add_prefix(&installation->files, language, installation_keep(installation, path_parent(bin)));
}

static void add_probed(struct installation *installation, const struct language *language,
                       char *said)
{
    char *rest;
    for (char *line = strtok_r(said, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (starts_with(line, "prefix = /"))
            add_prefix(&installation->files, language, line + strlen("prefix = "));
        else if (starts_with(line, "packages = /"))
            strvec_add(&installation->files, line + strlen("packages = "));
        else if (starts_with(line, "variable = "))
            strvec_add(&installation->environment, line + strlen("variable = "));
    }
}

/* A version manager goes by the user's folder and environment. */
static char *probe(struct installation *installation, const struct language *language, char *found)
{
    const struct tool *tool = &language->tool;
    struct strvec command = {0};
    struct buffer output = {0};
    strvec_add(&command, found);
    strvec_add_all(&command, tool->probe);
    host_run_as_user(installation->host, command.items, &output);
    char *said = arena_take(&installation->arena, &output);
    strvec_free(&command);
    const char *marker = strstr(said, tool->marker);
    const char *path = marker ? marker + strlen(tool->marker) : "";
    if (*path != '/') {
        blame_tool(installation, found, said);
        return NULL;
    }
    char *real = arena_format(&installation->arena, "%.*s%s", (int)strcspn(path, "\n"), path,
                              tool->suffix ? tool->suffix : "");
    add_probed(installation, language, said);
    return real;
}

char *installation_add_tool(struct installation *installation, const struct language *language)
{
    const struct tool *tool = &language->tool;
    char *path = installation_keep(installation, program_find(tool->name)), resolved[PATH_MAX];
    if (!path)
        installation->problem = arena_format(
            &installation->arena, "%s is not on PATH; install the package %s to grade %s",
            tool->name, tool->package, language->name);
    else if (tool->marker)
        path = probe(installation, language, path);
    if (path && realpath(path, resolved)) {
        add_program(installation, language, path);
        if (strcmp(path, resolved) != 0)
            add_program(installation, language, resolved);
        installation_add_system_files(installation, language);
    }
    return path;
}

static bool run_on_bench(struct build_env *env, char *const *command)
{
    struct bench *bench = (struct bench *)env;
    struct site site = bench->site;
    site.view.folder_is_writable = true;
    return host_run_tool(bench->host, &site, command, &env->said);
}

struct bench bench_of(const struct toolchain *toolchain, const char *folder)
{
    const struct host *host = toolchain->installation.host;
    bool serves_many = toolchain->cache.folder || host->submission_count >= MANY_SUBMISSIONS;
    struct bench bench = {.env = {.tool = toolchain->tool,
                                  .host_tool = toolchain->host_tool,
                                  .shared = toolchain->shared,
                                  .folder = folder,
                                  .serves_many = serves_many,
                                  .run = run_on_bench},
                          .host = host,
                          .site = installation_site(&toolchain->installation)};
    bench.site.view.shared = toolchain->shared;
    bench.site.view.folder = folder;
    return bench;
}

static bool fill_shared_folder(struct toolchain *toolchain)
{
    const struct language *language = toolchain->language;
    struct bench bench = bench_of(toolchain, toolchain->shared);
    bool is_filled = build_env_share(&bench.env, language->files) &&
                     (!language->prepare || language->prepare(&bench.env));
    if (!is_filled)
        blame_tool(&toolchain->installation, toolchain->tool, buffer_text(&bench.env.said));
    build_env_free(&bench.env);
    return is_filled;
}

/* A failure in the cache is not reported, since it may be the cache's: its disk may be full. */
static void prepare(struct toolchain *toolchain)
{
    struct installation *installation = &toolchain->installation;
    struct cache_entry *cache = &toolchain->cache;
    *cache = cache_open(toolchain->language->name, toolchain->tool, &installation->arena);
    toolchain->shared = cache->folder;
    if (cache->is_filled)
        return;
    if (cache->folder && fill_shared_folder(toolchain)) {
        cache_mark_filled(cache);
        return;
    }
    cache_close(cache);
    installation->problem = NULL;
    char *folder = folder_make_unique(installation->host->work_folder, "shared-");
    if (!folder) {
        host_cannot_write(installation->host, errno);
        installation->problem = "no room to work in";
        return;
    }
    toolchain->shared = installation_keep(installation, folder);
    fill_shared_folder(toolchain);
}

static void seek(struct toolchain *toolchain)
{
    const struct language *language = toolchain->language;
    struct installation *installation = &toolchain->installation;
    strvec_add_all(&installation->environment, language->environment);
    toolchain->tool = installation_add_tool(installation, language);
    if (toolchain->tool && language->host)
        toolchain->host_tool = installation_add_tool(installation, language->host);
    if (!toolchain->tool || installation->problem)
        return;
    const char *runtime = toolchain->host_tool ? toolchain->host_tool : toolchain->tool;
    installation->path = arena_format(&installation->arena, "%s:%s:" SYSTEM_PATH,
                                      installation_keep(installation, path_parent(toolchain->tool)),
                                      installation_keep(installation, path_parent(runtime)));
    prepare(toolchain);
}

const struct toolchain *toolchain_get(const struct host *host, const struct language *language)
{
    struct toolchain *toolchain = host->toolchains;
    while (toolchain->language != language)
        toolchain++;
    pthread_mutex_lock(&toolchain->lock);
    if (!toolchain->was_sought)
        seek(toolchain);
    toolchain->was_sought = true;
    pthread_mutex_unlock(&toolchain->lock);
    return toolchain;
}

struct toolchain *toolchains_create(const struct host *host)
{
    struct toolchain *toolchains = must_allocate(MOST_LANGUAGES, sizeof *toolchains);
    for (size_t i = 0; languages[i]; i++)
        toolchains[i] =
            (struct toolchain){languages[i], {.host = host}, .lock = PTHREAD_MUTEX_INITIALIZER};
    return toolchains;
}

void toolchains_destroy(struct toolchain *toolchains)
{
    for (struct toolchain *toolchain = toolchains; toolchain->language; toolchain++) {
        cache_close(&toolchain->cache);
        installation_free(&toolchain->installation);
    }
    free(toolchains);
}
