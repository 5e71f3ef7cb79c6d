/* The reports for people: a screen on one submission, or a table of several. */
#include "base/text.h"
#include "base/escape.h"
#include "grade/report/reason.h"
#include "grade/report/report.h"
#include "output/canonical.h"

enum { CHECKLIST_COLUMNS = 2, LINE_WIDTH = 100, LOG_LINES = 6, LOG_BYTES = 600, DETAIL_LINES = 20 };
enum { MOST_GROUPS_NAMED = 3, CALL_LINES = 10, ENTRY_WIDTH = 20 };

static void put_verdict(struct buffer *out, const struct settings *settings, enum verdict verdict,
                        int width)
{
    const char *color = verdict == VERDICT_AC ? "32" : verdict >= VERDICT_NG ? "33" : "1;31";
    if (settings->color)
        put_format(out, "\033[%sm%-*s\033[m", color, width, verdict_name(verdict));
    else
        put_format(out, "%-*s", width, verdict_name(verdict));
}

static void put_sandbox_warning(struct buffer *out, const struct report_context *context)
{
    if (!context->has_sandbox)
        put_text(out, "Graded without a sandbox.\n");
}

static void put_headline(struct buffer *out, const struct settings *settings,
                         const struct grade *grade)
{
    put_visible(out, grade->name);
    put_text(out, ": ");
    put_verdict(out, settings, grade->verdict, 0);
    if (grade->verdict >= VERDICT_CE) {
        put_text(out, grade->verdict == VERDICT_NG ? ", not graded: " : ", ");
        put_bytes(out, grade->reason.data, grade->reason.length);
    } else {
        put_format(out, ", %zu of %zu groups (%s%s", grade->passed_count, grade->scored_count,
                   grade->shape, grade->entry ? " " : "");
        put_visible(out, grade->entry ? grade->entry : "");
        put_char(out, ')');
    }
    put_char(out, '\n');
}

/* A group with no case that suits the entry is left out. */
static void put_checklist(struct buffer *out, const struct settings *settings,
                          const struct grade *grade)
{
    const struct group_result *listed[MAX_GROUPS];
    size_t count = 0;
    for (size_t i = 0; i < grade->group_count; i++)
        if (grade->groups[i].total > 0)
            listed[count++] = &grade->groups[i];
    size_t rows = (count + CHECKLIST_COLUMNS - 1) / CHECKLIST_COLUMNS;
    for (size_t row = 0; row < rows; row++) {
        for (size_t i = row; i < count; i += rows) {
            put_text(out, "  ");
            put_verdict(out, settings, listed[i]->verdict, 5);
            put_format(out, "%-17s%6zu/%-*zu", listed[i]->group->name, listed[i]->passed,
                       i + rows < count ? 8 : 0, listed[i]->total);
        }
        put_char(out, '\n');
    }
}

static void put_log_tail(struct buffer *out, const struct buffer *log)
{
    size_t start = log->length;
    for (int lines = 0; start > 0 && log->length - start < LOG_BYTES; start--)
        if (log->data[start - 1] == '\n' && start < log->length && ++lines == LOG_LINES)
            break;
    if (start == log->length)
        return;
    put_text(out, start > 0 ? "  The end of what it printed:\n" : "  It printed:\n");
    put_visible_lines(out, log->data + start, log->length - start, 4);
}

static void put_detail_head(struct buffer *out, const struct buffer *detail)
{
    size_t end = 0;
    for (int lines = 0;
         end < detail->length && lines < DETAIL_LINES && end < (size_t)LINE_WIDTH * DETAIL_LINES;
         end++)
        lines += detail->data[end] == '\n';
    put_visible_lines(out, detail->data, end, 2);
}

static void put_submission_words(struct buffer *out, const struct grade *grade)
{
    if (!grade->command) {
        put_text(out, grade->name[0] == '-' ? " ./" : " ");
        put_shell_word(out, grade->name);
        return;
    }
    put_text(out, " --");
    for (char *const *word = grade->command; *word; word++) {
        put_char(out, ' ');
        put_shell_word(out, *word);
    }
}

static void put_repeat_command(struct buffer *out, const struct report_context *context,
                               const struct grade *grade, const struct group_result *result)
{
    const struct ruling *failure = &result->failure;
    bool stands_alone = fits_on_a_line(&failure->script) && !failure->needs_other_games;
    put_text(out, "  To repeat it:\n    ");
    if (stands_alone) {
        put_text(out, "echo '");
        put_script_line(out, &failure->script);
        put_text(out, "' |\n      ");
    }
    put_format(out, "gridjudge grade %s%s%s --group %s", grade->exam->selection.name->name,
               context->options, stands_alone ? " --cases -" : context->suite_options,
               stands_alone ? GROUP_CUSTOM : result->group->name);
    put_submission_words(out, grade);
    put_char(out, '\n');
}

static void put_explanation(struct buffer *out, const struct grade *grade,
                            const struct group_result *result)
{
    const struct difference *difference = &result->failure.difference;
    put_text(out, "  ");
    if (difference->move_number == 0) {
        put_failure_reason(out, grade, result);
        put_char(out, '\n');
        return;
    }
    if (result->failure.needs_other_games)
        put_text(out, "state kept between games: this one passes alone, but not after others\n  ");
    put_format(out, "%.*s\n  %.*s:\n", (int)difference->summary.length, difference->summary.data,
               (int)difference->cause.length, difference->cause.data);
    put_bytes(out, difference->board.data, difference->board.length);
}

