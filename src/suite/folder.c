#include "suite/folder.h"

#include <dirent.h>
#include <stdlib.h>

#include "base/text.h"
#include "output/canonical.h"

bool case_write_file(const struct buffer *text, const struct outdir *outdir, const char *name,
                     const char *extension, struct fault *fault)
{
    char *file = text_format("%s.%s", name, extension);
    bool written = outdir_write(outdir, file, text, fault);
    free(file);
    return written;
}

bool case_write(const struct script *script, const struct outdir *outdir, const char *name,
                struct fault *fault)
{
    struct buffer input = {0}, answers = {0};
    put_script(&input, script);
    put_expected(&answers, script);
    bool written = case_write_file(&input, outdir, name, "in", fault) &&
                   case_write_file(&answers, outdir, name, "out", fault);
    buffer_free(&input);
    buffer_free(&answers);
    return written;
}

#define CASE_NAME "%s-%02zu" /* of its group, and its number there */

static bool is_input_of(const struct suite *suite, const char *file)
{
    bool found = false;
    for (size_t g = 0; g < suite->count; g++) {
        for (size_t i = 0; !found && i < suite->groups[g].program_count; i++) {
            char *name = text_format(CASE_NAME ".in", suite->groups[g].name, i + 1);
            found = strcmp(file, name) == 0;
            free(name);
        }
    }
    return found;
}

/* Cases left by another suite would pass for part of this one, and are not ours to delete. */
static bool holds_no_other_case(const struct suite *suite, const char *folder, struct fault *fault)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return true;
    bool clear = true;
    for (const struct dirent *entry; clear && (entry = readdir(listing));)
        if (ends_with(entry->d_name, ".in") && !is_input_of(suite, entry->d_name))
            clear =
                fault_set(fault, CODE_BAD_INPUT, NOWHERE,
                          "already holds another case, %s; name an empty folder", entry->d_name);
    closedir(listing);
    return clear;
}

bool suite_write(const struct suite *suite, const struct outdir *outdir, struct fault *fault)
{
    bool written = holds_no_other_case(suite, outdir->folder, fault);
    for (size_t g = 0; g < suite->count; g++) {
        const struct suite_group *group = &suite->groups[g];
        for (size_t i = 0; written && i < group->program_count; i++) {
            char *name = text_format(CASE_NAME, group->name, i + 1);
            written = case_write(&group->cases.items[i], outdir, name, fault);
            free(name);
        }
    }
    return written;
}
