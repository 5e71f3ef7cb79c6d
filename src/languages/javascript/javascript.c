#include "languages/javascript/javascript.h"

#include <inttypes.h>

static const struct embedded files[] = {
#include "languages/javascript.inc"
};

static bool link_sources(struct build_env *env, const char *node)
{
    struct strvec command = {0};
    strvec_add(&command, node);
    strvec_take(&command, text_format("%s/link.cjs", env->shared));
    strvec_add(&command, env->folder);
    strvec_add_all(&command, (const char *const *)env->sources.items);
    return build_env_run(env, &command);
}

/*
 * V8 lets garbage pile up towards its own limits, so they must keep the process within ours. The
 * stack is resident too: endless recursion must overflow it before it has used the memory up.
 */
static void add_limits(struct strvec *command, int64_t memory_mib)
{
    enum { NODE_ITSELF_MIB = 52, YOUNG_MIB = 4, LEAST_HEAP_MIB = 16, MOST_STACK_MIB = 64 };
    int64_t heap_mib = memory_mib - NODE_ITSELF_MIB, stack_mib = memory_mib / 4;
    heap_mib = heap_mib < LEAST_HEAP_MIB ? LEAST_HEAP_MIB : heap_mib;
    stack_mib = stack_mib > MOST_STACK_MIB ? MOST_STACK_MIB : stack_mib;
    strvec_take(command, text_format("--max-old-space-size=%" PRId64, heap_mib));
    strvec_take(command, text_format("--max-semi-space-size=%d", YOUNG_MIB));
    strvec_take(command, text_format("--stack-size=%" PRId64, stack_mib * 1024));
}

/* Each source is a program, and the driver is given them all. */
static void add_commands(struct build_env *env, const char *const *interpreter)
{
    strvec_add_all(&env->driver, interpreter);
    strvec_take(&env->driver, text_format("%s/driver.cjs", env->shared));
    strvec_add(&env->driver, env->folder);
    for (size_t i = 0; i < env->sources.count; i++) {
        const char *path = env->sources.items[i];
        struct strvec *program = build_env_add_program(
            env, env->sources.count > 1 ? build_env_name_of(env, path) : NULL);
        strvec_add_all(program, interpreter);
        strvec_take(program, text_format("--require=%s/preload.cjs", env->shared));
        STRVEC_ADD(program, "--enable-source-maps", path);
        strvec_add(&env->driver, path);
    }
}

enum build_result javascript_build(struct build_env *env, const char *node)
{
    if (!link_sources(env, node))
        return BUILD_GLUE_FAILED;
    struct strvec command = {0};
    strvec_add(&command, node);
    add_limits(&command, env->memory_mib);
    add_commands(env, (const char *const *)command.items);
    strvec_free(&command);
    return BUILD_DONE;
}

static enum build_result build(struct build_env *env)
{
    return javascript_build(env, env->tool);
}

static void add_tester(struct strvec *command, const struct build_env *env)
{
    strvec_add(command, env->tool);
    strvec_take(command, text_format("%s/tester.cjs", env->shared));
    strvec_add(command, env->folder);
}

const struct language javascript_language = {
    .name = "JavaScript",
    .extensions = " .js .mjs .cjs ",
    .watches = true,
    .prints_slowly = true,
    .interpreter = "node",
    .takes_any_space = true,
    .tool = {.name = "node",
             .package = "nodejs",
             .probe = {"-p", "'tool = ' + process.execPath"},
             .marker = "tool = ",
             .version_option = "--version"},
    .input_signs = {JAVASCRIPT_INPUT_SIGNS},
    .out_of_memory_signs = {JAVASCRIPT_OUT_OF_MEMORY_SIGNS},
    .lack_signs = {JAVASCRIPT_LACK_SIGNS},
    .build = build,
    .add_tester = add_tester,
    .files = files,
    .comment = "//",
    .self_test = "function twice(n) {\n  return 2 * n;\n}\n",
};
