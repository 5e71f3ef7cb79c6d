#include "languages/language.h"

static const char init_py[] = {
#include "languages/python/driver/__init__.py.inc"
};
static const char errors_py[] = {
#include "languages/python/driver/errors.py.inc"
};
static const char facts_py[] = {
#include "languages/python/driver/facts.py.inc"
};
static const char loading_py[] = {
#include "languages/python/driver/loading.py.inc"
};
static const char main_py[] = {
#include "languages/python/driver/main.py.inc"
};
static const char plan_py[] = {
#include "languages/python/driver/plan.py.inc"
};
static const char serve_py[] = {
#include "languages/python/driver/serve.py.inc"
};
static const char streams_py[] = {
#include "languages/python/driver/streams.py.inc"
};
static const char submission_py[] = {
#include "languages/python/driver/submission.py.inc"
};
static const char values_py[] = {
#include "languages/python/driver/values.py.inc"
};
static const char zygote_py[] = {
#include "languages/python/driver/zygote.py.inc"
};

#define PACKAGE "_gridjudge"

static const struct embedded modules[] = {
    {PACKAGE "/__init__.py", init_py},
    {PACKAGE "/errors.py", errors_py},
    {PACKAGE "/facts.py", facts_py},
    {PACKAGE "/loading.py", loading_py},
    {PACKAGE "/main.py", main_py},
    {PACKAGE "/plan.py", plan_py},
    {PACKAGE "/serve.py", serve_py},
    {PACKAGE "/streams.py", streams_py},
    {PACKAGE "/submission.py", submission_py},
    {PACKAGE "/values.py", values_py},
    {PACKAGE "/zygote.py", zygote_py},
};

static bool prepare(struct build_env *env)
{
    return build_env_share(env, modules, COUNT_OF(modules));
}

static void add_command(struct strvec *command, const struct build_env *env, const char *role)
{
    static const char start[] = "import sys; sys.path.insert(0, sys.argv.pop(1))\n"
                                "from " PACKAGE ".main import main; main()";
    STRVEC_ADD(command, env->tool, "-s", "-B", "-c", start, env->shared, role, env->folder);
    strvec_add_all(command, (const char *const *)env->sources.items);
}

static enum build_result build(struct build_env *env)
{
    add_command(&env->zygote, env, "zygote");
    add_command(&env->driver, env, "driver");
    for (char *const *source = env->sources.items; *source; source++) {
        const char *name = env->sources.count > 1 ? build_env_name_of(env, *source) : NULL;
        add_command(build_env_add_program(env, name), env, *source);
    }
    return BUILD_DONE;
}

static void put_moves_type(struct buffer *out, const struct starter *starter)
{
    if (starter->move_type != MOVES_ARE_TUPLES) {
        put_text(out, starter->move_type == MOVES_ARE_WORDS ? "List[str]" : "List[int]");
        return;
    }
    put_text(out, "List[Tuple[int");
    for (size_t i = 1; i < starter->fields.count; i++)
        put_text(out, ", int");
    put_text(out, "]]");
}

static void put_starter(struct buffer *out, const struct starter *starter)
{
    static const char *const types[] = {"List[str]", "List[bool]", "List[int]", "str"};
    bool is_list = starter->answer_type != ANSWER_IS_TEXT;
    put_format(out, "from typing import List%s\n\n\ndef solution(",
               starter->move_type == MOVES_ARE_TUPLES ? ", Tuple" : "");
    put_each(out, "", &starter->numbers, ": int, ");
    put_format(out, "%s: ", starter->moves);
    put_moves_type(out, starter);
    put_format(out, ") -> %s:\n", types[starter->answer_type]);
    if (is_list)
        put_format(out, "    answers: %s = []\n", types[starter->answer_type]);
    put_text(out, "    for ");
    put_joined(out, &starter->fields, ", ");
    put_format(out, " in %s:\n        pass  # your code here\n", starter->moves);
    if (is_list)
        put_text(out, "    return answers\n");
    else
        put_format(out, "    return \"%s\"\n", starter->first_answer);
}

const struct language python_language = {
    .name = "Python",
    .extensions = " .py ",
    .tool = {.name = "python3",
             .package = "python3",
             .probe = {"-I", "-c",
                       "import sys; print('tool =', sys.executable); "
                       "print('prefix =', sys.base_prefix)"},
             .marker = "tool = ",
             .version_option = "--version"},
    .environment = {"PYTHONHASHSEED=0"}, /* the same order in a set on every run */
    .out_of_memory_signs = {"\nMemoryError"},
    .lack_signs = {"ModuleNotFoundError", "NameError: name 'raw_input'",
                   "NameError: name 'xrange'"},
    .prepare = prepare,
    .build = build,
    .put_starter = put_starter,
    .comment = "#",
    .self_test = "def twice(n):\n    return 2 * n\n",
};
