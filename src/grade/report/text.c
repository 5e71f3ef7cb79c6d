#include "grade/report/text.h"

#include "games/registry.h"

enum { CHECKLIST_COLUMNS = 2, LINE_WIDTH = 100, LOG_LINES = 6, LOG_BYTES = 600, DETAIL_LINES = 20 };
enum { CALL_LINES = 10 };

static void put_title(struct buffer *out, const struct report_context *context)
{
    put_visible(out,
                context->is_for_candidate ? context->candidate->title : context->candidate->name);
}

static void put_headline(struct buffer *out, const struct report_context *context,
                         const struct grade *grade)
{
    put_text(out, grade->exam > context->exams ? "\n" : "");
    put_title(out, context);
    if (context->part_count > 1)
        put_format(out, " for %s", grade_game(grade));
    put_text(out, ": ");
    put_colored(out, context, verdict_name(grade->verdict), grade->verdict, 0);
    if (grade->verdict >= VERDICT_CE) {
        put_format(out, ", %s%s", grade->verdict == VERDICT_NG ? "not graded: " : "",
                   grade->reason.data);
    } else {
        put_format(out, ", %zu of %zu groups (%s%s", grade->passed_count, grade->scored_count,
                   grade->shape, grade->entry ? " " : "");
        put_visible(out, grade->entry ? grade->entry : "");
        put_char(out, ')');
    }
    put_char(out, '\n');
}

/* A group with no case that suits the entry is left out. */
static void put_checklist(struct buffer *out, const struct report_context *context,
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
            put_colored(out, context, verdict_name(listed[i]->verdict), listed[i]->verdict, 5);
            put_format(out, "%-17s%6zu/%-*zu", listed[i]->group->name, listed[i]->passed,
                       i + rows < count ? 8 : 0, listed[i]->total);
        }
        put_char(out, '\n');
    }
}

/* The last lines of `text`, under one heading if they are all of it and another if not. */
static void put_tail(struct buffer *out, const struct buffer *text, int most_lines,
                     size_t most_bytes, const char *whole_heading, const char *part_heading)
{
    if (text->length == 0)
        return;
    size_t start = text->length - 1;
    for (int lines = 0; start > 0 && text->length - start < most_bytes; start--)
        if (text->data[start - 1] == '\n' && ++lines == most_lines)
            break;
    put_format(out, "  %s:\n", start > 0 ? part_heading : whole_heading);
    put_visible_lines(out, text->data + start, text->length - start, 4);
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

void put_failure(struct buffer *out, const struct report_context *context,
                 const struct grade *grade, const struct group_result *result)
{
    const struct ruling *ruling = &result->failure;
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
    }
    put_tail(out, &ruling->calls, CALL_LINES, SIZE_MAX, "The calls", "The last calls");
    if (ruling->verdict != VERDICT_MLE) /* then the log holds only the runtime's own message */
        put_tail(out, &ruling->log, LOG_LINES, LOG_BYTES, "It printed",
                 "The end of what it printed");
    put_repeat_command(out, context, grade, result);
}

/* False if it has none. */
static bool put_shortest_failure(struct buffer *out, const struct report_context *context,
                                 const struct grade *grade)
{
    if (!grade->shortest)
        return false;
    put_format(out, "\nShortest failure, in %s: ", grade->shortest->group->name);
    put_failure(out, context, grade, grade->shortest);
    return true;
}

static bool fail_alike(const struct group_result *a, const struct group_result *b)
{
    const struct buffer *first = &a->failure.reason, *second = &b->failure.reason;
    return a->verdict == b->verdict && first->length == second->length && first->length > 0 &&
           memcmp(first->data, second->data, first->length) == 0;
}

/* Names the groups from `first` on that fail as it does, and marks them as told. */
static void put_groups_like(struct buffer *line, const struct grade *grade, size_t first,
                            bool is_told[MAX_GROUPS])
{
    for (size_t i = first; i < grade->group_count; i++) {
        if (i > first && (is_told[i] || !fail_alike(&grade->groups[i], &grade->groups[first])))
            continue;
        put_format(line, "%s%s", i > first ? ", " : "  ", grade->groups[i].group->name);
        is_told[i] = true;
    }
}

static void put_other_failures(struct buffer *out, const struct grade *grade)
{
    bool is_told[MAX_GROUPS] = {false}, has_heading = false;
    is_told[grade->shortest - grade->groups] = true;
    for (size_t i = 0; i < grade->group_count; i++) {
        const struct group_result *result = &grade->groups[i];
        if (!group_failed(result) || is_told[i])
            continue;
        put_text(out, has_heading ? "" : "\nAlso failing:\n");
        has_heading = true;
        size_t start = out->length;
        put_groups_like(out, grade, i, is_told);
        bool wraps = out->length - start > LINE_WIDTH / 3;
        put_text(out, wraps ? ":\n    " : ": ");
        struct buffer reason = {0};
        if (fail_alike(result, grade->shortest))
            put_text(&reason, "the same");
        else
            put_brief_reason(&reason, grade, result);
        put_clipped(out, buffer_text(&reason), LINE_WIDTH - (wraps ? 4 : out->length - start));
        put_char(out, '\n');
        buffer_free(&reason);
    }
}

static bool wants_an_interface(const struct grade *grade)
{
    return grade->verdict == VERDICT_NG && !grade->exam->interface && grade->interface.length > 0 &&
           (grade->reading || !grade->shape);
}

