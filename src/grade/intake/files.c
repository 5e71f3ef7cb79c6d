#include "grade/intake/files.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/escape.h"
#include "base/io.h"
#include "base/memory.h"
#include "base/text.h"
#include "grade/intake/folder.h"
#include "grade/intake/sources.h"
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
static bool refuse_as_wrapped(struct grade *grade, const char *path)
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
        grade_settle(grade, VERDICT_NG, wrappers[i].advice, "");
        put_shell_word(&grade->reason, file);
        *strrchr(file, '.') = '\0';
        if (wrappers[i].destination) {
            put_text(&grade->reason, wrappers[i].destination);
            put_shell_word(&grade->reason, file);
        }
        free(file);
        return true;
    }
    return false;
}

static bool settle_unknown_language(struct grade *grade, const char *wanted)
{
    grade_settle(grade, VERDICT_NG, "unknown language: ", wanted);
    for (const struct language *const *language = languages; *language; language++) {
        put_text(&grade->reason, " .");
        put_language_key(&grade->reason, *language);
    }
    put_text(&grade->reason, "; or grade it as a program, with: gridjudge grade ");
    put_format(&grade->reason, "%s -- COMMAND THAT RUNS IT", grade->exam->selection.name->name);
    return false;
}

static bool gather_folder(struct files *files, struct grade *grade)
{
    if (!folder_gather(files, grade))
        return false;
    if (sources_choose(files, grade))
        return true;
    if (files->count == 0)
        return grade_settle(grade, VERDICT_NG, "the folder is empty",
                            ", or holds only what is passed over, such as tests and build output");
    const char *slash = ends_with(grade->name, "/") ? "" : "/";
    for (size_t i = 0; i < files->count && !grade->verdict; i++) {
        char *path = text_format("%s%s%s", grade->name, slash, files->items[i].name);
        refuse_as_wrapped(grade, path);
        free(path);
    }
    return !grade->verdict && settle_unknown_language(grade, "nothing in the folder ends in");
}

static bool gather_file(struct files *files, struct grade *grade, mode_t mode)
{
    if (refuse_as_wrapped(grade, grade->name))
        return false;
    files->language = language_of(grade->name);
    files->lone_path = grade->name;
    struct buffer *text = files_add_lone(files, files->language ? strrchr(grade->name, '.') : "");
    int error = file_read(grade->name, text, LARGEST_FILE);
    if (error)
        return grade_settle(grade, VERDICT_NG, "cannot read it: ", strerror(error));
    const char *start = buffer_text(text);
    bool runs = (mode & S_IXUSR) && (starts_with(start, "#!") || starts_with(start, "\177ELF"));
    return files->language || runs ||
           settle_unknown_language(grade, "give an executable, or a file ending in");
}

bool files_gather(struct files *files, struct grade *grade)
{
    struct stat found;
    if (stat(grade->name, &found) != 0)
        return grade_settle(grade, VERDICT_NG, "cannot read it: ", strerror(errno));
    if (S_ISDIR(found.st_mode))
        return gather_folder(files, grade);
    if (!S_ISREG(found.st_mode)) /* reading a pipe or a device might never end */
        return grade_settle(grade, VERDICT_NG, "cannot read it: ", "not a regular file");
    return gather_file(files, grade, found.st_mode);
}

void files_free(struct files *files)
{
    for (size_t i = 0; i < files->count; i++) {
        free(files->items[i].name);
        buffer_free(&files->items[i].text);
    }
    free(files->items);
}
