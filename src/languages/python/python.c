#include "languages/language.h"

static const char driver[] = {
#include "languages/python/driver.py.inc"
};

static bool prepare(struct workshop *workshop)
{
    return workshop_write(workshop, workshop->shared, "gridjudge_driver.py", driver);
}

static enum build_result build(struct workshop *workshop)
{
    workshop_interpret(workshop, (const char *const[]){workshop->tool, "-s", "-B", NULL},
                       "gridjudge_driver.py");
    return BUILD_DONE;
}

static void put_moves_type(struct buffer *out, const struct starter *starter)
{
    if (starter->move_type != MOVES_ARE_TUPLES) {
        put_text(out, starter->move_type == MOVES_ARE_WORDS ? "List[str]" : "List[int]");
        return;
    }
    put_text(out, "List[Tuple[int");
    for (size_t i = 1; i < starter->fields.count; i++)
        put_text(out, ", int");
    put_text(out, "]]");
}

static void put_starter(struct buffer *out, const struct starter *starter)
{
    static const char *const types[] = {"List[str]", "List[bool]", "List[int]", "str"};
    bool is_list = starter->answer_type != ANSWER_IS_TEXT;
    put_format(out, "from typing import List%s\n\n\ndef solution(",
               starter->move_type == MOVES_ARE_TUPLES ? ", Tuple" : "");
    put_each(out, "", &starter->numbers, ": int, ");
    put_format(out, "%s: ", starter->moves);
    put_moves_type(out, starter);
    put_format(out, ") -> %s:\n", types[starter->answer_type]);
    if (is_list)
        put_format(out, "    answers: %s = []\n", types[starter->answer_type]);
    put_text(out, "    for ");
    put_joined(out, &starter->fields, ", ");
    put_format(out, " in %s:\n        pass  # your code here\n", starter->moves);
    if (is_list)
        put_text(out, "    return answers\n");
    else
        put_format(out, "    return \"%s\"\n", starter->first_answer);
}

const struct language python_language = {
    .name = "Python",
    .extensions = " .py ",
    .tool = {.name = "python3",
             .package = "python3",
             .probe = {"-I", "-c",
                       "import sys; print('tool =', sys.executable); "
                       "print('prefix =', sys.base_prefix)"},
             .marker = "tool = ",
             .version_option = "--version"},
    .environment = {"PYTHONHASHSEED=0"}, /* the same order in a set on every run */
    .out_of_memory_signs = {"\nMemoryError"},
    .lack_signs = {"ModuleNotFoundError", "NameError: name 'raw_input'",
                   "NameError: name 'xrange'"},
    .prepare = prepare,
    .build = build,
    .put_starter = put_starter,
    .comment = "#",
    .self_test = "def twice(n):\n    return 2 * n\n",
};
