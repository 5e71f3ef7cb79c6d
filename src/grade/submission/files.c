#include "grade/submission/files.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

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

bool files_hold(const struct files *files, const char *name)
{
    for (size_t i = 0; i < files->count; i++) {
        const char *other = files->items[i].name;
        size_t length = LESSER(strlen(name), strlen(other));
        if (strncmp(name, other, length) == 0 && strchr("/", name[length]) &&
            strchr("/", other[length]))
            return true;
    }
    return false;
}

void files_free(struct files *files)
{
    for (size_t i = 0; i < files->count; i++) {
        free(files->items[i].name);
        buffer_free(&files->items[i].text);
    }
    free(files->items);
    strvec_free(&files->notes);
    *files = (struct files){0};
}
