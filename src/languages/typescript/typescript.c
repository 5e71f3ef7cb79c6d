/* esbuild strips the types, unchecked, and what is left is graded as JavaScript. */
#include <string.h>

#include "base/text.h"
#include "languages/javascript/javascript.h"

/* Versions differ in their defaults. These let a field's initialiser use a parameter property. */
static const char settings[] =
    "{\"compilerOptions\": {\"useDefineForClassFields\": false, \"experimentalDecorators\": true}}";

static bool prepare(struct build_env *env)
{
    return build_env_share(env, javascript_language.files) &&
           build_env_write(env, env->shared, "tsconfig.json", settings);
}

/* Writes a .js file beside each source. */
static bool translate(struct build_env *env, bool as_scripts)
{
    struct strvec command = {0};
    STRVEC_ADD(&command, env->tool, "--platform=node", "--target=node18", "--charset=utf8",
               "--sourcemap", "--log-level=error", "--color=false");
    if (as_scripts)
        STRVEC_ADD(&command, "--format=cjs", "--log-override:empty-import-meta=error");
    strvec_take(&command, text_format("--tsconfig=%s/tsconfig.json", env->shared));
    strvec_take(&command, text_format("--outbase=%s", env->folder));
    strvec_take(&command, text_format("--outdir=%s", env->folder));
    strvec_add_all(&command, (const char *const *)env->sources.items);
    return build_env_run(env, &command);
}

/* esbuild writes "[ERROR] MESSAGE", and below it a relative "PATH:LINE:COLUMN:" and an excerpt. */
static enum build_result explain_refusal(struct build_env *env)
{
    const char *folder_name = path_base(env->folder);
    const char *message = strstr(buffer_text(&env->said), "[ERROR] ");
    const char *place = message ? strstr(message + strcspn(message, "\n"), folder_name) : NULL;
    if (!place || place[strlen(folder_name)] != '/')
        return BUILD_GLUE_FAILED;
    message += strlen("[ERROR] ");
    place += strlen(folder_name) + 1;
    const char *excerpt = place + strcspn(place, "\n"), *end = strstr(excerpt, "\n\n");
    struct buffer said = {0};
    put_format(&said, "%.*s error: %.*s%.*s\n", (int)(excerpt - place), place,
               (int)strcspn(message, "\n"), message, end ? (int)(end - excerpt) : 0, excerpt);
    buffer_free(&env->said);
    env->said = said;
    return BUILD_REFUSED;
}

/* Only scripts may mix `import` with `require`, and only modules may await at the top level. */
static enum build_result build(struct build_env *env)
{
    if (!translate(env, true) && !translate(env, false))
        return explain_refusal(env);
    struct strvec scripts = {0};
    for (char *const *source = env->sources.items; *source; source++)
        strvec_take(&scripts,
                    text_format("%.*s.js", (int)(strrchr(*source, '.') - *source), *source));
    enum build_result result = javascript_build(env, env->host_tool, &scripts);
    strvec_free(&scripts);
    return result;
}

static void add_tester(struct strvec *command, const struct build_env *env)
{
    strvec_add(command, env->host_tool);
    strvec_take(command, text_format("%s/tester.cjs", env->shared));
    STRVEC_ADD(command, env->folder, env->tool);
}

static const struct embedded files[] = {
#include "languages/typescript.inc"
};

const struct language typescript_language = {
    .name = "TypeScript",
    .extensions = " .ts .mts .cts ",
    JAVASCRIPT_TRAITS,
    .tool = {.name = "esbuild", .package = "esbuild", .version_option = "--version"},
    .host = &javascript_language,
    .mounts = {".bin", "@esbuild"}, /* npm has a link in the one, and the real tool in the other */
    .prepare = prepare,
    .build = build,
    .add_tester = add_tester,
    .files = files,
    .self_test = "function twice(n: number): number {\n  return 2 * n;\n}\n",
};
