#include "languages/c/native.h"

/* A bad index or a missing return calls driver/guard.c, so that it fails alike on every run. */
struct strvec native_command(const struct build_env *env, const struct dialect *dialect)
{
    struct strvec command = {0};
    STRVEC_ADD(&command, env->tool, "-O2", "-w", "-pipe", "-DONLINE_JUDGE",
               "-fsanitize=bounds,return", "-fno-sanitize-recover=all");
    strvec_take(&command, text_format("@%s/standard", env->shared));
    strvec_add_all(&command, dialect->flags);
    return command;
}

/* The option is kept in a file, which the compiler reads as part of each command. */
static bool choose_standard(struct build_env *env, const struct dialect *dialect)
{
    const char *const *standard = dialect->standards;
    for (; standard[1]; standard++) {
        struct strvec command = {0};
        STRVEC_ADD(&command, env->tool, *standard, "-E", "-x", dialect->name, "/dev/null");
        if (build_env_run(env, &command))
            break;
    }
    return build_env_write(env, env->shared, "standard", *standard);
}

/* As one unit, which is quicker. */
static bool compile_runtime(struct build_env *env)
{
    struct strvec command = {0}, sources = {0};
    STRVEC_ADD(&command, env->tool, "-x", "c", "-O1", "-w", "-pipe", "-fexceptions", "-c", "-o");
    strvec_take(&command, text_format("%s/runtime.o", env->shared));
    strvec_add(&command, "/dev/null");
    add_shared_paths(&sources, env, c_language.files, "driver/*.c");
    for (size_t i = 0; i < sources.count; i++)
        STRVEC_ADD(&command, "-include", sources.items[i]);
    strvec_free(&sources);
    return build_env_run(env, &command);
}

bool native_prepare(struct build_env *env, const struct dialect *dialect)
{
    return choose_standard(env, dialect) && compile_runtime(env);
}
