#include "languages/build_env.h"

#include <fnmatch.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/io.h"
#include "base/memory.h"
#include "base/text.h"

bool build_env_run(struct build_env *env, struct strvec *command)
{
    bool succeeded = env->run(env, command->items);
    strvec_free(command);
    return succeeded;
}

static bool check_file(struct build_env *env, const char *verb, const char *path, int error)
{
    if (!error)
        return true;
    env->said.length = 0;
    put_format(&env->said, "cannot %s %s: %s", verb, path, strerror(error));
    return false;
}

bool build_env_write(struct build_env *env, const char *folder, const char *name, const char *text)
{
    char *path = text_format("%s/%s", folder, name);
    bool written =
        check_file(env, "write", path, file_write_with_folders(path, text, strlen(text)));
    free(path);
    return written;
}

bool build_env_share(struct build_env *env, const struct embedded *files)
{
    while (files->name && build_env_write(env, env->shared, files->name, files->text))
        files++;
    return !files->name;
}

void add_shared_paths(struct strvec *command, const struct build_env *env,
                      const struct embedded *files, const char *pattern)
{
    for (; files->name; files++)
        if (fnmatch(pattern, files->name, FNM_PATHNAME) == 0)
            strvec_take(command, text_format("%s/%s", env->shared, files->name));
}

void add_tester_script(struct strvec *command, const struct build_env *env)
{
    strvec_add(command, "/bin/sh");
    strvec_take(command, text_format("%s/tester/tester.sh", env->shared));
    STRVEC_ADD(command, env->tool, env->folder);
}

enum build_result build_env_take_result(struct build_env *env)
{
    char *said = buffer_text(&env->said);
    enum build_result result = starts_with(said, "done\n")      ? BUILD_DONE
                               : starts_with(said, "refused\n") ? BUILD_REFUSED
                               : starts_with(said, "lacks\n")   ? BUILD_LACKS
                                                                : BUILD_GLUE_FAILED;
    size_t skipped = result == BUILD_GLUE_FAILED ? 0 : strcspn(said, "\n") + 1;
    env->said.length -= skipped;
    memmove(said, said + skipped, env->said.length);
    return result;
}

const char *embedded_text(const struct embedded *files, const char *name)
{
    while (files->name && strcmp(files->name, name) != 0)
        files++;
    return files->text;
}

bool build_env_read(struct build_env *env, const char *path, struct buffer *text)
{
    return check_file(env, "read", path, file_read(path, text, SIZE_MAX / 2));
}

struct strvec *build_env_add_program(struct build_env *env, const char *name)
{
    env->programs = must_have_room(env->programs, env->program_count, &env->program_capacity,
                                   sizeof *env->programs);
    struct program *program = &env->programs[env->program_count++];
    *program = (struct program){.name = name ? must_copy(name) : NULL};
    return &program->command;
}

const char *build_env_name_of(const struct build_env *env, const char *source)
{
    return source + strlen(env->folder) + 1;
}

void build_env_free(struct build_env *env)
{
    for (size_t i = 0; i < env->program_count; i++) {
        free(env->programs[i].name);
        strvec_free(&env->programs[i].command);
        strvec_free(&env->programs[i].series);
        strvec_free(&env->programs[i].typed_series);
    }
    free(env->programs);
    strvec_free(&env->sources);
    strvec_free(&env->folders);
    strvec_free(&env->driver);
    strvec_free(&env->zygote);
    buffer_free(&env->said);
}
