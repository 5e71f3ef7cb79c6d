#include "grade/submission/folder.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/io.h"
#include "base/text.h"
#include "grade/submission/extract.h"
#include "languages/registry.h"
#include "os/paths.h"

enum { LARGEST_OTHER_FILE = 1 << 20 };
enum { LONGEST_NAME = 1024, LONGEST_PART = 240 }; /* leaving room for those of the copies */

struct walk {
    struct files *files;
    struct strvec *archives;
    struct refusal *refusal;
    char root[PATH_MAX];
    size_t entries, bytes;
    bool has_noted_a_link;
};

bool is_archive(const char *name)
{
    return has_extension(name, " .zip ");
}

struct upload upload_at(const char *path)
{
    struct stat found;
    bool is_folder = stat(path, &found) == 0 && S_ISDIR(found.st_mode);
    return (struct upload){path, path_base(path), .own_name = is_folder ? "." : path_base(path)};
}

char *path_join(struct arena *arena, const char *folder, const char *name)
{
    return arena_format(arena, "%s%s%s", folder, ends_with(folder, "/") ? "" : "/", name);
}

int list_visible(const char *folder, struct strvec *names)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0)
        return errno;
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.')
            strvec_add(names, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return 0;
}

static bool cannot_read(struct walk *walk, const char *name, int error)
{
    return not_graded(walk->refusal, "cannot read %s: %s", *name ? name : "it", strerror(error));
}

bool refuse_as_too_large(struct refusal *refusal, struct folder_limits limits)
{
    return not_graded(
        refusal, "it holds more than %zu files and folders, or %zu MiB; pass the part that matters",
        limits.entries, limits.bytes >> 20);
}

/* Test data, build output and other people's code. */
static bool is_passed_over(struct arena *arena, const char *path, const char *name)
{
    static const char names[] = " testdata build dist out target obj "
                                "coverage node_modules vendor venv site-packages __pycache__ "
                                "__MACOSX CMakeFiles ";
    return is_among(name, names) || starts_with(name, "cmake-build-") ||
           access(arena_format(arena, "%s/pyvenv.cfg", path), F_OK) == 0 ||
           access(arena_format(arena, "%s/conda-meta", path), F_OK) == 0;
}

static bool leads_out(struct walk *walk, const char *path, const char *name)
{
    char target[PATH_MAX];
    if (realpath(path, target) && path_is_within(target, walk->root))
        return false;
    if (!walk->has_noted_a_link)
        notes_take(
            &walk->files->notes,
            text_format("Links that lead out of the folder, as %s does, were not followed.", name));
    walk->has_noted_a_link = true;
    return true;
}

static bool add_file(struct walk *walk, const char *path, const char *name, off_t size)
{
    if (is_archive(name))
        strvec_add(walk->archives, path);
    if (is_archive(name) || (size > LARGEST_OTHER_FILE && !language_of(name) && !is_notebook(name)))
        return true;
    if (strlen(name) > LONGEST_NAME || strlen(path_base(name)) > LONGEST_PART)
        return cannot_read(walk, name, ENAMETOOLONG);
    if (files_hold(walk->files, name))
        return not_graded(walk->refusal, "two of its files are called %s", name);
    struct buffer *text = files_add(walk->files, name);
    int error = file_read(path, text, SUBMISSION_LIMITS.bytes - walk->bytes);
    walk->bytes += text->length;
    if (error == EFBIG)
        return refuse_as_too_large(walk->refusal, SUBMISSION_LIMITS);
    return !error || cannot_read(walk, name, error);
}

static bool add_folder(struct walk *walk, const char *name);

/* A link to a folder within is left, since that folder is reached anyway. */
static bool add_entry(struct walk *walk, const char *path, const char *name)
{
    struct stat found;
    if (++walk->entries > SUBMISSION_LIMITS.entries)
        return refuse_as_too_large(walk->refusal, SUBMISSION_LIMITS);
    if (lstat(path, &found) != 0)
        return cannot_read(walk, name, errno);
    if (S_ISDIR(found.st_mode))
        return is_passed_over(&walk->files->arena, path, path_base(name)) || add_folder(walk, name);
    if (S_ISLNK(found.st_mode) && (leads_out(walk, path, name) || stat(path, &found) != 0))
        return true;
    return !S_ISREG(found.st_mode) || add_file(walk, path, name, found.st_size);
}

static bool add_folder(struct walk *walk, const char *name)
{
    struct arena *arena = &walk->files->arena;
    struct strvec children = {0};
    const char *folder = arena_format(arena, "%s/%s", walk->root, name);
    int error = list_visible(folder, &children);
    bool goes_on = !error || cannot_read(walk, name, error);
    for (size_t i = 0; goes_on && i < children.count; i++) {
        const char *path = path_join(arena, folder, children.items[i]);
        goes_on = add_entry(walk, path, path + strlen(walk->root) + 1);
    }
    strvec_free(&children);
    return goes_on;
}

bool folder_gather(struct files *files, const struct upload *uploads, size_t count,
                   struct strvec *archives, struct refusal *refusal)
{
    struct walk walk = {.files = files, .archives = archives, .refusal = refusal};
    FOR_EACH_OF (const struct upload, each, uploads, count) {
        struct stat found;
        if (!realpath(each->path, walk.root) || stat(each->path, &found) != 0)
            return cannot_read(&walk, path_base(each->path), errno);
        if (!(S_ISDIR(found.st_mode) ? add_folder(&walk, "")
                                     : add_entry(&walk, each->path, each->own_name)))
            return false;
    }
    return true;
}
