/* The command that shows a failure again. */
#include <stdlib.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/text.h"
#include "grade/report/text.h"
#include "languages/registry.h"
#include "output/canonical.h"

enum { LONGEST_ECHO = 8 << 10 };

static void put_buffer(struct buffer *out, const struct buffer *text)
{
    put_bytes(out, text->data, text->length);
}

static void put_word(struct buffer *out, const char *lead, const char *word)
{
    put_text(out, lead);
    put_shell_word(out, word);
}

/* A candidate runs it in their own folder, where their file has the name that they gave it. */
void put_submission_words(struct buffer *out, const struct report_context *context)
{
    const struct candidate *candidate = context->candidate;
    if (candidate->language) {
        put_text(out, " --language ");
        put_language_key(out, candidate->language);
    }
    if (candidate->command) {
        put_text(out, " --");
        for (char *const *word = candidate->command; *word; word++)
            put_word(out, " ", *word);
    } else if (candidate->input) {
        put_text(out, " -");
    } else if (candidate->round && !context->is_for_candidate) {
        put_word(out, " --round ", candidate->round);
        put_word(out, " --candidate ", candidate->name);
    } else {
        const char *own_name = candidate->upload_count == 1 ? candidate->uploads->own_name : ".";
        const char *path = context->is_for_candidate ? own_name : candidate->name;
        put_word(out, *path == '-' ? " ./" : " ", path);
    }
}

static bool can_be_read_again(const char *path)
{
    struct stat found;
    return strcmp(path, "-") != 0 && !starts_with(path, "/dev/") && stat(path, &found) == 0 &&
           (S_ISREG(found.st_mode) || S_ISDIR(found.st_mode));
}

static bool cases_can_be_read_again(const struct strvec *paths)
{
    for (size_t i = 0; i < paths->count; i++)
        if (!can_be_read_again(paths->items[i]))
            return false;
    return true;
}

/* Its text stands in for the file where the reader cannot have that. */
static void put_interface_option(struct buffer *out, const struct report_context *context)
{
    const struct repeat_options *options = context->options;
    if (!context->is_for_candidate && can_be_read_again(options->interface_path)) {
        put_word(out, " --interface ", options->interface_path);
        return;
    }
    char *lines = must_copy(options->interface_text), *rest;
    put_text(out, " --interface <(printf '%s\\n'");
    for (char *line = strtok_r(lines, "\r\n", &rest); line; line = strtok_r(NULL, "\r\n", &rest))
        put_word(out, " \\\n        ", line);
    put_char(out, ')');
    free(lines);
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
    put_format(out, "gridjudge grade %s", grade_game(grade));
    put_buffer(out, &context->options->for_verdict);
    if (context->options->interface_path)
        put_interface_option(out, context);
}

static void put_end(struct buffer *out, const struct report_context *context, const char *group)
{
    put_format(out, " --group %s", group);
    put_submission_words(out, context);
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
    bool has_group =
        !context->is_for_candidate && (!is_custom || cases_can_be_read_again(options->case_paths));
    if (failure->is_own_game && !has_group)
        return;
    if (!failure->is_own_game && !failure->needs_other_games &&
        (fits_on_a_line(&failure->script) || !has_group)) {
        put_with_games(out, context, grade, &failure->script, 1);
    } else if (has_group) {
        put_heading(out, context);
        put_start(out, context, grade);
        put_buffer(out, is_custom ? &options->for_custom : &options->for_suite);
        put_end(out, context, result->group->name);
    } else if (!context->is_for_candidate) {
        put_with_games(out, context, grade, result->group->cases.items, result->group->cases.count);
    }
}
