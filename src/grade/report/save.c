#include "grade/report/save.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#include "base/text.h"
#include "grade/reading/cues.h"
#include "suite/folder.h"

enum { LONGEST_NAME = 60, FEWEST_PARTS_NAMED = 2, MOST_PARTS_NAMED = 4 };

static void put_safe_name(struct buffer *out, const char *name)
{
    for (size_t i = 0; name[i] && i < LONGEST_NAME; i++) {
        bool safe = is_letter(name[i]) || is_digit(name[i]) || (i > 0 && strchr(".-", name[i]));
        put_char(out, (char)(safe ? name[i] : '_'));
    }
}

/* Where the last `count` parts of a path begin. */
static const char *path_tail(const char *path, int count)
{
    const char *start = strchr(path, '\0');
    while (start > path && start[-1] == '/')
        start--;
    while (start > path && (start[-1] != '/' || --count > 0))
        start--;
    return start + (*start == '/');
}

bool save_failures(const struct grade *grade, const struct outdir *outdir, size_t number,
                   struct fault *fault)
{
    bool saved = true;
    for (size_t i = 0; saved && i < grade->group_count; i++) {
        const struct group_result *result = &grade->groups[i];
        if (!group_failed(result))
            continue;
        struct buffer name = {0};
        if (number > 0)
            put_format(&name, "%zu-", number);
        put_safe_name(&name, grade->command ? "command" : path_tail(grade->name, 1));
        put_format(&name, "-%s", result->group->name);
        saved = case_write(&result->failure.script, outdir, buffer_text(&name), fault) &&
                case_write_file(&result->failure.found, outdir, name.data, "found", fault);
        buffer_free(&name);
    }
    return saved;
}

/* The end of its path, for people; and a hash of the whole, so that no two share a name. */
static char *feedback_name(const struct grade *grade, bool has_parts)
{
    char resolved[PATH_MAX];
    const char *path = !grade->command && realpath(grade->name, resolved) ? resolved : grade->name;
    int parts = 1;
    for (const char *c = grade->name; *c; c++)
        parts += c[0] == '/' && c[1];
    struct buffer name = {0};
    const char *tail =
        path_tail(path, GREATER(FEWEST_PARTS_NAMED, LESSER(parts, MOST_PARTS_NAMED)));
    put_safe_name(&name, grade->command
                             ? "command"
                             : tail + (strlen(tail) - LESSER(strlen(tail), LONGEST_NAME)));
    put_format(&name, "-%s-%08" PRIx32 ".txt", has_parts ? "both" : grade_game(grade),
               (uint32_t)hash_text(0, path, strlen(path)));
    return buffer_text(&name);
}

/* How much of the word at `text` is a folder of this machine's: one that leads to it, or any. */
static size_t folder_length(const char *text, const char *submission)
{
    size_t length = (size_t)(path_tail(submission, 1) - submission);
    if (length > 0 && strncmp(text, submission, length + 1) == 0)
        return length;
    text += length = starts_with(text, "file://") ? strlen("file://") : 0;
    if (text[0] != '/' || !is_letter(text[1]))
        return 0;
    size_t end = strcspn(text, " \n\"'():");
    while (text[end - 1] != '/')
        end--;
    return end > 1 ? length + end : 0;
}

/* Leaves out colours too. */
static void put_without_folders(struct buffer *out, const char *text, const char *submission)
{
    for (bool starts_word = true; *(text = skip_escapes(text)); text++) {
        text += starts_word ? folder_length(text, submission) : 0;
        put_char(out, *text);
        starts_word = strchr(" \n\"'(=[", *text) != NULL;
    }
}

bool save_feedback(struct grade *const *grades, const struct report_context *context,
                   const struct outdir *outdir, struct fault *fault)
{
    struct report_context private = *context;
    struct buffer report = {0}, text = {0};
    private.suite_options = NULL; /* they name the interviewer's files and seed */
    for (size_t i = 0; i < context->part_count; i++) {
        const char *path = grades[i]->name;
        grades[i]->name = grades[i]->command ? path : path_tail(path, 1);
        text_report.put(&report, &private, grades[i]);
        grades[i]->name = path;
    }
    put_without_folders(&text, buffer_text(&report), grades[0]->name);
    char *name = feedback_name(grades[0], context->part_count > 1);
    bool saved = outdir_write(outdir, name, &text, fault);
    free(name);
    buffer_free(&report);
    buffer_free(&text);
    return saved;
}
