/* The reports for scripts: an object a line. */
#include <inttypes.h>

#include "base/version.h"
#include "games/registry.h"
#include "grade/report/text.h"
#include "output/canonical.h"

enum { LONGEST_USEFUL_TEXT = 8 << 10 };

/* `text` may be NULL. */
static void put_member(struct buffer *out, const char *key, const char *text)
{
    put_format(out, ",\"%s\":", key);
    put_json(out, text);
}

/* Empties `text`. */
static void put_long_member(struct buffer *out, const char *key, struct buffer *text)
{
    put_format(out, ",\"%s\":", key);
    put_json_bytes(out, text->length <= LONGEST_USEFUL_TEXT ? buffer_text(text) : NULL,
                   text->length);
    text->length = 0;
}

static void put_list_member(struct buffer *out, const char *key, const struct strvec *list)
{
    put_format(out, ",\"%s\":[", key);
    for (size_t i = 0; i < list->count; i++) {
        put_text(out, i > 0 ? "," : "");
        put_json(out, list->items[i]);
    }
    put_char(out, ']');
}

static void put_opening(struct buffer *out, const struct report_context *context, const char *game)
{
    put_text(out, "{\"submission\":");
    put_json(out, context->candidate->name);
    put_member(out, "game", game);
    put_member(out, "version", GRIDJUDGE_VERSION);
}

static void put_json_failure(struct buffer *out, const struct grade *grade,
                             const struct group_result *result)
{
    struct buffer text = {0};
    put_format(out, "{\"group\":\"%s\",\"verdict\":\"%s\"", result->group->name,
               verdict_name(result->verdict));
    put_script(&text, &result->failure.script);
    put_long_member(out, "input", &text);
    put_expected(&text, &result->failure.script);
    put_long_member(out, "expected", &text);
    put_bytes(&text, result->failure.found.data, result->failure.found.length);
    put_long_member(out, "found", &text);
    put_failure_reason(&text, grade, result);
    put_long_member(out, "reason", &text);
    put_char(out, '}');
    buffer_free(&text);
}

static void put_groups(struct buffer *out, const struct grade *grade)
{
    put_text(out, ",\"groups\":[");
    for (size_t i = 0; i < grade->group_count; i++) {
        const struct group_result *result = &grade->groups[i];
        put_format(out,
                   "%s{\"name\":\"%s\",\"verdict\":\"%s\",\"passed\":%zu,\"total\":%zu,"
                   "\"cpu_ms\":%" PRId64 ",\"memory_kib\":%" PRId64 "}",
                   i > 0 ? "," : "", result->group->name, verdict_name(result->verdict),
                   result->passed, result->total, result->cpu_ms, result->memory_kib);
    }
    put_text(out, "],\"failures\":[");
    for (size_t i = 0, written = 0; i < grade->group_count; i++) {
        if (group_failed(&grade->groups[i])) {
            put_text(out, written++ > 0 ? "," : "");
            put_json_failure(out, grade, &grade->groups[i]);
        }
    }
    put_char(out, ']');
}

static void put_object(struct buffer *out, const struct report_context *context,
                       const struct grade *grade)
{
    put_opening(out, context, grade_game(grade));
    put_member(out, "shape", grade->shape);
    put_member(out, "entry", grade->entry);
    put_member(out, "language", grade->language);
    put_member(out, "reading", grade->reading);
    put_text(out, ",\"interface\":");
    put_json_bytes(out, grade->interface.length > 0 ? grade->interface.data : NULL,
                   grade->interface.length);
    put_list_member(out, "notes", &grade->notes);
    put_list_member(out, "unchecked", &grade->unchecked);
    put_member(out, "verdict", verdict_name(grade->verdict));
    put_text(out, ",\"score\":");
    put_score(out, grade, "null");
    put_member(out, "reason", grade->reason.length > 0 ? grade->reason.data : NULL);
    uint64_t seed = context->settings->seed; /* as text too, since readers round past 2^53 */
    put_format(out, ",\"seed\":%" PRIu64 ",\"seed_text\":\"%" PRIu64 "\",\"sandbox\":%s", seed,
               seed, context->settings->has_sandbox ? "true" : "false");
    put_groups(out, grade);
    put_char(out, '}');
}

static void put_grade(struct buffer *out, const struct report_context *context,
                      const struct grade *grade)
{
    put_object(out, context, grade);
    put_char(out, '\n');
}

static void put_review(struct buffer *out, const struct report_context *context)
{
    int part;
    const struct game_name *whole = registry_whole_of(context->exams->selection.setup.game, &part);
    put_opening(out, context,
                context->part_count > 1 ? whole->name : grade_game(context->grades[0]));
    put_text(out, ",\"requirements\":[");
    FOR_EACH (const struct item, item, context->card) {
        put_format(out, "%s{\"id\":\"%s\"", item > context->card->items ? "," : "",
                   item->requirement.id);
        put_member(out, "status", item_status_name(item->status));
        put_member(out, "evidence", item->evidence.data);
        put_member(out, "asks", item->requirement.asks);
        put_char(out, '}');
    }
    for (size_t i = 0; i < context->part_count; i++) {
        put_text(out, i > 0 ? "," : "],\"grades\":[");
        put_object(out, context, context->grades[i]);
    }
    put_text(out, "]}\n");
}

const struct report_form json_report = {.put = put_grade};
const struct report_form scorecard_json = {.put_whole = put_review};
