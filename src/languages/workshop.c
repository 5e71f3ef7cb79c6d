#include "languages/workshop.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/io.h"
#include "base/memory.h"

bool workshop_run(struct workshop *workshop, struct words *command)
{
    bool succeeded = workshop->run(workshop, command->items);
    words_free(command);
    return succeeded;
}

static bool check_file(struct workshop *workshop, const char *verb, const char *path, int error)
{
    if (!error)
        return true;
    workshop->said.length = 0;
    put_format(&workshop->said, "cannot %s %s: %s", verb, path, strerror(error));
    return false;
}

bool workshop_write(struct workshop *workshop, const char *folder, const char *name,
                    const char *text)
{
    char *path = text_format("%s/%s", folder, name);
    bool written =
        check_file(workshop, "write", path, file_write_with_folders(path, text, strlen(text)));
    free(path);
    return written;
}

bool workshop_share(struct workshop *workshop, const struct embedded *files, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!workshop_write(workshop, workshop->shared, files[i].name, files[i].text))
            return false;
    return true;
}

bool workshop_read(struct workshop *workshop, const char *path, struct buffer *text)
{
    return check_file(workshop, "read", path, file_read(path, text, SIZE_MAX / 2));
}

struct words *workshop_add_program(struct workshop *workshop, const char *name)
{
    workshop->programs = must_have_room(workshop->programs, workshop->program_count,
                                        &workshop->program_capacity, sizeof *workshop->programs);
    struct program *program = &workshop->programs[workshop->program_count++];
    *program = (struct program){.name = name ? must_copy(name) : NULL};
    return &program->command;
}

const char *workshop_name_of(const struct workshop *workshop, const char *source)
{
    return source + strlen(workshop->folder) + 1;
}

void workshop_free(struct workshop *workshop)
{
    for (size_t i = 0; i < workshop->program_count; i++) {
        free(workshop->programs[i].name);
        words_free(&workshop->programs[i].command);
        words_free(&workshop->programs[i].series);
    }
    free(workshop->programs);
    words_free(&workshop->sources);
    words_free(&workshop->folders);
    words_free(&workshop->driver);
    words_free(&workshop->zygote);
    buffer_free(&workshop->said);
}
