#include "grade/submission/folder.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/io.h"
#include "base/text.h"
#include "languages/registry.h"

enum { MOST_ENTRIES = 1000, MOST_BYTES = 32 << 20, LARGEST_OTHER_FILE = 1 << 20 };

struct walk {
    struct files *files;
    struct refusal *refusal;
    char root[PATH_MAX];
    size_t entries, bytes;
    bool has_noted_a_link;
};

static bool cannot_read(struct walk *walk, const char *name, int error)
{
    char *reason = text_format("cannot read %s: ", *name ? name : "it");
    refuse_with(walk->refusal, VERDICT_NG, reason, strerror(error));
    free(reason);
    return false;
}

static bool refuse_as_too_large(struct walk *walk)
{
    put_format(&walk->refusal->reason,
               "it holds more than %d files and folders, or %d MiB; pass the part that matters",
               MOST_ENTRIES, MOST_BYTES >> 20);
    return refuse_with(walk->refusal, VERDICT_NG, "", "");
}

/* Tests, build output and other people's code. */
static bool is_passed_over(const char *path, const char *name)
{
    static const char names[] = " test tests __tests__ spec testdata build dist out target obj "
                                "coverage node_modules vendor venv site-packages __pycache__ "
                                "__MACOSX CMakeFiles ";
    char *settings = text_format("%s/pyvenv.cfg", path),
         *record = text_format("%s/conda-meta", path);
    bool is_environment = access(settings, F_OK) == 0 || access(record, F_OK) == 0;
    free(settings);
    free(record);
    return is_environment || is_among(name, names) || starts_with(name, "cmake-build-");
}

static bool leads_out(struct walk *walk, const char *path, const char *name)
{
    char target[PATH_MAX];
    size_t length = strlen(walk->root);
    if (realpath(path, target) && strncmp(target, walk->root, length) == 0 &&
        (!target[length] || target[length] == '/'))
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
    if (size > LARGEST_OTHER_FILE && !language_of(name))
        return true;
    struct buffer *text = files_add(walk->files, name);
    int error = file_read(path, text, MOST_BYTES - walk->bytes);
    walk->bytes += text->length;
    return !error || (error == EFBIG ? refuse_as_too_large(walk) : cannot_read(walk, name, error));
}

static bool add_folder(struct walk *walk, const char *name);

/* A link to a folder within is left, since that folder is reached anyway. */
static bool add_entry(struct walk *walk, const char *path, const char *name, const char *last_part)
{
    struct stat found;
    if (++walk->entries > MOST_ENTRIES)
        return refuse_as_too_large(walk);
    if (lstat(path, &found) != 0)
        return cannot_read(walk, name, errno);
    if (S_ISDIR(found.st_mode))
        return is_passed_over(path, last_part) || add_folder(walk, name);
    if (S_ISLNK(found.st_mode) && (leads_out(walk, path, name) || stat(path, &found) != 0))
        return true;
    return !S_ISREG(found.st_mode) || add_file(walk, path, name, found.st_size);
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static bool add_folder(struct walk *walk, const char *name)
{
    struct dirent **entries = NULL;
    char *folder = text_format("%s/%s", walk->root, name);
    int count = scandir(folder, &entries, is_visible, alphasort);
    bool goes_on = count >= 0 || cannot_read(walk, name, errno);
    for (int i = 0; i < count; i++) {
        char *path = text_format("%s%s%s", folder, *name ? "/" : "", entries[i]->d_name);
        goes_on =
            goes_on && add_entry(walk, path, path + strlen(walk->root) + 1, entries[i]->d_name);
        free(path);
        free(entries[i]);
    }
    free(entries);
    free(folder);
    return goes_on;
}

bool folder_gather(struct files *files, const char *path, struct refusal *refusal)
{
    struct walk walk = {.files = files, .refusal = refusal};
    return realpath(path, walk.root) ? add_folder(&walk, "") : cannot_read(&walk, "", errno);
}
