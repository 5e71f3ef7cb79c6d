#include "grade/intake/files.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/io.h"
#include "base/memory.h"
#include "base/text.h"
#include "languages/registry.h"

enum { LARGEST_FILE = 256 << 20 };

static struct buffer *add_file(struct files *files, char *name, bool is_source)
{
    files->items =
        must_have_room(files->items, files->count, &files->capacity, sizeof *files->items);
    files->items[files->count] = (struct file){.name = name, .is_source = is_source};
    return &files->items[files->count++].text;
}

struct buffer *files_add_lone(struct files *files, const char *extension)
{
    char *name = text_format("submission%.*s", (int)strcspn(extension, " "), extension);
    for (char *c = name; *c; c++)
        *c = to_lower(*c);
    return add_file(files, name, true);
}

static bool settle_unknown_language(struct grade *grade)
{
    grade_settle(grade, VERDICT_NG,
                 "unknown language: ", "give an executable, or a file ending in");
    for (const struct language *const *language = languages; *language; language++) {
        put_text(&grade->reason, " .");
        put_language_key(&grade->reason, *language);
    }
    put_format(&grade->reason,
               "; or grade it as a program, with: gridjudge grade %s -- COMMAND THAT RUNS IT",
               grade->exam->selection.name->name);
    return false;
}

static bool gather_file(struct files *files, struct grade *grade, mode_t mode)
{
    files->language = language_of(grade->name);
    struct buffer *text = files_add_lone(files, files->language ? strrchr(grade->name, '.') : "");
    int error = file_read(grade->name, text, LARGEST_FILE);
    if (error)
        return grade_settle(grade, VERDICT_NG, "cannot read it: ", strerror(error));
    const char *start = buffer_text(text);
    bool runs = (mode & S_IXUSR) && (starts_with(start, "#!") || starts_with(start, "\177ELF"));
    return files->language || runs || settle_unknown_language(grade);
}

bool files_gather(struct files *files, struct grade *grade)
{
    struct stat found;
    if (stat(grade->name, &found) != 0)
        return grade_settle(grade, VERDICT_NG, "cannot read it: ", strerror(errno));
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
