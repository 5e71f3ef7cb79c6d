#include "languages/c/native.h"

static const char glue_header[] = {
#include "languages/c/driver/gridjudge.h.inc"
};
static const char inner_header[] = {
#include "languages/c/driver/runtime.h.inc"
};
static const char arguments[] = {
#include "languages/c/driver/arguments.c.inc"
};
static const char catalog[] = {
#include "languages/c/driver/catalog.c.inc"
};
static const char games[] = {
#include "languages/c/driver/games.c.inc"
};
static const char guard[] = {
#include "languages/c/driver/guard.c.inc"
};
static const char replies[] = {
#include "languages/c/driver/replies.c.inc"
};
static const char serve[] = {
#include "languages/c/driver/serve.c.inc"
};

/* As one unit, which is quicker to compile. */
static const char whole[] =
    "#include \"arguments.c\"\n#include \"catalog.c\"\n#include \"games.c\"\n"
    "#include \"guard.c\"\n#include \"replies.c\"\n#include \"serve.c\"\n";

static const struct embedded runtime[] = {
    {"gridjudge.h", glue_header}, {"runtime.h", inner_header}, {"arguments.c", arguments},
    {"catalog.c", catalog},       {"games.c", games},          {"guard.c", guard},
    {"replies.c", replies},       {"serve.c", serve},          {"whole.c", whole}};

bool native_prepare(struct build_env *env)
{
    if (!build_env_share(env, runtime, COUNT_OF(runtime)))
        return false;
    struct strvec command = {0};
    STRVEC_ADD(&command, env->tool, "-x", "c", "-O1", "-w", "-fexceptions", "-c", "-o");
    strvec_take(&command, text_format("%s/runtime.o", env->shared));
    strvec_take(&command, text_format("%s/whole.c", env->shared));
    return build_env_run(env, &command);
}
