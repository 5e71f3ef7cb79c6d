#include "languages/javascript/javascript.h"

#include <inttypes.h>

static const struct embedded files[] = {
#include "languages/javascript.inc"
};

/*
 * V8 lets garbage pile up towards its own limits, so they must keep the process within ours. The
 * stack is resident too: endless recursion must overflow it before it has used the memory up.
 */
static void add_node(struct strvec *command, const struct build_env *env, const char *node)
{
    enum { NODE_ITSELF_MIB = 52, YOUNG_MIB = 4, LEAST_HEAP_MIB = 16, MOST_STACK_MIB = 64 };
    int64_t heap_mib = GREATER(env->memory_mib - NODE_ITSELF_MIB, LEAST_HEAP_MIB);
    int64_t stack_mib = LESSER(env->memory_mib / 4, MOST_STACK_MIB);
    strvec_add(command, node);
    strvec_take(command, text_format("--max-old-space-size=%" PRId64, heap_mib));
    strvec_take(command, text_format("--max-semi-space-size=%d", YOUNG_MIB));
    strvec_take(command, text_format("--stack-size=%" PRId64, stack_mib * 1024));
}

/* For link.cjs and driver.cjs, which take the same arguments. */
static void add_our_script(struct strvec *command, const struct build_env *env, const char *name,
                           const struct strvec *scripts)
{
    strvec_take(command, text_format("%s/%s", env->shared, name));
    strvec_add(command, env->folder);
    strvec_add_all(command, (const char *const *)scripts->items);
}

enum build_result javascript_build(struct build_env *env, const char *node,
                                   const struct strvec *scripts)
{
    struct strvec link = {0};
    strvec_add(&link, node);
    add_our_script(&link, env, "link.cjs", scripts);
    if (!build_env_run(env, &link))
        return BUILD_GLUE_FAILED;
    add_node(&env->driver, env, node);
    add_our_script(&env->driver, env, "driver.cjs", scripts);
    for (size_t i = 0; i < scripts->count; i++) {
        const char *name = build_env_name_of(env, env->sources.items[i]);
        struct strvec *program = build_env_add_program(env, scripts->count > 1 ? name : NULL);
        add_node(program, env, node);
        strvec_take(program, text_format("--require=%s/preload.cjs", env->shared));
        STRVEC_ADD(program, "--enable-source-maps", scripts->items[i]);
    }
    return BUILD_DONE;
}

static enum build_result build(struct build_env *env)
{
    return javascript_build(env, env->tool, &env->sources);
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
    JAVASCRIPT_TRAITS,
    .interpreter = "node",
    .tool = {.name = "node",
             .package = "nodejs",
             .probe = {"-p", "'tool = ' + process.execPath"},
             .marker = "tool = ",
             .version_option = "--version"},
    .build = build,
    .add_tester = add_tester,
    .files = files,
    .self_test = "function twice(n) {\n  return 2 * n;\n}\n",
};
