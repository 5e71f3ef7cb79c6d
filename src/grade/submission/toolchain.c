#include "grade/submission/toolchain.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "os/paths.h"

enum { LONGEST_QUOTED = 200 };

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
        free(toolchain->path);
        strvec_free(&toolchain->prefixes);
        strvec_free(&toolchain->programs);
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
    const struct language *language = toolchain->language;
    *bench =
        (struct bench){.env = {.tool = toolchain->tool,
                               .host_tool = toolchain->host_tool,
                               .shared = toolchain->shared,
                               .folder = folder,
                               .submission_count = host->submission_count,
                               .run = run_on_bench},
                       .host = host,
                       .site = {.bubblewrap = host->bubblewrap,
                                .view = {&toolchain->prefixes, &toolchain->programs,
                                         language->mounts, toolchain->shared, .folder = folder},
                                .work_folder = host->work_folder,
                                .path = toolchain->path,
                                .environment = language->environment}};
}

static void blame(struct toolchain *toolchain, const char *tool, struct buffer *said)
{
    const char *text = buffer_text(said) + strspn(buffer_text(said), " \n");
    text = *text ? text : "it printed nothing";
    toolchain->problem = text_format("%s does not work: %.*s", tool,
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

/* Run as the user would run it: in their folder and environment, which a version manager reads. */
static char *probe(const struct host *host, struct toolchain *toolchain, const struct tool *tool,
                   const char *found)
{
    struct strvec command = {0};
    struct buffer said = {0};
    strvec_add(&command, found);
    strvec_add_all(&command, tool->probe);
    host_run_tool(host, &(struct site){.work_folder = host->work_folder, .start_folder = "."},
                  command.items, &said);
    char *real = path_after(buffer_text(&said), tool->marker, tool->suffix);
    char *prefix = path_after(said.data, "\nprefix = ", NULL);
    if (prefix)
        strvec_take(&toolchain->prefixes, prefix);
    if (!real)
        blame(toolchain, found, &said);
    strvec_free(&command);
    buffer_free(&said);
    return real;
}

/* The program is shown by name too, since it need not lie in a `bin`. */
static void add_prefix_of(struct toolchain *toolchain, const char *program)
{
    char *bin = path_parent(program);
    strvec_take(&toolchain->prefixes, path_parent(bin));
    if (!ends_with(bin, "/bin"))
        strvec_add(&toolchain->programs, program);
    free(bin);
}

static char *find_tool(const struct host *host, struct toolchain *toolchain,
                       const struct tool *tool)
{
    char *found = program_find(tool->name), *real = found, resolved[PATH_MAX];
    if (!found) {
        toolchain->problem = text_format("%s is not on PATH; install the package %s to grade %s",
                                         tool->name, tool->package, toolchain->language->name);
    } else if (tool->marker) {
        real = probe(host, toolchain, tool, found);
        free(found);
    }
    if (real && realpath(real, resolved)) {
        add_prefix_of(toolchain, real);
        add_prefix_of(toolchain, resolved);
    }
    return real;
}

static void prepare(const struct host *host, struct toolchain *toolchain)
{
    char *bin = path_parent(toolchain->tool);
    char *host_bin = path_parent(toolchain->host_tool ? toolchain->host_tool : toolchain->tool);
    toolchain->path = text_format("%s:%s:" SYSTEM_PATH, bin, host_bin);
    free(bin);
    free(host_bin);
    toolchain->shared = folder_make_unique(host->work_folder, "shared-");
    if (!toolchain->shared) {
        host_cannot_write(host, errno);
        toolchain->problem = must_copy("no room to work in");
        return;
    }
    struct bench bench;
    bench_open(&bench, host, toolchain, toolchain->shared);
    if (!toolchain->language->prepare(&bench.env))
        blame(toolchain, toolchain->tool, &bench.env.said);
    build_env_free(&bench.env);
}

static void seek(const struct host *host, struct toolchain *toolchain)
{
    const struct language *language = toolchain->language;
    toolchain->was_sought = true;
    toolchain->tool = find_tool(host, toolchain, &language->tool);
    if (!toolchain->problem && language->host)
        toolchain->host_tool = find_tool(host, toolchain, &language->host->tool);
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
