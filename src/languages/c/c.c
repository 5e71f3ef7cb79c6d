#include "languages/c/native.h"

/* A source may define a name that headers.h, a newer standard or POSIX has too, as `bool`. */
static struct modes choose_modes(const struct tokens *tokens)
{
    (void)tokens;
    return (struct modes){4,
                          {{.headers = "headers.h"},
                           {.headers = "headers.h", .standard = "-std=gnu11"},
                           {.standard = "-std=gnu11"},
                           {.standard = "-std=c11"}}};
}

/* Newer compilers refuse what older ones warn of. */
static const char *const flags[] = {"-fgnu89-inline", /* so that a bare `inline` links */
                                    "-Wno-implicit-function-declaration",
                                    "-Wno-implicit-int",
                                    "-Wno-int-conversion",
                                    "-Wno-incompatible-pointer-types",
                                    "-Wno-return-type",
                                    "-Wno-return-mismatch",
                                    NULL};

#define HAS_C23 "__GNUC__ >= 13 || __clang_major__ >= 19"

static const struct feature features[] = {
    {"nullptr", "C23", HAS_C23},
    {"constexpr ", "C23", HAS_C23},
    {"typeof_unqual", "C23", HAS_C23},
    {"enum : ", "C23", HAS_C23},
    {"<stdbit.h>", "C23", "0"},
    {"<stdckdint.h>", "C23", "0"},
    {0},
};

static const struct dialect dialect = {
    .name = "c",
    .flags = flags,
    .standards = (const char *const[]){"-std=gnu2x", "-std=gnu11", NULL},
    .features = features,
    .most_functions = 4000,
    .choose_modes = choose_modes,
    .generate_glue = generate_c_glue,
};

static bool prepare(struct build_env *env)
{
    return native_prepare(env, &dialect);
}

static enum build_result build(struct build_env *env)
{
    return native_build(env, &dialect);
}

static const struct embedded files[] = {
#include "languages/c.inc"
};

const struct language c_language = {
    .name = "C",
    .extensions = " .c ",
    .headers = " .h .hh .hxx ",
    .tool = {.name = "cc", .package = "gcc", .version_option = "--version"},
    .crash_signs = {": error: ", ": Assertion ", "Assertion failed"},
    .input_signs = {"scanf(", "scanf_s(", "getchar(", "stdin"},
    .prepare = prepare,
    .build = build,
    .files = files,
    .comment = "//",
    .self_test = "int twice(int n) { return 2 * n; }\n",
};
