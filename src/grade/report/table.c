/* The reports for people on several submissions: a row for each grade, or each scorecard. */
#include "grade/report/text.h"

enum { VERDICT_WIDTH = 7, SCORE_WIDTH = 5, LANGUAGE_WIDTH = 10, ENTRY_WIDTH = 16 };
enum { NARROWEST_REASON = 30, REASON_INDENT = 4 };

static void put_name_cell(struct buffer *out, const struct report_context *context,
                          const char *name)
{
    put_visible(out, name);
    put_spaces(out, GAP + context->name_width - LESSER(visible_width(name), context->name_width));
}

static size_t part_width(const struct report_context *context)
{
    size_t width = 0;
    for (size_t i = 0; context->part_count > 1 && i < context->part_count; i++)
        width = GREATER(width, strlen(context->exams[i].selection.name->name) + GAP);
    return width;
}

static size_t reason_column(const struct report_context *context, size_t name_width)
{
    return GREATER(name_width, context->name_width) + part_width(context) + VERDICT_WIDTH +
           SCORE_WIDTH + LANGUAGE_WIDTH + ENTRY_WIDTH + 5 * GAP;
}

/* Otherwise each reason gets a line of its own. */
static bool has_room_for_reasons(const struct report_context *context, size_t name_width)
{
    return !context->line_width ||
           reason_column(context, name_width) + NARROWEST_REASON <= context->line_width;
}

static void put_heading(struct buffer *out, const struct report_context *context)
{
    put_sandbox_warning(out, context);
    put_format(out, "%-*s  %-*sverdict  score  %-*s  ", (int)context->name_width, "submission",
               (int)part_width(context), context->part_count > 1 ? "game" : "", LANGUAGE_WIDTH,
               "language");
    if (has_room_for_reasons(context, 0))
        put_format(out, "%-*s  reason\n", ENTRY_WIDTH, "entry");
    else
        put_text(out, "entry\n");
}

/*
 * What was not checked comes before the reason for an NG, which may be long. Returns whether there
 * is any such thing.
 */
static bool put_reason(struct buffer *out, const struct grade *grade)
{
    if (grade->shortest) {
        put_format(out, "%s: ", grade->shortest->group->name);
        put_brief_reason(out, grade, grade->shortest);
        return put_unchecked(out, "; not checked: ", grade);
    }
    bool is_partial = put_unchecked(out, "not checked: ", grade);
    if (is_partial)
        put_format(out, "; %zu group%s passed%s", grade->passed_count, plural(grade->passed_count),
                   grade->reason.length > 0 ? "; " : "");
    put_text(out, grade->reason.data);
    return is_partial;
}

static void put_entry_and_reason(struct buffer *out, const struct report_context *context,
                                 const struct grade *grade)
{
    struct buffer entry = {0};
    put_visible(&entry, grade->entry ? grade->entry : grade->shape ? grade->shape : "-");
    size_t entry_width =
        put_clipped(out, buffer_text(&entry), context->line_width ? ENTRY_WIDTH : SIZE_MAX);
    size_t name_width = visible_width(context->candidate->name);
    buffer_free(&entry);
    struct buffer reason = {0};
    bool needs_a_line = put_reason(&reason, grade) && context->line_width;
    if (reason.length > 0) {
        bool is_beside = !needs_a_line && has_room_for_reasons(context, name_width);
        size_t column = is_beside ? reason_column(context, name_width) : REASON_INDENT;
        put_text(out, is_beside ? "" : "\n");
        put_spaces(out, is_beside ? GAP + ENTRY_WIDTH - LESSER(entry_width, ENTRY_WIDTH) : column);
        put_clipped(out, buffer_text(&reason),
                    context->line_width > column ? context->line_width - column : SIZE_MAX);
    }
    buffer_free(&reason);
}

static void put_row(struct buffer *out, const struct report_context *context,
                    const struct grade *grade)
{
    put_name_cell(out, context, context->candidate->name);
    if (context->part_count > 1)
        put_format(out, "%-*s", (int)part_width(context), grade_game(grade));
    put_colored(out, context, verdict_name(grade->verdict), grade->verdict, VERDICT_WIDTH + GAP);
    if (grade->verdict == VERDICT_NG)
        put_format(out, "%*s", SCORE_WIDTH, "-");
    else
        put_format(out, "%*zu%%", SCORE_WIDTH - 1, 100 * grade->passed_count / grade->scored_count);
    put_format(out, "  %-*s  ", LANGUAGE_WIDTH, grade->language ? grade->language : "-");
    put_entry_and_reason(out, context, grade);
    put_char(out, '\n');
}

static void put_totals(struct buffer *out, const struct totals *totals)
{
    const char *separator = "\n";
    for (enum verdict verdict = VERDICT_AC; verdict <= VERDICT_SKIP; verdict++) {
        if (totals->of[verdict] == 0)
            continue;
        put_format(out, "%s%zu %s", separator, totals->of[verdict],
                   verdict == VERDICT_SKIP ? "not finished" : verdict_name(verdict));
        separator = ", ";
    }
    put_char(out, '\n');
}

static size_t column_width(const struct item *item)
{
    return GREATER(strlen(item->requirement.id), STATUS_WIDTH) + GAP;
}

static void put_card_heading(struct buffer *out, const struct report_context *context)
{
    put_sandbox_warning(out, context);
    put_name_cell(out, context, "submission");
    FOR_EACH (const struct item, item, context->card)
        put_format(out, "%-*s", (int)column_width(item), item->requirement.id);
    put_text(out, "met\n");
}

static void put_card_row(struct buffer *out, const struct report_context *context)
{
    put_name_cell(out, context, context->candidate->name);
    FOR_EACH (const struct item, item, context->card)
        put_colored(out, context, item_status_name(item->status), item_verdict(item),
                    column_width(item));
    put_format(out, "%zu/%zu\n", scorecard_count(context->card, MET), context->card->count);
}

const struct report_form scorecard_table = {.begin = put_card_heading, .put_whole = put_card_row};
const struct report_form table_report = {.begin = put_heading, .put = put_row, .end = put_totals};
