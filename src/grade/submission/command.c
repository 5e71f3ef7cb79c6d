#include "grade/submission/command.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "os/paths.h"

/* pyenv, rbenv, asdf, mise and their like keep ROOT/shims, and answer `MANAGER which NAME`. */
static char *behind_shim(const struct host *host, const char *shim)
{
    char *shims = path_parent(shim), *root = path_parent(shims), *real = NULL;
    if (*root && ends_with(shims, "/shims")) {
        const char *name = path_base(root) + (*path_base(root) == '.');
        char *own = text_format("%s/bin/%s", root, name);
        char *manager = program_find(access(own, X_OK) == 0 ? own : name);
        struct buffer said = {0};
        if (manager &&
            host_run_as_user(host, (char *[]){manager, "which", (char *)path_base(shim), NULL},
                             &said)) {
            said.length = strcspn(buffer_text(&said), "\n");
            real = *buffer_text(&said) == '/' ? program_find(said.data) : NULL;
        }
        buffer_free(&said);
        free(manager);
        free(own);
    }
    free(shims);
    free(root);
    return real;
}

/* Only what is on PATH is the user's own, and so may be run outside the sandbox to ask. */
static char *behind_version_manager(struct command_needs *needs, const struct host *host,
                                    const char *program)
{
    char *on_path = program_find(path_base(program)), *real = NULL;
    bool is_users = on_path && strcmp(on_path, program) == 0;
    free(on_path);
    for (size_t i = 0; is_users && !real && languages[i]; i++) {
        char *problem = NULL;
        if (strcmp(languages[i]->tool.name, path_base(program)) == 0)
            real = tool_find(host, languages[i], &needs->installation, &problem);
        free(problem);
    }
    return is_users && !real ? behind_shim(host, program) : real;
}

/* A `bin` with no `lib` beside it is just a folder, and may hold other candidates' programs. */
static void add_installation_of(struct command_needs *needs, const char *program)
{
    char *bin = path_parent(program), *prefix = path_parent(bin);
    char *lib = text_format("%s/lib", prefix), *entry = text_format(":%s:", bin);
    if (ends_with(bin, "/bin") && access(lib, F_OK) == 0) {
        sandbox_add_installation(&needs->installation.files, prefix);
        if (!strstr(":" SYSTEM_PATH ":", entry))
            put_text(&needs->search_path, entry + 1);
    }
    free(bin);
    free(prefix);
    free(lib);
    free(entry);
}

/* Returns where the program really is, or NULL. */
static char *add_program(struct command_needs *needs, const struct host *host, const char *name)
{
    char *program = program_find(name);
    char *real = program ? behind_version_manager(needs, host, program) : NULL;
    if (real) {
        free(program);
        program = real;
    }
    char *target = program ? realpath(program, NULL) : NULL;
    if (target) {
        strvec_add(&needs->installation.files, program);
        add_installation_of(needs, program);
        add_installation_of(needs, target);
    }
    free(target);
    return program;
}

/* The line "#!INTERPRETER", or "#!/usr/bin/env [-S] NAME". */
static void add_interpreter(struct command_needs *needs, const struct host *host,
                            const char *script)
{
    char line[256] = "", *rest;
    FILE *file = fopen(script, "re");
    if (!file)
        return;
    bool is_script = fgets(line, sizeof line, file) && starts_with(line, "#!");
    (void)fclose(file);
    const char *name = is_script ? strtok_r(line + 2, " \t\n", &rest) : NULL;
    if (name && ends_with(name, "/env"))
        while ((name = strtok_r(NULL, " \t\n", &rest)) && strcmp(name, "-S") == 0)
            continue;
    if (name)
        free(add_program(needs, host, name));
}

static bool add_if_file(struct command_needs *needs, const char *path)
{
    struct stat found;
    char *whole = path_absolute(path);
    bool is_file = whole && *path && !path_is_within(whole, "/proc") &&
                   !starts_with(whole, "/dev/std") && !path_is_within(whole, "/dev/fd") &&
                   stat(whole, &found) == 0 && (S_ISREG(found.st_mode) || S_ISDIR(found.st_mode));
    if (is_file)
        strvec_add(&needs->named, whole);
    free(whole);
    return is_file;
}

/* It may be PATH, PATH:PATH, --option=PATH or a program. One with a space is not split. */
static void add_argument(struct command_needs *needs, const struct host *host, const char *word)
{
    if (add_if_file(needs, word) || strpbrk(word, " \t\n"))
        return;
    char *list = must_copy(*word == '-' && strchr(word, '=') ? strchr(word, '=') + 1 : word), *rest;
    for (char *path = strtok_r(list, ":", &rest); path; path = strtok_r(NULL, ":", &rest))
        add_if_file(needs, path);
    free(list);
    free(add_program(needs, host, word));
}

static bool is_allowed(const char *path, const struct strvec *allowed)
{
    char real[PATH_MAX], folder[PATH_MAX];
    if (!allowed || !realpath(path, real))
        return false;
    for (size_t i = 0; i < allowed->count; i++)
        if (realpath(allowed->items[i], folder) && path_is_within(real, folder))
            return true;
    return false;
}

/* A shell stops at a program that it finds and may not run, so hidden folders are left out. */
static void finish_search_path(struct buffer *search_path, const struct sandbox *sandbox)
{
    const char *users = getenv("PATH");
    char *list = must_copy(users ? users : ""), *rest;
    for (char *entry = strtok_r(list, ":", &rest); entry; entry = strtok_r(NULL, ":", &rest))
        if (sandbox->kind == NO_SANDBOX || is_allowed(entry, sandbox->allowed))
            put_format(search_path, "%s:", entry);
    put_text(search_path, SYSTEM_PATH);
    free(list);
}

/* Its words may be relative paths, so it starts in the user's current folder. */
struct site command_resolve(struct command_needs *needs, struct strvec *argv,
                            const struct host *host, char *const *words)
{
    char *program = add_program(needs, host, words[0]);
    strvec_take(argv, program ? program : must_copy(words[0]));
    add_interpreter(needs, host, argv->items[0]);
    for (char *const *word = words + 1; *word; word++) {
        strvec_add(argv, *word);
        add_argument(needs, host, *word);
    }
    for (size_t i = 0; languages[i]; i++)
        toolchain_add_system_files(&needs->installation.files, languages[i]);
    finish_search_path(&needs->search_path, &host->sandbox);
    needs->start_folder = realpath(".", NULL);
    return (struct site){.sandbox = host->sandbox,
                         .view = {.toolchain = &needs->installation.files, .named = &needs->named},
                         .work_folder = host->work_folder,
                         .start_folder = needs->start_folder,
                         .path = buffer_text(&needs->search_path),
                         .environment = (const char *const *)needs->installation.environment.items};
}

void command_needs_free(struct command_needs *needs)
{
    installation_free(&needs->installation);
    strvec_free(&needs->named);
    buffer_free(&needs->search_path);
    free(needs->start_folder);
}
