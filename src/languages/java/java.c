/* Builder.java compiles a submission, Driver.java makes calls in it, and Launcher.java runs it. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "languages/language.h"

static const struct embedded files[] = {
#include "languages/java.inc"
};

#define OUTPUT "gridjudge-classes" /* within the submission's folder */

enum {
    JVM_MIB = 46, /* what is resident beside the heap */
    LEAST_HEAP_MIB = 16,
    MOST_STACK_MIB = 256,
};

/*
 * The quickest to start, with no thread that spends processor time on the side. Each version passes
 * over the options that are meant for others.
 */
static const char *const quick_start[] = {"-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseSerialGC",
                                          "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", NULL};

/* The compiler runs most of its own code too seldom to repay compiling that well. */
static const char *const for_the_compiler[] = {"-XX:CompileThresholdScaling=4",
                                               "-XX:C1MaxInlineSize=8", "-Xss16m", NULL};

static bool prepare(struct build_env *env)
{
    struct strvec command = {0};
    strvec_add(&command, env->tool);
    for (const char *const *option = quick_start; *option; option++)
        strvec_take(&command, text_format("-J%s", *option));
    for (const char *const *option = for_the_compiler; *option; option++)
        strvec_take(&command, text_format("-J%s", *option));
    STRVEC_ADD(&command, "-proc:none", "-XDstringConcat=inline", "-d", env->shared);
    add_shared_paths(&command, env, files, "*.java");
    return build_env_run(env, &command);
}

/* `java` lies beside `javac`. */
static void add_java(struct strvec *command, const struct build_env *env)
{
    int folder_length = (int)(strrchr(env->tool, '/') - env->tool);
    strvec_take(command, text_format("%.*s/java", folder_length, env->tool));
    strvec_add_all(command, quick_start);
    STRVEC_ADD(command, "-Dfile.encoding=UTF-8",
               "-Xlog:disable"); /* its warnings would go among the answers */
}

/*
 * The heap may take all that the JVM leaves, but grows past half of that only for live data,
 * never for garbage. Live data must fit in the old generation, so the young one is small.
 */
static void add_memory_options(struct strvec *command, int64_t limit_mib)
{
    int64_t heap_mib = GREATER(limit_mib - JVM_MIB - limit_mib / 64, LEAST_HEAP_MIB);
    strvec_take(command, text_format("-Xms%" PRId64 "m", heap_mib / 2));
    strvec_take(command, text_format("-Xmx%" PRId64 "m", heap_mib));
    strvec_take(command, text_format("-Xmn%" PRId64 "m", 2 + heap_mib / 32));
    strvec_take(command, text_format("-Xss%" PRId64 "m", LESSER(heap_mib / 4, MOST_STACK_MIB)));
}

/* Maven keeps what a program reads from its class path in folders called "resources". */
static char *class_path_of(const struct build_env *env)
{
    struct buffer path = {0};
    put_text(&path, env->shared);
    for (size_t i = 0; i < env->folders.count; i++)
        if (ends_with(env->folders.items[i], "/resources"))
            put_format(&path, ":%s", env->folders.items[i]);
    return buffer_text(&path);
}

/* Reflection would otherwise generate code for a method at once, which few calls repay. */
static void add_our_class(struct strvec *command, const struct build_env *env, const char *name)
{
    add_java(command, env);
    add_memory_options(command, env->memory_mib);
    if (strcmp(name, "Driver") == 0) /* for its descriptors */
        strvec_add(command, "--add-opens=java.base/java.io=ALL-UNNAMED");
    STRVEC_ADD(command, "-Dsun.reflect.inflationThreshold=2000",
               "-Djdk.reflect.useNativeAccessorOnly=true", "-ea", "-DONLINE_JUDGE=true",
               "-Djava.awt.headless=true", "-cp");
    strvec_take(command, class_path_of(env));
    strvec_take(command, text_format("gridjudge.%s", name));
    strvec_take(command, text_format("%s/" OUTPUT, env->folder));
}

/* A series has no terminal, so System.console() would be null in it. */
static bool uses_console(struct build_env *env)
{
    struct buffer code = {0};
    bool is_read = true;
    for (size_t i = 0; is_read && i < env->sources.count; i++)
        is_read = build_env_read(env, env->sources.items[i], &code);
    bool uses = !is_read || strstr(buffer_text(&code), "System.console");
    buffer_free(&code);
    return uses;
}

/* Each line has a class's key, a space, and its binary name. */
static void add_programs(struct build_env *env, char *lines, bool has_series)
{
    char *rest = NULL;
    for (char *key = strtok_r(lines, " ", &rest); key; key = strtok_r(NULL, " ", &rest)) {
        const char *name = strtok_r(NULL, "\n", &rest);
        build_env_add_program(env, key);
        struct program *program = &env->programs[env->program_count - 1];
        add_our_class(&program->command, env, "Launcher");
        strvec_add(&program->command, name);
        if (!has_series)
            continue;
        add_our_class(&program->series, env, "Series");
        STRVEC_ADD(&program->series, name, "plain");
        add_our_class(&program->typed_series, env, "Series");
        STRVEC_ADD(&program->typed_series, name, "typed");
    }
}

/* Leaves the file of its result in `said`. */
static bool run_builder(struct build_env *env)
{
    struct strvec command = {0};
    add_java(&command, env);
    strvec_add_all(&command, for_the_compiler);
    STRVEC_ADD(&command, "-cp", env->shared, "gridjudge.Builder", env->folder);
    strvec_take(&command, text_format("%s/" OUTPUT, env->folder));
    strvec_add_all(&command, (const char *const *)env->sources.items);
    if (!build_env_run(env, &command))
        return false;
    char *path = text_format("%s/" OUTPUT "/result", env->folder);
    env->said.length = 0;
    bool was_read = build_env_read(env, path, &env->said);
    free(path);
    return was_read;
}

static enum build_result build(struct build_env *env)
{
    bool has_series = !uses_console(env);
    enum build_result result = run_builder(env) ? build_env_take_result(env) : BUILD_GLUE_FAILED;
    if (result == BUILD_DONE) {
        add_our_class(&env->driver, env, "Driver");
        add_programs(env, buffer_text(&env->said), has_series);
    }
    return result;
}

const struct language java_language = {
    .name = "Java",
    .extensions = " .java ",
    .tool = {.name = "javac",
             .package = "default-jdk-headless",
             .probe = {"-J-XshowSettings:properties", "-J-XX:-UsePerfData", "-J-version"},
             .marker = "application.home = ", /* in JDK 8, java.home has no compiler */
             .suffix = "/bin/javac",
             .version_option = "-version"},
    .mounts = {"/etc/java*", "jre"},
    .input_signs = {"System.in", "System.console"},
    .crash_signs = {"Uncaught exception:"},
    .out_of_memory_signs = {"OutOfMemoryError"},
    .unknown_name_signs = {"symbol:   class ", "symbol:   variable ", "error: package "},
    .prepare = prepare,
    .build = build,
    .add_tester = add_tester_script,
    .files = files,
    .comment = "//",
    .self_test = "class Test {\n    static int twice(int n) { return 2 * n; }\n}\n",
};
