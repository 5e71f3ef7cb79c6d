#include "grade/submission/files.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/escape.h"
#include "base/io.h"
#include "base/memory.h"
#include "base/text.h"
#include "grade/submission/folder.h"
#include "grade/submission/sources.h"
#include "languages/registry.h"

enum { LARGEST_FILE = 256 << 20 };

struct buffer *files_add(struct files *files, const char *name)
{
    files->items =
        must_have_room(files->items, files->count, &files->capacity, sizeof *files->items);
    files->items[files->count] = (struct file){.name = must_copy(name)};
    return &files->items[files->count++].text;
}

struct buffer *files_add_lone(struct files *files, const char *extension)
{
    char *name = text_format("submission%.*s", (int)strcspn(extension, " "), extension);
    for (char *c = name; *c; c++)
        *c = to_lower(*c);
    struct buffer *text = files_add(files, name);
    files->items[files->count - 1].is_source = true;
    free(name);
    return text;
}

/* Code may come wrapped up. Returns whether this is such a file, and so has been refused. */
static bool refuse_as_wrapped(struct refusal *refusal, const char *path)
{
    static const struct {
        const char *extensions, *advice, *destination;
    } wrappers[] = {
        {" .zip ", "it is an archive; grade the folder that this makes: unzip ", " -d "},
        {" .tar .tgz .gz ", "it is an archive; grade the folder that this makes: tar -xf ",
         " --one-top-level="},
        {" .ipynb ",
         "it is a notebook; grade the file that this makes: jupyter nbconvert --to script ", NULL}};
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < COUNT_OF(wrappers); i++) {
        if (!is_among(extension, wrappers[i].extensions))
            continue;
        char *file = text_format("%s%s", *path == '-' ? "./" : "", path);
        refuse_with(refusal, VERDICT_NG, wrappers[i].advice, "");
        put_shell_word(&refusal->reason, file);
        *strrchr(file, '.') = '\0';
        if (wrappers[i].destination) {
            put_text(&refusal->reason, wrappers[i].destination);
            put_shell_word(&refusal->reason, file);
        }
        free(file);
        return true;
    }
    return false;
}

static bool settle_unknown_language(struct refusal *refusal, const char *wanted)
{
    refuse_with(refusal, VERDICT_NG, "unknown language: ", wanted);
    for (const struct language *const *language = languages; *language; language++) {
        put_text(&refusal->reason, " .");
        put_language_key(&refusal->reason, *language);
    }
    put_text(&refusal->reason, "; or grade it as a program, with: gridjudge grade GAME -- COMMAND");
    return false;
}

static bool gather_folder(struct files *files, const char *path, struct refusal *refusal)
{
    if (!folder_gather(files, path, refusal))
        return false;
    if (sources_choose(files))
        return true;
    if (files->count == 0)
        return refuse_with(refusal, VERDICT_NG, "the folder is empty",
                           ", or holds only what is passed over, such as tests and build output");
    const char *slash = ends_with(path, "/") ? "" : "/";
    for (size_t i = 0; i < files->count && !refusal->verdict; i++) {
        char *inner = text_format("%s%s%s", path, slash, files->items[i].name);
        refuse_as_wrapped(refusal, inner);
        free(inner);
    }
    return !refusal->verdict && settle_unknown_language(refusal, "nothing in the folder ends in");
}

static bool gather_file(struct files *files, const char *path, struct refusal *refusal, mode_t mode)
{
    if (refuse_as_wrapped(refusal, path))
        return false;
    files->language = language_of(path);
    files->lone_path = path;
    struct buffer *text = files_add_lone(files, files->language ? strrchr(path, '.') : "");
    int error = file_read(path, text, LARGEST_FILE);
    if (error)
        return refuse_with(refusal, VERDICT_NG, "cannot read it: ", strerror(error));
    const char *start = buffer_text(text);
    bool runs = (mode & S_IXUSR) && (starts_with(start, "#!") || starts_with(start, "\177ELF"));
    return files->language || runs ||
           settle_unknown_language(refusal, "give an executable, or a file ending in");
}

bool files_gather(struct files *files, const char *path, struct refusal *refusal)
{
    struct stat found;
    if (stat(path, &found) != 0)
        return refuse_with(refusal, VERDICT_NG, "cannot read it: ", strerror(errno));
    if (S_ISDIR(found.st_mode))
        return gather_folder(files, path, refusal);
    if (!S_ISREG(found.st_mode)) /* reading a pipe or a device might never end */
        return refuse_with(refusal, VERDICT_NG, "cannot read it: ", "not a regular file");
    return gather_file(files, path, refusal, found.st_mode);
}

void files_free(struct files *files)
{
    for (size_t i = 0; i < files->count; i++) {
        free(files->items[i].name);
        buffer_free(&files->items[i].text);
    }
    free(files->items);
    strvec_free(&files->notes);
}
