/* A command given after "--": the program that it really runs, and what it may read. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "grade/submission/toolchain.h"
#include "os/paths.h"

static char *find(struct installation *needs, const char *program)
{
    return installation_keep(needs, program_find(program));
}

static char *parent_of(struct installation *needs, const char *path)
{
    return installation_keep(needs, path_parent(path));
}

/* pyenv, rbenv, asdf, mise and their like keep ROOT/shims, and answer `MANAGER which NAME`. */
static char *behind_shim(struct installation *needs, const char *shim)
{
    const char *shims = parent_of(needs, shim), *root = parent_of(needs, shims);
    if (!*root || !ends_with(shims, "/shims"))
        return NULL;
    const char *name = path_base(root) + (*path_base(root) == '.');
    const char *own = arena_format(&needs->arena, "%s/bin/%s", root, name);
    char *command[] = {find(needs, access(own, X_OK) == 0 ? own : name), "which",
                       (char *)path_base(shim), NULL};
    struct buffer said = {0};
    bool has_answered = *command && host_run_as_user(needs->host, command, &said);
    char *path = arena_take(&needs->arena, &said);
    path[strcspn(path, "\n")] = '\0';
    return has_answered && *path == '/' ? find(needs, path) : NULL;
}

/* Only what is on PATH is the user's own, and so may be run outside the sandbox to ask. */
static char *behind_version_manager(struct installation *needs, char *program)
{
    char *on_path = find(needs, path_base(program)), *real = NULL;
    if (!on_path || strcmp(on_path, program) != 0)
        return program;
    for (size_t i = 0; !real && languages[i]; i++)
        if (strcmp(languages[i]->tool.name, path_base(program)) == 0)
            real = installation_add_tool(needs, languages[i]);
    real = real ? real : behind_shim(needs, program);
    return real ? real : program;
}

static void add_to_path(struct installation *needs, const char *folder)
{
    needs->path =
        arena_format(&needs->arena, "%s%s%s", needs->path, *needs->path ? ":" : "", folder);
}

/* A `bin` with no `lib` beside it is just a folder, and may hold other candidates' programs. */
static void add_prefix_of(struct installation *needs, const char *program)
{
    const char *bin = parent_of(needs, program), *prefix = parent_of(needs, bin);
    if (!ends_with(bin, "/bin") || access(arena_format(&needs->arena, "%s/lib", prefix), F_OK) != 0)
        return;
    sandbox_add_installation(&needs->files, prefix);
    if (!strstr(":" SYSTEM_PATH ":", arena_format(&needs->arena, ":%s:", bin)))
        add_to_path(needs, bin);
}

/* Returns where the program really is, or else its name. */
static const char *add_program(struct installation *needs, const char *name)
{
    char *program = find(needs, name), target[PATH_MAX];
    if (!program)
        return name;
    program = behind_version_manager(needs, program);
    if (realpath(program, target)) {
        strvec_add(&needs->files, program);
        add_prefix_of(needs, program);
        add_prefix_of(needs, target);
    }
    return program;
}

/* The line "#!INTERPRETER", or "#!/usr/bin/env [-S] NAME". */
static void add_interpreter(struct installation *needs, const char *script)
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
        add_program(needs, name);
}

static bool add_if_file(struct installation *needs, const char *path)
{
    struct stat found;
    const char *whole = installation_keep(needs, path_absolute(path));
    bool is_file = whole && *path && !path_is_within(whole, "/proc") &&
                   !starts_with(whole, "/dev/std") && !path_is_within(whole, "/dev/fd") &&
                   stat(whole, &found) == 0 && (S_ISREG(found.st_mode) || S_ISDIR(found.st_mode));
    if (is_file)
        strvec_add(&needs->named, whole);
    return is_file;
}

/* It may be PATH, PATH:PATH, --option=PATH or a program. One with a space is not split. */
static void add_argument(struct installation *needs, const char *word)
{
    if (add_if_file(needs, word) || strpbrk(word, " \t\n"))
        return;
    const char *value = *word == '-' && strchr(word, '=') ? strchr(word, '=') + 1 : word;
    char *list = arena_copy(&needs->arena, value, strlen(value)), *rest;
    for (char *path = strtok_r(list, ":", &rest); path; path = strtok_r(NULL, ":", &rest))
        add_if_file(needs, path);
    add_program(needs, word);
}

static bool is_allowed(const char *path, const struct strvec *allowed)
{
    char real[PATH_MAX], folder[PATH_MAX];
    if (!realpath(path, real))
        return false;
    for (size_t i = 0; i < allowed->count; i++)
        if (realpath(allowed->items[i], folder) && path_is_within(real, folder))
            return true;
    return false;
}

/* A shell stops at a program that it finds and may not run, so hidden folders are left out. */
static void add_users_path(struct installation *needs)
{
    const struct sandbox *sandbox = &needs->host->sandbox;
    const char *users = getenv("PATH");
    char *list = arena_format(&needs->arena, "%s", users ? users : ""), *rest;
    for (char *entry = strtok_r(list, ":", &rest); entry; entry = strtok_r(NULL, ":", &rest))
        if (sandbox->kind == NO_SANDBOX || is_allowed(entry, sandbox->allowed))
            add_to_path(needs, entry);
}

/* Its words may be relative paths, so it starts in the user's current folder. */
struct site installation_add_command(struct installation *installation, char *const *words,
                                     struct strvec *argv)
{
    installation->path = "";
    strvec_add(argv, add_program(installation, words[0]));
    add_interpreter(installation, argv->items[0]);
    for (char *const *word = words + 1; *word; word++) {
        strvec_add(argv, *word);
        add_argument(installation, *word);
    }
    for (size_t i = 0; languages[i]; i++)
        installation_add_system_files(installation, languages[i]);
    add_users_path(installation);
    add_to_path(installation, SYSTEM_PATH);
    struct site site = installation_site(installation);
    site.view.named = &installation->named;
    site.start_folder = installation_keep(installation, realpath(".", NULL));
    return site;
}
