#include "grade/report/repeat.h"

#include "grade/report/reason.h"
#include "output/canonical.h"

enum { LONGEST_ECHO = 8 << 10 };

static void put_buffer(struct buffer *out, const struct buffer *text)
{
    put_bytes(out, text->data, text->length);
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
    put_format(out, "gridjudge %s %s", context->options->command, grade_game(grade));
    put_buffer(out, &context->options->for_verdict);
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
    if (!failure->needs_other_games && (fits_on_a_line(&failure->script) || !has_group)) {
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
