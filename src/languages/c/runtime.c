#include "languages/c/native.h"

static const struct embedded runtime[] = {
#include "languages/c/driver.inc"
};

/* As one unit, which is quicker to compile. */
static const char whole[] =
    "#include \"arguments.c\"\n#include \"catalog.c\"\n#include \"games.c\"\n"
    "#include \"guard.c\"\n#include \"replies.c\"\n#include \"serve.c\"\n";

bool native_prepare(struct build_env *env)
{
    if (!build_env_share(env, ".", runtime) || !build_env_write(env, env->shared, "whole.c", whole))
        return false;
    struct strvec command = {0};
    STRVEC_ADD(&command, env->tool, "-x", "c", "-O1", "-w", "-fexceptions", "-c", "-o");
    strvec_take(&command, text_format("%s/runtime.o", env->shared));
    strvec_take(&command, text_format("%s/whole.c", env->shared));
    return build_env_run(env, &command);
}
