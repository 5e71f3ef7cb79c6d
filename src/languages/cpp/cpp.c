#include "languages/c/native.h"
#include "languages/cpp/glue.h"

static const struct embedded files[] = {
#include "languages/cpp.inc"
};

/*
 * A file with includes of its own is first taken as it is, since its names may clash with more.
 * They may also clash with a newer library's, such as `byte`, `size` and `data`.
 */
static struct modes choose_modes(const struct tokens *tokens)
{
    const struct mode most = {"all.hpp", .names = "names.hpp"},
                      older = {.standard = "-std=gnu++14"};
    if (tokens->headers.count == 0)
        return (struct modes){3, {{"usual.hpp", .names = "names.hpp"}, most, {0}}};
    if (strvec_contains(&tokens->headers, "bits/stdc++.h"))
        return (struct modes){4, {{.headers = "usual.hpp"}, {.headers = "all.hpp"}, most, older}};
    return (struct modes){3, {{0}, most, older}};
}

static const struct feature features[] = {
    {"<format>", "C++20", "__cpp_lib_format"},
    {"std::format", "C++20", "__cpp_lib_format"},
    {"import std", "C++23", "0"},
    {"<print>", "C++23", "__cpp_lib_print"},
    {"std::print", "C++23", "__cpp_lib_print"},
    {"<expected>", "C++23", "__cpp_lib_expected"},
    {"<flat_map>", "C++23", "__cpp_lib_flat_map"},
    {"<flat_set>", "C++23", "__cpp_lib_flat_set"},
    {"<generator>", "C++23", "__cpp_lib_generator"},
    {"<mdspan>", "C++23", "__cpp_lib_mdspan"},
    {"(this auto", "C++23", "__cpp_explicit_this_parameter"},
    {"ranges::contains", "C++23", "__cpp_lib_ranges_contains"},
    {"ranges::fold_", "C++23", "__cpp_lib_ranges_fold"},
    {"ranges::to", "C++23", "__cpp_lib_ranges_to_container"},
    {"views::cartesian_product", "C++23", "__cpp_lib_ranges_cartesian_product"},
    {"views::chunk", "C++23", "__cpp_lib_ranges_chunk"},
    {"views::enumerate", "C++23", "__cpp_lib_ranges_enumerate"},
    {"views::stride", "C++23", "__cpp_lib_ranges_stride"},
    {"views::zip", "C++23", "__cpp_lib_ranges_zip"},
    {"<inplace_vector>", "C++26", "__cpp_lib_inplace_vector"},
    {0},
};

static const struct dialect dialect = {
    .name = "c++",
    .flags = (const char *const[]){"-D_GLIBCXX_ASSERTIONS", NULL},
    .link_flags = (const char *const[]){"-Wl,--wrap=__cxa_throw", NULL},
    .standards = (const char *const[]){"-std=gnu++2c", "-std=gnu++2b", "-std=gnu++2a", NULL},
    .features = features,
    .most_functions = 1000,
    .support = "support.o",
    .choose_modes = choose_modes,
    .generate_glue = generate_cpp_glue,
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
    const char *stand_in = embedded_text(files, "driver/stand_in.hpp");
    bool is_ready = build_env_share(env, c_language.files) && native_prepare(env, &dialect) &&
                    build_env_write(env, env->shared, "include/bits/stdc++.h", stand_in) &&
                    compile_shared(env, "-O0", "driver/support.cpp", dialect.support);
    /* If this fails, say for want of room, builds are only slower. */
    if (is_ready && env->serves_many)
        compile_shared(env, "-xc++-header", "driver/usual.hpp", "driver/usual.hpp.gch");
    return is_ready;
}

static enum build_result build(struct build_env *env)
{
    return native_build(env, &dialect);
}

const struct language cpp_language = {
    .name = "C++",
    .extensions = " .cpp .cc .cxx .hpp ",
    .tool = {.name = "c++", .package = "g++", .version_option = "--version"},
    .prepare = prepare,
    .build = build,
    .input_signs = {"cin >", "cin>", "cin,", "scanf("},
    .crash_signs = {": error: ", ": Assertion ", "Assertion failed", "terminate called"},
    .out_of_memory_signs = {"std::bad_alloc"},
    .files = files,
    .comment = "//",
    .self_test = "#include <cstddef>\nint twice(int n) { return 2 * n; }\n",
};
