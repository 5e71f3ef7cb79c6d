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

/* Writes a .js file beside each source. */
static bool translate(struct workshop *workshop, bool as_scripts)
{
    struct words command = {0};
    WORDS_ADD(&command, workshop->tool, "--platform=node", "--target=node18", "--charset=utf8",
              "--sourcemap", "--log-level=error", "--color=false");
    if (as_scripts)
        WORDS_ADD(&command, "--format=cjs", "--log-override:empty-import-meta=error");
    words_take(&command, text_format("--tsconfig=%s/tsconfig.json", workshop->shared));
    words_take(&command, text_format("--outbase=%s", workshop->folder));
    words_take(&command, text_format("--outdir=%s", workshop->folder));
    words_add_all(&command, (const char *const *)workshop->sources.items);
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

static bool follows(const char *text, const char *at, const char *before)
{
    return (size_t)(at - text) >= strlen(before) && starts_with(at - strlen(before), before);
}

/*
 * An import of "./board.ts" must find the translation. And where a package says that its files are
 * modules, esbuild passes a 1 that makes the whole of an imported script its default export.
 */
static bool redirect_imports(struct workshop *workshop, const char *translation)
{
    struct buffer text = {0};
    bool was_read = workshop_read(workshop, translation, &text);
    for (char *path = buffer_text(&text); (path = strstr(path, "\".")); path++) {
        char *end = path + 1 + strcspn(path + 1, "\"\n");
        if (!starts_with(path + 2 + (path[2] == '.'), "/"))
            continue;
        if (starts_with(end - 3, ".ts\""))
            end[-2] = 'j';
        if (starts_with(end, "\"), 1)") && follows(text.data, path, "__toESM(require("))
            end[strlen("\"), ")] = '0';
    }
    bool written = was_read && workshop_write(workshop, workshop->folder,
                                              workshop_name_of(workshop, translation), text.data);
    buffer_free(&text);
    return written;
}

static bool list_translations(struct workshop *workshop, const struct words *sources)
{
    for (size_t i = 0; i < sources->count; i++) {
        const char *source = sources->items[i];
        char *translation = text_format("%.*s.js", (int)(strrchr(source, '.') - source), source);
        words_take(&workshop->sources, translation);
        if (!redirect_imports(workshop, translation))
            return false;
    }
    return true;
}

/* Only scripts may mix `import` with `require`, and only modules may await at the top level. */
static enum build_result build(struct workshop *workshop)
{
    if (!translate(workshop, true) && !translate(workshop, false))
        return explain_refusal(workshop);
    struct words sources = workshop->sources;
    workshop->sources = (struct words){0};
    enum build_result result = list_translations(workshop, &sources)
                                   ? javascript_build(workshop, workshop->host_tool)
                                   : BUILD_GLUE_FAILED;
    for (size_t i = 0; sources.count > 1 && i < LESSER(sources.count, workshop->program_count);
         i++) {
        free(workshop->programs[i].name);
        workshop->programs[i].name = must_copy(workshop_name_of(workshop, sources.items[i]));
    }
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
