/* The reports for spreadsheets. */
#include "grade/report/text.h"

static void put_cell(struct buffer *out, const char *text)
{
    put_char(out, ',');
    put_csv(out, text);
}

static void put_heading(struct buffer *out, const struct report_context *context)
{
    const struct exam *exam = context->exams;
    put_text(out, "submission,verdict,score,reason");
    for (size_t i = 0; i < exam->suite.count; i++)
        if (exam->is_chosen[i])
            put_cell(out, exam->suite.groups[i].name);
    put_text(out, context->part_count > 1 ? ",entry,notes,game" : ",entry,notes");
    put_text(out, ",cases_passed,cases_total,unchecked\n");
}

static void put_row(struct buffer *out, const struct report_context *context,
                    const struct grade *grade)
{
    struct buffer notes = {0}, unchecked = {0};
    put_joined(&notes, &grade->notes, " ");
    if (!context->settings->has_sandbox)
        put_format(&notes, "%s" NO_SANDBOX_NOTE, notes.length > 0 ? " " : "");
    put_unchecked(&unchecked, "", grade);

    put_csv(out, context->candidate->name);
    put_format(out, ",%s,", verdict_name(grade->verdict));
    put_score(out, grade, "");
    put_cell(out, grade->reason.data);
    size_t passed = 0, total = 0;
    for (size_t i = 0; i < grade->group_count; i++) {
        put_cell(out, verdict_name(grade->groups[i].verdict));
        passed += grade->groups[i].passed;
        total += grade->groups[i].total;
    }
    put_cell(out, grade->entry ? grade->entry : "");
    put_cell(out, buffer_text(&notes));
    if (context->part_count > 1)
        put_cell(out, grade_game(grade));
    if (grade->verdict == VERDICT_NG && !grade->was_run)
        put_text(out, ",,");
    else
        put_format(out, ",%zu,%zu", passed, total);
    put_cell(out, buffer_text(&unchecked));
    put_char(out, '\n');
    buffer_free(&unchecked);
    buffer_free(&notes);
}

static void put_card_heading(struct buffer *out, const struct report_context *context)
{
    put_text(out, "submission,met,total");
    FOR_EACH (const struct item, item, context->card)
        put_cell(out, item->requirement.id);
    FOR_EACH (const struct item, item, context->card)
        put_format(out, ",%s evidence", item->requirement.id);
    put_text(out, ",reason\n");
}

static void put_card_row(struct buffer *out, const struct report_context *context)
{
    struct grade *const *grades = context->grades;
    put_csv(out, context->candidate->name);
    put_format(out, ",%zu,%zu", scorecard_count(context->card, MET), context->card->count);
    FOR_EACH (const struct item, item, context->card)
        put_cell(out, item_status_name(item->status));
    FOR_EACH (const struct item, item, context->card)
        put_cell(out, item->evidence.data);
    put_cell(out, grades[grades[0]->verdict ? 0 : context->part_count - 1]->reason.data);
    put_char(out, '\n');
}

const struct report_form csv_report = {.begin = put_heading, .put = put_row};
const struct report_form scorecard_csv = {.begin = put_card_heading, .put_whole = put_card_row};
