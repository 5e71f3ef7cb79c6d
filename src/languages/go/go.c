/* builder.go compiles a submission, and links it with the package in driver/. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "languages/language.h"

static const struct embedded files[] = {
#include "languages/go.inc"
};

#define ENV "/usr/bin/env"
#define OUTPUT "gridjudge-output" /* within the submission's folder */

static char *root_of(const struct build_env *env)
{
    return text_format("%.*s", (int)(strlen(env->tool) - strlen("/bin/go")), env->tool);
}

static bool compile_builder(struct build_env *env)
{
    struct strvec command = {0};
    char *root = root_of(env);
    strvec_add(&command, ENV);
    strvec_take(&command, text_format("GOROOT=%s", root));
    strvec_take(&command, text_format("GOCACHE=%s/cache", env->shared));
    strvec_take(&command, text_format("GOTMPDIR=%s", env->shared));
    STRVEC_ADD(&command, env->tool, "build", "-ldflags=-s -w", "-o");
    strvec_take(&command, text_format("%s/build", env->shared));
    add_shared_paths(&command, env, files, "*.go");
    free(root);
    return build_env_run(env, &command);
}

static struct strvec builder_command(const struct build_env *env)
{
    struct strvec command = {0};
    strvec_take(&command, text_format("%s/build", env->shared));
    strvec_take(&command, root_of(env));
    strvec_add(&command, env->shared);
    return command;
}

static bool prepare(struct build_env *env)
{
    if (!compile_builder(env))
        return false;
    struct strvec command = builder_command(env);
    return build_env_run(env, &command);
}

/* Unless it is told the limit, the collector lets garbage grow as large as the live data. */
static void add_executable(struct strvec *command, const struct build_env *env, const char *name)
{
    STRVEC_ADD(command, ENV, "GOMAXPROCS=1");
    strvec_take(command, text_format("GOMEMLIMIT=%" PRId64 "KiB", env->memory_mib * 850));
    strvec_take(command, text_format("%s/" OUTPUT "/%s", env->folder, name));
}

static void add_programs(struct build_env *env, char *lines)
{
    char *rest = NULL;
    for (char *name = strtok_r(lines, "\n", &rest); name; name = strtok_r(NULL, "\n", &rest)) {
        char *executable = text_format("program%zu", env->program_count);
        add_executable(build_env_add_program(env, env->sources.count > 1 ? name : NULL), env,
                       executable);
        free(executable);
    }
}

static enum build_result build(struct build_env *env)
{
    struct strvec command = builder_command(env);
    strvec_add(&command, env->folder);
    strvec_take(&command, text_format("%s/" OUTPUT, env->folder));
    strvec_add_all(&command, (const char *const *)env->sources.items);
    if (!build_env_run(env, &command))
        return BUILD_GLUE_FAILED;
    enum build_result result = build_env_take_result(env);
    if (result == BUILD_DONE) {
        add_executable(&env->driver, env, "driver");
        add_programs(env, buffer_text(&env->said));
    }
    return result;
}

const struct language go_language = {
    .name = "Go",
    .extensions = " .go ",
    .tool = {.name = "go",
             .package = "golang-go",
             .probe = {"env", "GOROOT"},
             .marker = "",
             .suffix = "/bin/go",
             .version_option = "version"},
    .mounts = {"pkg", "src", "go.env", "VERSION"},
    .environment = {"CGO_ENABLED=0", "GO111MODULE=off", "GOTOOLCHAIN=local", "GOMAXPROCS=4"},
    .prompt_collection = "GOGC=5",
    .input_signs = {"os.Stdin", "fmt.Scan"},
    .crash_signs = {"panic: ", "fatal error: "},
    .out_of_memory_signs = {"runtime: out of memory", "runtime: cannot allocate memory"},
    .unknown_name_signs = {"undefined: ", "undefined: New", "undeclared name: "},
    .prepare = prepare,
    .build = build,
    .add_tester = add_tester_script,
    .files = files,
    .comment = "//",
    .self_test = "func twice(n int) int { return 2 * n }\n",
};
