#include "languages/c/glue.h"
#include "languages/language.h"

/* A whole file may have names of its own that those headers take, as `bool`, or POSIX does. */
static struct supplies choose_supplies(const struct tokens *tokens)
{
    (void)tokens;
    return (struct supplies){3, {{.headers = "headers.h"}, {0}, {.standard = "-std=c11"}}};
}

/* Compilers differ in their default standard, and newer ones refuse what older ones warn of. */
static const char *const flags[] = {"-std=gnu11",
                                    "-fgnu89-inline", /* so that a bare `inline` links */
                                    "-Wno-implicit-function-declaration",
                                    "-Wno-implicit-int",
                                    "-Wno-int-conversion",
                                    "-Wno-incompatible-pointer-types",
                                    "-Wno-return-type",
                                    "-Wno-return-mismatch",
                                    NULL};

static const struct dialect dialect = {
    .name = "c",
    .flags = flags,
    .link_flags = (const char *const[]){NULL},
    .choose_supplies = choose_supplies,
    .put_glue = put_c_glue,
};

static enum build_result build(struct build_env *env)
{
    return native_build(env, &dialect);
}

static const struct embedded starters[] = {
#include "languages/c/starters.inc"
};

const struct language c_language = {
    .name = "C",
    .extensions = " .c ",
    .tool = {.name = "cc", .package = "gcc", .version_option = "--version"},
    .prepare = native_prepare,
    .build = build,
    .starters = starters,
    .comment = "//",
    .self_test = "int twice(int n) { return 2 * n; }\n",
};
