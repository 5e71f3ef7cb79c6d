#include <stdlib.h>

#include "languages/language.h"

#define PACKAGE "gridjudge_driver" /* a submission may have a module called "driver" */

static const struct embedded files[] = {
#include "languages/python.inc"
};

/* Without bytecode the driver only starts slower, so a failure is ignored. */
static bool prepare(struct build_env *env)
{
    char *package = text_format("%s/" PACKAGE, env->shared);
    if (env->serves_many)
        env->run(env, (char *[]){(char *)env->tool, "-I", "-m", "compileall", "-q", package, NULL});
    free(package);
    return true;
}

static void add_command(struct strvec *command, const struct build_env *env, const char *role)
{
    static const char start[] = "import sys; sys.path.insert(0, sys.argv.pop(1))\n"
                                "from " PACKAGE ".main import main; main()";
    STRVEC_ADD(command, env->tool, "-B", "-c", start, env->shared, role, env->folder);
    for (size_t i = 0; i < env->sources.count; i++)
        strvec_add(command, env->sources.items[i]);
    strvec_add(command, "--");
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

static void add_tester(struct strvec *command, const struct build_env *env)
{
    add_command(command, env, "tester");
}

/* A submission's HOME is its scratch folder, so it must be told where `pip install --user` went. */
static const char probe[] =
    "import os, site, sys\n"
    "print('tool =', sys.executable)\n"
    "print('prefix =', sys.base_prefix)\n"
    "if sys.prefix == sys.base_prefix and os.path.isdir(site.getusersitepackages()):\n"
    "    print('packages =', site.getusersitepackages())\n"
    "    print('variable = PYTHONUSERBASE=' + site.getuserbase())\n";

const struct language python_language = {
    .name = "Python",
    .extensions = " .py ",
    .watches = true,
    .interpreter = "python",
    .tool = {.name = "python3",
             .package = "python3",
             .probe = {"-I", "-c", probe},
             .marker = "tool = ",
             .version_option = "--version"},
    .environment = {"PYTHONHASHSEED=0"}, /* the same order in a set on every run */
    .input_signs = {"input(", "raw_input(", "sys.stdin"},
    .crash_signs = {"Traceback (most recent call last):"},
    .out_of_memory_signs = {"\nMemoryError"},
    .lack_signs = {"ModuleNotFoundError", "NameError: name 'raw_input'", "NameError: name 'xrange'",
                   "VersionError: it needs"},
    .prepare = prepare,
    .build = build,
    .add_tester = add_tester,
    .files = files,
    .comment = "#",
    .self_test = "def twice(n):\n    return 2 * n\n",
};
