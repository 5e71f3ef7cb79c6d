/* The reports of `review` for people, scripts and spreadsheets. */
#include "base/escape.h"
#include "base/version.h"
#include "games/registry.h"
#include "grade/report/plain.h"
#include "grade/report/terminal.h"
#include "grade/report/text.h"

enum { STATUS_WIDTH = sizeof "not checked" - 1 };

/* Each requirement, and the findings of each part. */
static void put_scorecard(struct buffer *out, const struct report_context *context,
                          struct grade *const *grades)
{
    const struct scorecard *card = grades[0]->scorecard;
    size_t id_width = 0;
    put_visible(out, context->is_for_candidate ? context->candidate->title : grades[0]->name);
    size_t start = out->length;
    put_format(out, ": %zu of %zu requirements met\n", scorecard_count(card, MET), card->count);
    ITEM_FOR_EACH (item, card)
        id_width = GREATER(id_width, strlen(item->requirement.id));
    ITEM_FOR_EACH (item, card) {
        put_format(out, "  %-*s  ", (int)id_width, item->requirement.id);
        put_colored(out, context->settings, item_status_name(item->status), item_verdict(item),
                    STATUS_WIDTH + GAP);
        put_format(out, "%s\n", item->evidence.data);
    }
    for (size_t i = 0; i < context->part_count; i++) {
        const struct buffer *reason = &grades[i]->reason;
        if (grades[i]->verdict >= VERDICT_CE && (i == 0 || grades[0]->verdict < VERDICT_CE))
            put_format(out, "%s: %.*s\n", verdict_name(grades[i]->verdict), (int)reason->length,
                       reason->data);
    }
    edit_for_candidate(out, start, context);
    for (size_t i = 0; i < context->part_count && (i == 0 || grades[i]->was_run); i++)
        put_findings(out, context, grades[i], i > 0 ? grades[0] : NULL);
}

static void put_screen(struct buffer *out, const struct report_context *context,
                       struct grade *const *grades)
{
    put_scorecard(out, context, grades);
    for (size_t i = 0; i < context->part_count; i++)
        if (put_shortest_failure(out, context, grades[i]))
            return;
}

static size_t column_width(const struct item *item)
{
    return GREATER(strlen(item->requirement.id), STATUS_WIDTH) + GAP;
}

static void put_table_heading(struct buffer *out, const struct report_context *context)
{
    struct scorecard *card = scorecard_create(context->exams, context->part_count);
    put_sandbox_warning(out, context);
    put_format(out, "%-*s  ", (int)context->name_width, "submission");
    ITEM_FOR_EACH (item, card)
        put_format(out, "%-*s", (int)column_width(item), item->requirement.id);
    put_text(out, "met\n");
    scorecard_destroy(card);
}

static void put_table_row(struct buffer *out, const struct report_context *context,
                          struct grade *const *grades)
{
    const struct scorecard *card = grades[0]->scorecard;
    put_name_cell(out, context, grades[0]->name);
    ITEM_FOR_EACH (item, card)
        put_colored(out, context->settings, item_status_name(item->status), item_verdict(item),
                    column_width(item));
    put_format(out, "%zu/%zu\n", scorecard_count(card, MET), card->count);
}

static void put_json_review(struct buffer *out, const struct report_context *context,
                            struct grade *const *grades)
{
    int part;
    const struct game_name *whole = registry_whole_of(context->exams->selection.setup.game, &part);
    put_text(out, "{\"submission\":");
    put_json(out, grades[0]->name);
    put_format(out, ",\"game\":\"%s\",\"version\":\"" GRIDJUDGE_VERSION "\",\"requirements\":[",
               context->part_count > 1 ? whole->name : grade_game(grades[0]));
    ITEM_FOR_EACH (item, grades[0]->scorecard) {
        put_format(out, "%s{\"id\":\"%s\",\"status\":\"%s\",\"evidence\":",
                   item > grades[0]->scorecard->items ? "," : "", item->requirement.id,
                   item_status_name(item->status));
        put_json(out, item->evidence.data);
        put_text(out, ",\"asks\":");
        put_json(out, item->requirement.asks);
        put_char(out, '}');
    }
    put_text(out, "],\"grades\":[");
    for (size_t i = 0; i < context->part_count; i++) {
        json_report.put(out, context, grades[i]);
        out->data[out->length - 1] = i + 1 < context->part_count ? ',' : ']'; /* its newline */
    }
    put_text(out, "}\n");
}

static void put_csv_heading(struct buffer *out, const struct report_context *context)
{
    struct scorecard *card = scorecard_create(context->exams, context->part_count);
    put_text(out, "submission,met,total");
    ITEM_FOR_EACH (item, card)
        put_format(out, ",%s", item->requirement.id);
    ITEM_FOR_EACH (item, card)
        put_format(out, ",%s evidence", item->requirement.id);
    put_text(out, ",reason\n");
    scorecard_destroy(card);
}

static void put_csv_row(struct buffer *out, const struct report_context *context,
                        struct grade *const *grades)
{
    const struct scorecard *card = grades[0]->scorecard;
    put_csv(out, grades[0]->name);
    put_format(out, ",%zu,%zu", scorecard_count(card, MET), card->count);
    ITEM_FOR_EACH (item, card)
        put_format(out, ",%s", item_status_name(item->status));
    ITEM_FOR_EACH (item, card) {
        put_char(out, ',');
        put_csv(out, item->evidence.data);
    }
    put_char(out, ',');
    put_csv(out, buffer_text(&grades[grades[0]->verdict ? 0 : context->part_count - 1]->reason));
    put_char(out, '\n');
}

const struct report_form scorecard_text = {.begin = put_sandbox_warning, .put_parts = put_screen};
const struct report_form scorecard_table = {.begin = put_table_heading, .put_parts = put_table_row};
const struct report_form scorecard_json = {.put_parts = put_json_review};
const struct report_form scorecard_csv = {.begin = put_csv_heading, .put_parts = put_csv_row};
