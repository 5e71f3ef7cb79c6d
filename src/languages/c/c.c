#include "languages/c/glue.h"
#include "languages/language.h"

static const char headers[] = {
#include "languages/c/driver/headers.h.inc"
};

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

static bool prepare(struct build_env *env)
{
    return build_env_write(env, env->shared, "headers.h", headers) && native_prepare(env);
}

static enum build_result build(struct build_env *env)
{
    return native_build(env, &dialect);
}

static void put_header_reading(struct buffer *out, const struct starter *starter)
{
    put_text(out, "    char game[32];\n");
    put_each(out, "    int ", &starter->numbers, ";\n");
    put_text(out, "    if (scanf(\"%31s");
    for (size_t i = 0; i < starter->numbers.count; i++)
        put_text(out, " %d");
    put_text(out, "\", game");
    put_each(out, ", &", &starter->numbers, "");
    put_format(out, ") != %zu)\n        return 1;\n\n", 1 + starter->numbers.count);
}

static void put_move_reading(struct buffer *out, const struct starter *starter)
{
    if (starter->move_type == MOVES_ARE_WORDS) {
        put_text(out, "    char move[8];\n    while (scanf(\"%7s\", move) == 1) {\n");
        return;
    }
    put_text(out, "    int ");
    put_joined(out, &starter->fields, ", ");
    put_text(out, ";\n    while (scanf(\"");
    for (size_t i = 0; i < starter->fields.count; i++)
        put_text(out, i > 0 ? " %d" : "%d");
    put_char(out, '"');
    put_each(out, ", &", &starter->fields, "");
    put_format(out, ") == %zu) {\n", starter->fields.count);
}

static void put_starter(struct buffer *out, const struct starter *starter)
{
    put_text(out, "#include <stdio.h>\n\nint main(void)\n{\n");
    put_header_reading(out, starter);
    put_move_reading(out, starter);
    if (starter->answer_type == ANSWER_IS_TEXT)
        put_format(out, "        // your code here\n    }\n    puts(\"%s\");\n",
                   starter->first_answer);
    else
        put_text(out, "        // your code here: print each answer on a line\n    }\n");
    put_text(out, "    return 0;\n}\n");
}

const struct language c_language = {
    .name = "C",
    .extensions = " .c ",
    .tool = {.name = "cc", .package = "gcc", .version_option = "--version"},
    .prepare = prepare,
    .build = build,
    .put_starter = put_starter,
    .comment = "//",
    .self_test = "int twice(int n) { return 2 * n; }\n",
};
