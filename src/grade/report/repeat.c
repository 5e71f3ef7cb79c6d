#include "grade/report/repeat.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "base/escape.h"
#include "base/memory.h"
#include "base/text.h"
#include "grade/report/reason.h"
#include "output/canonical.h"

enum { LONGEST_ECHO = 8 << 10 };

static void put_buffer(struct buffer *out, const struct buffer *text)
{
    put_bytes(out, text->data, text->length);
}

static void put_option(struct buffer *out, const char *name, const char *value)
{
    put_format(out, " --%s%s", name, value ? " " : "");
    if (value)
        put_shell_word(out, value);
}

static void put_option_with_text(struct buffer *out, const char *name, const char *text)
{
    char *lines = must_copy(text), *rest;
    put_format(out, " --%s <(printf '%%s\\n'", name);
    for (char *line = strtok_r(lines, "\r\n", &rest); line; line = strtok_r(NULL, "\r\n", &rest)) {
        put_text(out, " \\\n        ");
        put_shell_word(out, line);
    }
    put_char(out, ')');
    free(lines);
}

static bool can_be_read_again(const char *path)
{
    struct stat found;
    return strcmp(path, "-") != 0 && !starts_with(path, "/dev/") && stat(path, &found) == 0 &&
           (S_ISREG(found.st_mode) || S_ISDIR(found.st_mode));
}

void repeat_add(struct repeat_options *options, enum repeat_need need, const char *name,
                const char *value)
{
    put_option(&options->words[need], name, value);
}

void repeat_add_file(struct repeat_options *options, const char *name, const char *path,
                     const char *text)
{
    put_option_with_text(&options->file_texts, name, text);
    if (can_be_read_again(path))
        put_option(&options->files, name, path);
    else
        put_option_with_text(&options->files, name, text);
}

void repeat_add_cases(struct repeat_options *options, const char *name, const char *path)
{
    repeat_add(options, FOR_CUSTOM, name, path);
    options->custom_is_gone |= !can_be_read_again(path);
}

void repeat_options_free(struct repeat_options *options)
{
    for (size_t i = 0; i < NEED_COUNT; i++)
        buffer_free(&options->words[i]);
    buffer_free(&options->files);
    buffer_free(&options->file_texts);
}

/* As a command that writes them. False if that would be too long. */
static bool put_games(struct buffer *out, const struct script *games, size_t count)
{
    put_text(out, count > 1 ? "printf '%s\\n'" : "echo");
    for (size_t i = 0; i < count && out->length <= LONGEST_ECHO; i++) {
        put_text(out, " '");
        put_script_line(out, &games[i]);
        put_char(out, '\'');
    }
    return out->length <= LONGEST_ECHO;
}

static void put_heading(struct buffer *out, const struct report_context *context)
{
    const struct candidate *candidate = context->candidate;
    put_format(out, "  To repeat it%s:\n    ",
               candidate->input ? ", with the same code on standard input"
               : context->is_for_candidate && !candidate->command
                   ? ", in the folder that holds your code"
                   : "");
}

static void put_start(struct buffer *out, const struct report_context *context,
                      const struct grade *grade)
{
    const struct repeat_options *options = context->options;
    put_format(out, "gridjudge %s %s", options->command, grade_game(grade));
    put_buffer(out, &options->words[FOR_VERDICT]);
    put_buffer(out, context->is_for_candidate ? &options->file_texts : &options->files);
}

static void put_end(struct buffer *out, const struct report_context *context, const char *group)
{
    const struct candidate *candidate = context->candidate;
    put_format(out, " --group %s", group);
    put_buffer(out, context->is_for_candidate ? &candidate->own_words : &candidate->words);
    put_char(out, '\n');
}

static void put_with_games(struct buffer *out, const struct report_context *context,
                           const struct grade *grade, const struct script *games, size_t count)
{
    struct buffer echo = {0};
    if (put_games(&echo, games, count)) {
        put_heading(out, context);
        if (!context->candidate->input)
            put_format(out, "%s |\n      ", buffer_text(&echo));
        put_start(out, context, grade);
        if (context->candidate->input)
            put_format(out, " \\\n      --cases <(%s)", buffer_text(&echo));
        else
            put_text(out, " --cases -");
        put_end(out, context, GROUP_CUSTOM);
    }
    buffer_free(&echo);
}

/* A candidate is shown the failing game, but neither the seed nor the user's other cases. */
void put_repeat_command(struct buffer *out, const struct report_context *context,
                        const struct grade *grade, const struct group_result *result)
{
    const struct repeat_options *options = context->options;
    const struct ruling *failure = &result->failure;
    bool is_custom = strcmp(result->group->name, GROUP_CUSTOM) == 0;
    bool has_group = !context->is_for_candidate && !(is_custom && options->custom_is_gone);
    if (failure->is_own_game && !has_group)
        return;
    if (!failure->is_own_game && !failure->needs_other_games &&
        (fits_on_a_line(&failure->script) || !has_group)) {
        put_with_games(out, context, grade, &failure->script, 1);
    } else if (has_group) {
        put_heading(out, context);
        put_start(out, context, grade);
        put_buffer(out, &options->words[is_custom ? FOR_CUSTOM : FOR_SUITE]);
        put_end(out, context, result->group->name);
    } else if (!context->is_for_candidate) {
        put_with_games(out, context, grade, result->group->cases.items, result->group->cases.count);
    }
}
