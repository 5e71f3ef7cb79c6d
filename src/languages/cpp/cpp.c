#include "languages/cpp/glue.h"
#include "languages/language.h"

enum { FEWEST_TO_PRECOMPILE = 8 };

static const char usual[] = {
#include "languages/cpp/driver/usual.hpp.inc"
};
static const char stand_in[] = {
#include "languages/cpp/driver/stand_in.hpp.inc"
};
static const char values[] = {
#include "languages/cpp/driver/values.hpp.inc"
};
static const char binding[] = {
#include "languages/cpp/driver/binding.hpp.inc"
};
static const char support[] = {
#include "languages/cpp/driver/support.cpp.inc"
};

static const struct embedded files[] = {
    {"usual.hpp", usual},
    {"include/bits/stdc++.h", stand_in},
    {"all.hpp", "#define GRIDJUDGE_ALL_HEADERS\n#include <bits/stdc++.h>\n"},
    {"names.hpp", "using namespace std;\n"},
    {"values.hpp", values},
    {"binding.hpp", binding},
    {"support.cpp", support},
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
    bool is_ready = build_env_share(env, files, COUNT_OF(files)) && native_prepare(env) &&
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

static void put_loop(struct buffer *out, const struct starter *starter)
{
    if (starter->move_type != MOVES_ARE_TUPLES) {
        put_format(out, "    for (%s%s : %s) {\n",
                   starter->move_type == MOVES_ARE_WORDS ? "const string &" : "int ",
                   starter->fields.items[0], starter->moves);
    } else {
        put_format(out, "    for (const vector<int> &move : %s) {\n", starter->moves);
        for (size_t i = 0; i < starter->fields.count; i++)
            put_format(out, "        int %s = move[%zu];\n", starter->fields.items[i], i);
    }
    put_text(out, "        // your code here\n    }\n");
}

static void put_starter(struct buffer *out, const struct starter *starter)
{
    static const char *const move_types[] = {"string", "int", "vector<int>"};
    static const char *const types[] = {"vector<string>", "vector<bool>", "vector<int>", "string"};
    bool is_list = starter->answer_type != ANSWER_IS_TEXT;
    put_format(out, "#include <string>\n#include <vector>\nusing namespace std;\n\n%s solution(",
               types[starter->answer_type]);
    put_each(out, "int ", &starter->numbers, ", ");
    put_format(out, "const vector<%s> &%s)\n{\n", move_types[starter->move_type], starter->moves);
    if (is_list)
        put_format(out, "    %s answers;\n", types[starter->answer_type]);
    put_loop(out, starter);
    if (is_list)
        put_text(out, "    return answers;\n}\n");
    else
        put_format(out, "    return \"%s\";\n}\n", starter->first_answer);
}

const struct language cpp_language = {
    .name = "C++",
    .extensions = " .cpp .cc .cxx .hpp ",
    .tool = {.name = "c++", .package = "g++", .version_option = "--version"},
    .prepare = prepare,
    .build = build,
    .out_of_memory_signs = {"std::bad_alloc"},
    .put_starter = put_starter,
    .comment = "//",
    .self_test = "#include <cstddef>\nint twice(int n) { return 2 * n; }\n",
};