/* One in the statement's form is left out, and so are `note` lines, which are shown as notes. */
static void put_interface_lines(struct buffer *out, const struct grade *grade)
{
    if (!grade->reading && !wants_an_interface(grade))
        return;
    put_text(out, grade->shape ? "Interface:\n" : "Its interface, as far as it was found:\n");
    for (const char *line = grade->interface.data, *end;
         line < grade->interface.data + grade->interface.length; line = end + 1) {
        end = memchr(line, '\n', (size_t)(grade->interface.data + grade->interface.length - line));
        if (strncmp(line, "note ", strlen("note ")) != 0)
            put_visible_lines(out, line, (size_t)(end - line), 2);
    }
}

/* Shown only for a question in two parts, whose parts differ in cost. */
static void put_costs(struct buffer *out, const struct grade *grade)
{
    int64_t cpu_ms = 0, memory_kib = 0;
    int part;
    for (size_t i = 0; i < grade->group_count; i++) {
        cpu_ms = GREATER(cpu_ms, grade->groups[i].cpu_ms);
        memory_kib = GREATER(memory_kib, grade->groups[i].memory_kib);
    }
    if (registry_whole_of(grade->exam->selection.setup.game, &part))
        put_format(out, "Time and memory: %.2f s for its slowest game, and %.0f MiB at most.\n",
                   (double)cpu_ms / 1000, (double)memory_kib / 1024);
}

static void put_way_on(struct buffer *out, const struct report_context *context, const char *game)
{
    put_text(out, "To go on, correct that interface; the manual's INTERFACES has its lines:\n");
    put_format(out, "  gridjudge grade %s --print-interface", game);
    put_submission_words(out, context);
    put_format(out, " > FILE\n  gridjudge grade %s --interface FILE", game);
    put_submission_words(out, context);
    put_char(out, '\n');
}

/* The interface and the notes, less those of `earlier`, which may be NULL. */
static void put_findings(struct buffer *out, const struct report_context *context,
                         const struct grade *grade, const struct grade *earlier)
{
    if (!grade->was_run)
        put_detail_head(out, &grade->detail);
    if (!earlier || !earlier->reading || !grade->reading ||
        strcmp(earlier->reading, grade->reading) != 0)
        put_interface_lines(out, grade);
    for (size_t i = 0; i < grade->notes.count; i++)
        if (!earlier || !strvec_contains(&earlier->notes, grade->notes.items[i]))
            put_format(out, "Note: %s\n", grade->notes.items[i]);
    if (wants_an_interface(grade) && !context->is_for_candidate)
        put_way_on(out, context, grade_game(grade));
}

void put_summary(struct buffer *out, const struct report_context *context,
                 const struct grade *grade)
{
    put_headline(out, context, grade);
    if (grade->was_run) {
        put_checklist(out, context, grade);
        put_costs(out, grade);
    }
    if (put_unchecked(out, "Not checked: ", grade))
        put_text(out, ".\n");
    put_findings(out, context, grade, NULL);
}

static void put_grade(struct buffer *out, const struct report_context *context,
                      const struct grade *grade)
{
    put_summary(out, context, grade);
    if (put_shortest_failure(out, context, grade))
        put_other_failures(out, grade);
}

static void put_scorecard(struct buffer *out, const struct report_context *context)
{
    const struct scorecard *card = context->card;
    size_t id_width = 0;
    put_title(out, context);
    put_format(out, ": %zu of %zu requirements met\n", scorecard_count(card, MET), card->count);
    FOR_EACH (const struct item, item, card)
        id_width = GREATER(id_width, strlen(item->requirement.id));
    FOR_EACH (const struct item, item, card) {
        put_format(out, "  %-*s  ", (int)id_width, item->requirement.id);
        put_colored(out, context, item_status_name(item->status), item_verdict(item),
                    STATUS_WIDTH + GAP);
        put_format(out, "%s\n", item->evidence.data);
    }
}

static void put_review(struct buffer *out, const struct report_context *context)
{
    struct grade *const *grades = context->grades;
    put_scorecard(out, context);
    for (size_t i = 0; i < context->part_count; i++)
        if (grades[i]->verdict >= VERDICT_CE && (i == 0 || grades[0]->verdict < VERDICT_CE))
            put_format(out, "%s: %s\n", verdict_name(grades[i]->verdict), grades[i]->reason.data);
    for (size_t i = 0; i < context->part_count && (i == 0 || grades[i]->was_run); i++)
        put_findings(out, context, grades[i], i > 0 ? grades[0] : NULL);
    for (size_t i = 0; i < context->part_count; i++)
        if (put_shortest_failure(out, context, grades[i]))
            return;
}

static void put_interface_file(struct buffer *out, const struct report_context *context,
                               const struct grade *grade)
{
    if (context->part_count > 1)
        put_format(out, "%spart     %s\n", grade->exam > context->exams ? "\n" : "",
                   grade_game(grade));
    if (grade->verdict)
        put_format(out, "# %s: %s\n", verdict_name(grade->verdict), grade->reason.data);
    put_bytes(out, grade->interface.data, grade->interface.length);
}

const struct report_form text_report = {.begin = put_sandbox_warning, .put = put_grade};
const struct report_form scorecard_text = {.begin = put_sandbox_warning, .put_whole = put_review};
const struct report_form interface_report = {.put = put_interface_file};
