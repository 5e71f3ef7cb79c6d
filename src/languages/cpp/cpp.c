#include <string.h>

#include "languages/language.h"

static bool prepare(struct workshop *workshop)
{
    (void)workshop;
    return true;
}

static enum build_result build(struct workshop *workshop)
{
    struct words command = {0};
    char *program = text_format("%s/program", workshop->folder);
    WORDS_ADD(&command, workshop->tool, "-std=gnu++2a", "-O2", "-w", "-DONLINE_JUDGE", "-o",
              program, workshop->sources.items[0], "-lm");
    bool built = workshop_run(workshop, &command);
    words_take(built ? workshop_add_program(workshop, NULL) : &command, program);
    words_free(&command);
    return built || strstr(buffer_text(&workshop->said), "undefined reference to `main'")
               ? BUILD_DONE
               : BUILD_REFUSED;
}

const struct language cpp_language = {
    .name = "C++",
    .extensions = " .cpp .cc .cxx ",
    .tool = {.name = "c++", .package = "g++", .version_option = "--version"},
    .prepare = prepare,
    .build = build,
    .out_of_memory_signs = {"std::bad_alloc"},
    .comment = "//",
    .self_test = "int twice(int n) { return 2 * n; }\n",
};
