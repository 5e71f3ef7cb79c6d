#include "grade/language.h"

#include <string.h>

#include "base/compiler.h"
#include "base/text.h"
#include "grade/java.h"

static const char python_driver[] = {
#include "grade/drivers/driver.py.inc"
};

static const char javascript_driver[] = {
#include "grade/drivers/driver.cjs.inc"
};

const struct language languages[] = {
    {
        .name = "Python",
        .extensions = " .py ",
        .tool = "python3",
        .probe =
            {"{tool}", "-I", "-c",
             "import sys; print('tool =', sys.executable); print('prefix =', sys.base_prefix)"},
        .marker = "tool = ",
        .run = {"{tool}", "-s", "-B", "{source}"},
        .driver_file = "gridjudge_driver.py",
        .driver_source = python_driver,
        .input_signs = {"input(", "stdin", "open(0"},
        .out_of_memory_sign = "\nMemoryError",
    },
    {
        .name = "JavaScript",
        .extensions = " .js .mjs .cjs ",
        .tool = "node",
        .probe = {"{tool}", "-p", "'tool = ' + process.execPath"},
        .marker = "tool = ",
        .run = {"{tool}", "--max-old-space-size={heap}", "{source}"},
        .driver_file = "gridjudge_driver.cjs",
        .driver_source = javascript_driver,
        .input_signs = {"stdin", "readFileSync", "prompt("},
        .heap_percent = 50,
        .out_of_memory_sign = "heap out of memory",
    },
    {
        .name = "C",
        .extensions = " .c ",
        .tool = "cc",
        .compile = {"{tool}", "-O2", "-w", "-o", "{folder}/program", "{source}", "-lm"},
        .trivial_source = "#include <stdio.h>\nint main(void) { return 0; }\n",
        .no_main_sign = "undefined reference to `main'",
        .run = {"{folder}/program"},
    },
    {
        .name = "C++",
        .extensions = " .cpp .cc .cxx ",
        .tool = "c++",
        .compile = {"{tool}", "-std=gnu++2a", "-O2", "-w", "-o", "{folder}/program", "{source}"},
        .trivial_source = "#include <cstdio>\nint main() { return 0; }\n",
        .no_main_sign = "undefined reference to `main'",
        .run = {"{folder}/program"},
        .out_of_memory_sign = "std::bad_alloc",
    },
    {
        .name = "Java",
        .extensions = " .java ",
        .tool = "javac",
        .probe = {"{tool}", "-J-XshowSettings:properties", "-J-XX:-UsePerfData", "-version"},
        .marker = "java.home = ",
        .suffix = "/bin/javac",
        .compile = {"{tool}", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData",
                    "-J-XX:TieredStopAtLevel=1", "-proc:none", "-nowarn", "-d", "{folder}",
                    "{source}"},
        .trivial_source = "class Trivial {}\n",
        .find_names = java_find_names,
        .run = {"{bin}/java", "-Xmx{heap}m", "-XX:+UseSerialGC", "-XX:-UsePerfData",
                "-XX:TieredStopAtLevel=1", "-cp", "{folder}", "{main}"},
        .heap_percent = 62,
        .out_of_memory_sign = "java.lang.OutOfMemoryError",
    },
    {.name = "an executable", .run = {"{source}"}},
};

size_t language_count(void)
{
    return COUNT_OF(languages);
}

const struct language *language_of(const char *path)
{
    const char *extension = strrchr(path, '.');
    const struct language *language = languages;
    while (language->tool && !(extension && is_among(extension, language->extensions)))
        language++;
    return language;
}
