/* esbuild strips the types, unchecked, and what is left is graded as JavaScript. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "languages/javascript/javascript.h"

/* Versions differ in their defaults. So, a field's initialiser may use a parameter property. */
static const char settings[] =
    "{\"compilerOptions\": {\"useDefineForClassFields\": false, \"experimentalDecorators\": true}}";

static bool prepare(struct workshop *workshop)
{
    return javascript_prepare(workshop) &&
           workshop_write(workshop, workshop->shared, "tsconfig.json", settings);
}

static struct words without_declarations(const struct words *sources)
{
    struct words kept = {0};
    for (size_t i = 0; i < sources->count; i++)
        if (!ends_with(sources->items[i], ".d.ts") || sources->count == 1)
            words_add(&kept, sources->items[i]);
    return kept;
}

/* Writes a .js file beside each source. */
static bool translate(struct workshop *workshop, const struct words *sources, bool as_scripts)
{
    struct words command = {0};
    WORDS_ADD(&command, workshop->tool, "--platform=node", "--target=node18", "--charset=utf8",
              "--sourcemap", "--log-level=error", "--color=false");
    if (as_scripts)
        WORDS_ADD(&command, "--format=cjs", "--log-override:empty-import-meta=error");
    words_take(&command, text_format("--tsconfig=%s/tsconfig.json", workshop->shared));
    words_take(&command, text_format("--outbase=%s", workshop->folder));
    words_take(&command, text_format("--outdir=%s", workshop->folder));
    for (size_t i = 0; i < sources->count; i++)
        words_add(&command, sources->items[i]);
    return workshop_run(workshop, &command);
}

/* esbuild writes "[ERROR] MESSAGE", and below it a relative "PATH:LINE:COLUMN:" and an excerpt. */
static enum build_result explain_refusal(struct workshop *workshop)
{
    const char *folder_name = strrchr(workshop->folder, '/') + 1;
    const char *message = strstr(buffer_text(&workshop->said), "[ERROR] ");
    const char *place = message ? strstr(message + strcspn(message, "\n"), folder_name) : NULL;
    if (!place || place[strlen(folder_name)] != '/')
        return BUILD_GLUE_FAILED;
    message += strlen("[ERROR] ");
    place += strlen(folder_name) + 1;
    const char *excerpt = place + strcspn(place, "\n"), *end = strstr(excerpt, "\n\n");
    struct buffer said = {0};
    put_format(&said, "%.*s error: %.*s%.*s\n", (int)(excerpt - place), place,
               (int)strcspn(message, "\n"), message, end ? (int)(end - excerpt) : 0, excerpt);
    buffer_free(&workshop->said);
    workshop->said = said;
    return BUILD_REFUSED;
}

/* An import of "./board.ts" must find the translation. */
static bool redirect_imports(struct workshop *workshop, const char *translation)
{
    struct buffer text = {0};
    bool was_read = workshop_read(workshop, translation, &text);
    for (char *path = buffer_text(&text); (path = strstr(path, "\".")); path++) {
        char *end = path + 1 + strcspn(path + 1, "\"\n");
        if (starts_with(path + 2 + (path[2] == '.'), "/") && starts_with(end - 3, ".ts\""))
            end[-2] = 'j';
    }
    bool written = was_read && workshop_write(workshop, workshop->folder,
                                              workshop_name_of(workshop, translation), text.data);
    buffer_free(&text);
    return written;
}

static enum build_result build_translations(struct workshop *workshop, const struct words *sources)
{
    words_free(&workshop->sources);
    for (size_t i = 0; i < sources->count; i++) {
        const char *source = sources->items[i];
        words_take(&workshop->sources,
                   text_format("%.*s.js", (int)(strrchr(source, '.') - source), source));
        if (!redirect_imports(workshop, workshop->sources.items[i]))
            return BUILD_GLUE_FAILED;
    }
    enum build_result result = javascript_build(workshop, workshop->host_tool);
    for (size_t i = 0; i < workshop->program_count && workshop->programs[i].name; i++) {
        free(workshop->programs[i].name);
        workshop->programs[i].name = must_copy(workshop_name_of(workshop, sources->items[i]));
    }
    return result;
}

/* Only scripts may mix `import` with `require`, and only modules may await at the top level. */
static enum build_result build(struct workshop *workshop)
{
    struct words sources = without_declarations(&workshop->sources);
    enum build_result result =
        translate(workshop, &sources, true) || translate(workshop, &sources, false)
            ? build_translations(workshop, &sources)
            : explain_refusal(workshop);
    words_free(&sources);
    return result;
}

static void put_starter(struct buffer *out, const struct starter *starter)
{
    const char *answer_type = javascript_answer_type(starter);
    put_text(out, "function solution(");
    put_each(out, "", &starter->numbers, ": number, ");
    put_format(out, "%s: ", starter->moves);
    javascript_put_moves_type(out, starter);
    put_format(out, "): %s {\n", answer_type);
    if (starter->answer_type != ANSWER_IS_TEXT)
        put_format(out, "  const answers: %s = [];\n", answer_type);
    javascript_put_loop_and_return(out, starter);
}

const struct language typescript_language = {
    .name = "TypeScript",
    .extensions = " .ts .mts .cts ",
    .tool = {.name = "esbuild", .package = "esbuild", .version_option = "--version"},
    .host = &javascript_language,
    .mounts = {".bin", "@esbuild"}, /* npm has a link in the one, and the real tool in the other */
    .out_of_memory_signs = {JAVASCRIPT_OUT_OF_MEMORY_SIGNS},
    .lack_signs = {JAVASCRIPT_LACK_SIGNS},
    .prepare = prepare,
    .build = build,
    .put_starter = put_starter,
    .comment = "//",
    .self_test = "function twice(n: number): number {\n  return 2 * n;\n}\n",
};
