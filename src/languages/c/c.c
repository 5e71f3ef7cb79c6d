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
    WORDS_ADD(&command, workshop->tool, "-O2", "-w", "-DONLINE_JUDGE", "-o", program,
              workshop->sources.items[0], "-lm");
    bool built = workshop_run(workshop, &command);
    words_take(built ? workshop_add_program(workshop, NULL) : &command, program);
    words_free(&command);
    return built || strstr(buffer_text(&workshop->said), "undefined reference to `main'")
               ? BUILD_DONE
               : BUILD_REFUSED;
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
