#include "grade/submission/files.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "os/paths.h"

struct buffer *files_add(struct files *files, const char *name)
{
    files->items =
        must_have_room(files->items, files->count, &files->capacity, sizeof *files->items);
    files->items[files->count] =
        (struct file){.name = arena_copy(&files->arena, name, strlen(name))};
    return &files->items[files->count++].text;
}

struct buffer *files_add_lone(struct files *files, const char *extension)
{
    char *name =
        arena_format(&files->arena, "submission%.*s", (int)strcspn(extension, " "), extension);
    for (char *c = name; *c; c++)
        *c = to_lower(*c);
    struct buffer *text = files_add(files, name);
    files->items[files->count - 1].is_source = true;
    return text;
}

bool files_hold(const struct files *files, const char *name)
{
    FOR_EACH (struct file, file, files)
        if (path_is_within(name, file->name) || path_is_within(file->name, name))
            return true;
    return false;
}

void files_free(struct files *files)
{
    FOR_EACH (struct file, file, files)
        buffer_free(&file->text);
    arena_free(&files->arena);
    free(files->items);
    strvec_free(&files->notes);
    *files = (struct files){0};
}
