#include "grade/toolchain.h"

#include <limits.h>
#include <stdlib.h>

#include "base/text.h"
#include "os/paths.h"

struct limits generous_limits(void)
{
    return (struct limits){
        .cpu_ms = 30000, .wall_ms = 120000, .memory_kib = 2 << 20, .output_bytes = 1 << 20};
}

bool grader_run(const struct grader *grader, struct runner *runner, const struct run *run,
                struct run_result *result)
{
    struct fault fault;
    if (runner_run(runner, run, result, &fault))
        return true;
    grader->give_up(grader->context, &fault);
    return false;
}

static void put_blank(struct buffer *out, const char *name, const struct blanks *blanks)
{
    if (starts_with(name, "{heap}"))
        put_integer(out, blanks->heap_mib);
    else if (starts_with(name, "{bin}"))
        put_bytes(out, blanks->tool, (size_t)(strrchr(blanks->tool, '/') - blanks->tool));
    else
        put_text(out, starts_with(name, "{tool}")     ? blanks->tool
                      : starts_with(name, "{source}") ? blanks->source
                      : starts_with(name, "{folder}") ? blanks->folder
                                                      : blanks->main);
}

struct words command_fill(const char *const *template, const struct blanks *blanks)
{
    struct words argv = {0};
    for (; *template; template ++) {
        struct buffer word = {0};
        for (const char *c = *template; *c; c++) {
            if (*c == '{') {
                put_blank(&word, c, blanks);
                c = strchr(c, '}');
            } else {
                put_char(&word, *c);
            }
        }
        words_take(&argv, buffer_text(&word));
    }
    return argv;
}

static char *rest_of_line(const char *text, const char *marker, const char *suffix)
{
    const char *start = strstr(text, marker);
    if (!start)
        return NULL;
    start += strlen(marker);
    return *start == '/'
               ? text_format("%.*s%s", (int)strcspn(start, "\n"), start, suffix ? suffix : "")
               : NULL;
}

/* Run as the user would run it: in their folder and environment, which a version manager reads. */
static bool probe(const struct grader *grader, const struct language *language,
                  struct toolchain *toolchain)
{
    struct site site = {.work_folder = grader->work_folder, .start_folder = "."};
    struct runner runner = {.site = &site};
    struct words argv = command_fill(language->probe, &(struct blanks){.tool = toolchain->tool});
    struct run_result result = {0};
    bool ran = grader_run(
        grader, &runner, &(struct run){argv.items, "", 0, WIRE_MERGED, generous_limits()}, &result);
    const char *said = buffer_text(&result.output);
    char *real_tool = rest_of_line(said, language->marker, language->suffix);
    if (!real_tool)
        toolchain->problem = text_format("%s does not work: %.*s", toolchain->tool,
                                         (int)LESSER(strcspn(said, "\n"), 200), said);
    free(toolchain->tool);
    toolchain->tool = real_tool;
    char *prefix = rest_of_line(said, "\nprefix = ", NULL);
    if (prefix)
        words_take(&toolchain->prefixes, prefix);
    run_result_free(&result);
    words_free(&argv);
    runner_stop(&runner);
    return ran;
}

static void add_prefix_of(struct toolchain *toolchain, const char *program)
{
    char *bin = path_parent(program);
    words_take(&toolchain->prefixes, path_parent(bin));
    free(bin);
}

bool toolchain_seek(const struct grader *grader, const struct language *language)
{
    struct toolchain *toolchain = toolchain_of(grader, language);
    if (toolchain->was_sought || !language->tool)
        return true;
    toolchain->was_sought = true;
    toolchain->tool = program_find(language->tool);
    if (!toolchain->tool)
        toolchain->problem = text_format("%s is not on PATH; install it to grade %s",
                                         language->tool, language->name);
    else if (language->marker && !probe(grader, language, toolchain))
        return false;
    char resolved[PATH_MAX];
    if (toolchain->tool && realpath(toolchain->tool, resolved)) {
        add_prefix_of(toolchain, toolchain->tool);
        add_prefix_of(toolchain, resolved);
    }
    return true;
}

void toolchain_free(struct toolchain *toolchain)
{
    free(toolchain->tool);
    free(toolchain->problem);
    words_free(&toolchain->prefixes);
}
