#include "languages/cpp/glue.h"
#include "languages/language.h"

enum { FEWEST_TO_PRECOMPILE = 8 };

static const struct embedded files[] = {
#include "languages/cpp/driver.inc"
};

/*
 * A file with includes of its own is first taken as it is, since its names may clash with more.
 * They may also clash with a newer library's, such as `byte`, `size` and `data`.
 */
static struct supplies choose_supplies(const struct tokens *tokens)
{
    const struct supply most = {"all.hpp", .names = "names.hpp"},
                        older = {.standard = "-std=gnu++14"};
    if (tokens->headers.count == 0)
        return (struct supplies){3, {{"usual.hpp", .names = "names.hpp"}, most, {0}}};
    if (strvec_contains(&tokens->headers, "bits/stdc++.h"))
        return (struct supplies){4,
                                 {{.headers = "usual.hpp"}, {.headers = "all.hpp"}, most, older}};
    return (struct supplies){3, {{0}, most, older}};
}

static const struct dialect dialect = {
    .name = "c++",
    .flags = (const char *const[]){"-std=gnu++2a", "-D_GLIBCXX_ASSERTIONS", NULL},
    .link_flags = (const char *const[]){"-Wl,--wrap=__cxa_throw", NULL},
    .support = "support.o",
    .choose_supplies = choose_supplies,
    .put_glue = put_cpp_glue,
};

static bool compile_shared(struct build_env *env, const char *option, const char *source,
                           const char *product)
{
    struct strvec command = native_command(env, &dialect);
    STRVEC_ADD(&command, option, "-c", "-o");
    strvec_take(&command, text_format("%s/%s", env->shared, product));
    strvec_take(&command, text_format("%s/%s", env->shared, source));
    return build_env_run(env, &command);
}

static bool prepare(struct build_env *env)
{
    const char *stand_in = embedded_text(files, "stand_in.hpp");
    bool is_ready = build_env_share(env, ".", files) && native_prepare(env) &&
                    build_env_write(env, env->shared, "include/bits/stdc++.h", stand_in) &&
                    compile_shared(env, "-O0", "support.cpp", dialect.support);
    /* If this fails, say for want of room, builds are only slower. */
    if (is_ready && env->submission_count >= FEWEST_TO_PRECOMPILE)
        compile_shared(env, "-xc++-header", "usual.hpp", "usual.hpp.gch");
    return is_ready;
}

static enum build_result build(struct build_env *env)
{
    return native_build(env, &dialect);
}

static const struct embedded starters[] = {
#include "languages/cpp/starters.inc"
};

const struct language cpp_language = {
    .name = "C++",
    .extensions = " .cpp .cc .cxx .hpp ",
    .tool = {.name = "c++", .package = "g++", .version_option = "--version"},
    .prepare = prepare,
    .build = build,
    .out_of_memory_signs = {"std::bad_alloc"},
    .starters = starters,
    .comment = "//",
    .self_test = "#include <cstddef>\nint twice(int n) { return 2 * n; }\n",
};
