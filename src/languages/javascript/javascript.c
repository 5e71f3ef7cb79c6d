#include "languages/javascript/javascript.h"

#include <inttypes.h>

static const char driver[] = {
#include "languages/javascript/driver.cjs.inc"
};
static const char loader[] = {
#include "languages/javascript/loader.cjs.inc"
};
static const char origin[] = {
#include "languages/javascript/origin.cjs.inc"
};
static const char source[] = {
#include "languages/javascript/source.cjs.inc"
};
static const char terminal[] = {
#include "languages/javascript/terminal.cjs.inc"
};
static const char blocking[] = {
#include "languages/javascript/blocking.cjs.inc"
};
static const char mark_modules[] = {
#include "languages/javascript/mark_modules.cjs.inc"
};

static const struct embedded our_files[] = {
    {"driver.cjs", driver},
    {"loader.cjs", loader},
    {"origin.cjs", origin},
    {"source.cjs", source},
    {"terminal.cjs", terminal},
    {"blocking.cjs", blocking},
    {"mark_modules.cjs", mark_modules},
};

bool javascript_prepare(struct build_env *env)
{
    return build_env_share(env, our_files, COUNT_OF(our_files));
}

static bool mark_module_folders(struct build_env *env, const char *node)
{
    struct strvec command = {0};
    strvec_add(&command, node);
    strvec_take(&command, text_format("%s/mark_modules.cjs", env->shared));
    for (size_t i = 0; i < env->sources.count; i++)
        strvec_add(&command, env->sources.items[i]);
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
        strvec_add(program, path);
        strvec_add(&env->driver, path);
    }
}

enum build_result javascript_build(struct build_env *env, const char *node)
{
    if (!mark_module_folders(env, node))
        return BUILD_GLUE_FAILED;
    struct strvec command = {0};
    STRVEC_ADD(&command, node, "--enable-source-maps");
    add_limits(&command, env->memory_mib);
    strvec_take(&command, text_format("--require=%s/blocking.cjs", env->shared));
    add_commands(env, (const char *const *)command.items);
    strvec_free(&command);
    return BUILD_DONE;
}

static enum build_result build(struct build_env *env)
{
    return javascript_build(env, env->tool);
}

const char *javascript_answer_type(const struct starter *starter)
{
    static const char *const types[] = {"string[]", "boolean[]", "number[]", "string"};
    return types[starter->answer_type];
}

void javascript_put_moves_type(struct buffer *out, const struct starter *starter)
{
    if (starter->move_type != MOVES_ARE_TUPLES) {
        put_text(out, starter->move_type == MOVES_ARE_WORDS ? "string[]" : "number[]");
        return;
    }
    put_text(out, "[number");
    for (size_t i = 1; i < starter->fields.count; i++)
        put_text(out, ", number");
    put_text(out, "][]");
}

void javascript_put_loop_and_return(struct buffer *out, const struct starter *starter)
{
    bool is_tuple = starter->fields.count > 1;
    put_format(out, "  for (const %s", is_tuple ? "[" : "");
    put_joined(out, &starter->fields, ", ");
    put_format(out, "%s of %s) {\n    // your code here\n  }\n", is_tuple ? "]" : "",
               starter->moves);
    if (starter->answer_type == ANSWER_IS_TEXT)
        put_format(out, "  return \"%s\";\n}\n", starter->first_answer);
    else
        put_text(out, "  return answers;\n}\n");
}

static void put_starter(struct buffer *out, const struct starter *starter)
{
    put_text(out, "/**\n");
    put_each(out, " * @param {number} ", &starter->numbers, "\n");
    put_text(out, " * @param {");
    javascript_put_moves_type(out, starter);
    put_format(out, "} %s\n * @returns {%s}\n */\nfunction solution(", starter->moves,
               javascript_answer_type(starter));
    put_each(out, "", &starter->numbers, ", ");
    put_format(out, "%s) {\n", starter->moves);
    if (starter->answer_type != ANSWER_IS_TEXT)
        put_text(out, "  const answers = [];\n");
    javascript_put_loop_and_return(out, starter);
}

const struct language javascript_language = {
    .name = "JavaScript",
    .extensions = " .js .mjs .cjs ",
    .tool = {.name = "node",
             .package = "nodejs",
             .probe = {"-p", "'tool = ' + process.execPath"},
             .marker = "tool = ",
             .version_option = "--version"},
    .out_of_memory_signs = {JAVASCRIPT_OUT_OF_MEMORY_SIGNS},
    .lack_signs = {JAVASCRIPT_LACK_SIGNS},
    .prepare = javascript_prepare,
    .build = build,
    .put_starter = put_starter,
    .comment = "//",
    .self_test = "function twice(n) {\n  return 2 * n;\n}\n",
};