static void put_calls(struct buffer *out, const struct buffer *calls)
{
    size_t start = calls->length;
    for (int lines = 0; start > 0; start--)
        if (calls->data[start - 1] == '\n' && lines++ == CALL_LINES)
            break;
    if (calls->length == 0)
        return;
    put_text(out, start > 0 ? "  The last calls:\n" : "  The calls:\n");
    put_visible_lines(out, calls->data + start, calls->length - start, 4);
}

static void put_shortest_failure(struct buffer *out, const struct report_context *context,
                                 const struct grade *grade)
{
    const struct group_result *result = grade->shortest;
    const struct ruling *ruling = &result->failure;
    put_format(out, "\nShortest failure, in %s: ", result->group->name);
    put_failing_game(out, &result->failure.script);
    put_char(out, '\n');
    put_explanation(out, grade, result);
    if (ruling->difference.kind == FOREIGN_ANSWER && !context->settings->outcome_only &&
        !context->settings->strict)
        put_text(out,
                 "  If it was written to other wording, --outcome-only compares just who won.\n");
    if (ruling->is_own_game) {
        put_text(out, ruling->found.length > 0 ? "  Its boards:\n" : "");
        put_visible_lines(out, ruling->found.data, ruling->found.length, 4);
        return;
    }
    put_calls(out, &ruling->calls);
    if (ruling->verdict != VERDICT_MLE) /* a runtime's last words are about its own insides */
        put_log_tail(out, &ruling->log);
    put_repeat_command(out, context, grade, result);
}

/* Cuts between characters, and ends the line. */
static void put_clipped_line(struct buffer *out, struct buffer *line)
{
    size_t length = line->length > LINE_WIDTH ? LINE_WIDTH - 3 : line->length;
    while (utf8_continues(buffer_text(line)[length]))
        length--;
    put_bytes(out, line->data, length);
    put_text(out, length < line->length ? "...\n" : "\n");
}

static void put_other_failures(struct buffer *out, const struct grade *grade)
{
    struct buffer line = {0};
    for (const struct group_result *result = grade->groups;
         result < grade->groups + grade->group_count; result++) {
        if (!group_failed(result) || result == grade->shortest)
            continue;
        put_text(out, line.length == 0 ? "\nAlso failing:\n" : "");
        line.length = 0;
        put_format(&line, "  %s: ", result->group->name);
        const struct buffer *summary = &result->failure.difference.summary;
        if (summary->length > 0 && !result->failure.needs_other_games)
            put_bytes(&line, summary->data, summary->length);
        else
            put_failure_reason(&line, grade, result);
        put_clipped_line(out, &line);
    }
    buffer_free(&line);
}

static void put_screen(struct buffer *out, const struct report_context *context,
                       const struct grade *grade)
{
    put_headline(out, context->settings, grade);
    if (grade->reading)
        put_format(out, "Read as: %s.\n", grade->reading);
    if (grade->was_run)
        put_checklist(out, context->settings, grade);
    else
        put_detail_head(out, &grade->detail);
    for (size_t i = 0; i < grade->notes.count; i++)
        put_format(out, "Note: %s\n", grade->notes.items[i]);
    if (grade->shortest) {
        put_shortest_failure(out, context, grade);
        put_other_failures(out, grade);
    }
}

static void put_table_heading(struct buffer *out, const struct report_context *context)
{
    put_sandbox_warning(out, context);
    put_format(out, "%-*s  verdict  score  %-*s  failing groups, and why\n",
               (int)context->name_width, "submission", ENTRY_WIDTH, "entry");
}

static void put_failing_groups(struct buffer *out, const struct grade *grade)
{
    size_t count = 0;
    for (size_t i = 0; i < grade->group_count; i++)
        if (group_failed(&grade->groups[i]) && count++ < MOST_GROUPS_NAMED)
            put_format(out, "%s%s", count > 1 ? ", " : "", grade->groups[i].group->name);
    if (count > MOST_GROUPS_NAMED)
        put_format(out, " and %zu more", count - MOST_GROUPS_NAMED);
    put_text(out, count > 0 ? " - " : "");
}

static void put_table_row(struct buffer *out, const struct report_context *context,
                          const struct grade *grade)
{
    size_t width = visible_width(grade->name);
    put_visible(out, grade->name);
    put_spaces(out, 2 + (width < context->name_width ? context->name_width - width : 0));
    put_verdict(out, context->settings, grade->verdict, 9);
    if (grade->verdict == VERDICT_NG)
        put_text(out, "    -");
    else
        put_format(out, "%4zu%%", 100 * grade->passed_count / grade->scored_count);
    const char *entry = grade->entry ? grade->entry : grade->shape ? grade->shape : "-";
    put_text(out, "  ");
    put_visible(out, entry);
    if (grade->verdict != VERDICT_AC) {
        put_spaces(out, 2 + ENTRY_WIDTH - LESSER(visible_width(entry), ENTRY_WIDTH));
        put_failing_groups(out, grade);
        put_bytes(out, grade->reason.data, grade->reason.length);
    }
    put_char(out, '\n');
}

const struct report_form text_report = {put_sandbox_warning, put_screen};
const struct report_form table_report = {put_table_heading, put_table_row};
