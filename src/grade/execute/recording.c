#include "grade/execute/recording.h"

#include <stdlib.h>

#include "base/escape.h"
#include "base/text.h"

static const struct json json_null = {JSON_NULL, .span = 1, .text = "null"};

static size_t row_width(const struct plan *plan)
{
    return 1 + plan->count - plan->move_slot;
}

static struct observation *row_of(const struct recording *recording, size_t move)
{
    return recording->rows + move * row_width(recording->plan);
}

void recording_reset(struct recording *recording, const struct plan *plan,
                     const struct playthrough *game)
{
    arena_free(&recording->arena);
    *recording = (struct recording){plan, game, .document = recording->document, .opening = ""};
    recording->start = arena_allocate(&recording->arena, plan->move_slot, sizeof *recording->start);
    recording->rows = arena_allocate(&recording->arena, GREATER(game->count, 1) * row_width(plan),
                                     sizeof *recording->rows);
}

void recording_free(struct recording *recording)
{
    json_document_free(&recording->document);
    arena_free(&recording->arena);
}

static const char *plain_text(struct recording *recording, const char *text)
{
    if (!strpbrk(text, "\033\r"))
        return text;
    struct buffer plain = {0};
    put_without_escapes(&plain, text, strlen(text));
    return arena_take(&recording->arena, &plain);
}

/* Adds to what the place `printed` holds for a move. */
static void add_printed(struct recording *recording, size_t move, const char *text)
{
    static const struct json silence = {JSON_STRING, .span = 1, .text = ""};
    struct observation *printed = row_of(recording, move);
    printed->value = printed->value ? printed->value : &silence;
    if (!text || !*text)
        return;
    struct json *value = arena_allocate(&recording->arena, 1, sizeof *value);
    printed->printed =
        printed->printed ? arena_format(&recording->arena, "%s%s", printed->printed, text) : text;
    *value = (struct json){JSON_STRING, .span = 1, .text = printed->printed};
    printed->value = value;
}

static struct observation observation_of(struct recording *recording, const struct json *seen)
{
    if (seen->kind != JSON_OBJECT)
        return (struct observation){.value = seen};
    const struct json *raised = json_member(seen, "raised"),
                      *printed = json_member(seen, "printed");
    const struct json *value = json_member(raised ? raised : seen, raised ? "text" : "returned");
    bool is_declined = json_flag(seen, "declined");
    value = strcmp(json_text(raised, "kind"), "absent") == 0 ? NULL : value;
    return (struct observation){value                   ? value
                                : raised || is_declined ? &json_null
                                                        : seen,
                                raised, printed ? plain_text(recording, printed->text) : NULL,
                                is_declined};
}

struct step_reader {
    struct recording *recording;
    const struct json *next, *end;
    struct observation last_raise;
};

static void take_step(void *context, size_t slot, const struct occasion *at)
{
    struct step_reader *reader = context;
    struct recording *recording = reader->recording;
    const struct plan *plan = recording->plan;
    if (reader->next >= reader->end)
        return;
    const struct json *seen = reader->next;
    reader->next += seen->span;
    struct observation observation = observation_of(recording, seen);
    if (reader->last_raise.raised && observation.value == seen && json_flag(seen, "again"))
        observation = reader->last_raise;
    else if (observation.raised)
        reader->last_raise = (struct observation){observation.value, .raised = observation.raised};
    if (slot < plan->move_slot) {
        recording->start[slot] = observation;
        return;
    }
    bool is_move = plan->slots[slot].timing <= AT_DIRECTED_MOVE;
    row_of(recording, at->move)[is_move ? 1 : 1 + slot - plan->move_slot] = observation;
    if (is_move || (plan->slots[slot].line && plan->slots[slot].line->keyword == LINE_THEN))
        add_printed(recording, at->move, observation.printed);
}

bool recording_take_reply(struct recording *recording, const char *line, size_t length)
{
    const struct json *steps = json_parse(&recording->document, line, length);
    if (!json_is(steps, JSON_ARRAY))
        return false;
    struct step_reader reader = {recording, steps + 1, steps + steps->span, {0}};
    plan_visit_steps(recording->plan, recording->game, take_step, &reader);
    return true;
}

void recording_take_output(struct recording *recording, size_t move, const char *text,
                           size_t length)
{
    struct observation *row = row_of(recording, move);
    add_printed(recording, move,
                plain_text(recording, arena_copy(&recording->arena, text, length)));
    row[1] = (struct observation){&json_null, .printed = row->printed};
}

void recording_take_value(struct recording *recording, size_t move, const struct json *value)
{
    row_of(recording, move)[1].value = value;
}

/* There may be a share for each attempt, or only for each move that was played. */
static size_t next_sharer(const struct playthrough *game, size_t move, size_t shares)
{
    while (shares < game->count && move < game->count && !event_is_played(&game->events[move]))
        move++;
    return move;
}

static const char *next_line(const char *text)
{
    text += strcspn(text, "\n");
    return text + strspn(text, "\n");
}

/* Each move gets as many lines, and the last one any that are left over. */
static void share_out_lines(struct recording *recording, const char *text)
{
    const struct playthrough *game = recording->game;
    size_t count = 0;
    for (const char *line = text += strspn(text, "\n"); *line; line = next_line(line))
        count++;
    for (size_t move = 0; *text && (move = next_sharer(game, move, count)) < game->count; move++) {
        const char *end = move + 1 == game->count ? text + strlen(text) : text;
        for (size_t i = 0; i < GREATER(count / game->count, 1); i++)
            end = next_line(end);
        recording_take_output(recording, move, text, (size_t)(end - text));
        text = end;
    }
}

static void share_out_items(struct recording *recording, const struct json *list)
{
    size_t move = 0;
    JSON_FOR_EACH (item, list) {
        if ((move = next_sharer(recording->game, move, list->count)) >= recording->game->count)
            break;
        add_printed(recording, move, NULL);
        row_of(recording, move++)[1].value = item;
    }
}

void recording_share_out(struct recording *recording)
{
    const struct directive *each = interface_find(recording->plan->interface, LINE_EACH);
    struct observation *last =
        each ? row_of(recording, GREATER(recording->game->count, 1) - 1) : NULL;
    if (!each || !last[1].value || last[1].raised)
        return;
    struct observation printed = last[0], reply = last[1];
    last[0] = last[1] = (struct observation){0};
    if (each->value->kind == EXPR_PRINTED)
        share_out_lines(recording, printed.value->text);
    else if (reply.value->kind == JSON_ARRAY)
        share_out_items(recording, reply.value);
}

const struct observation *recording_slot(const struct recording *recording, size_t move,
                                         size_t slot)
{
    size_t first = recording->plan->move_slot;
    return slot < first ? &recording->start[slot] : &row_of(recording, move)[1 + slot - first];
}

const struct observation *recording_reply(const struct recording *recording, size_t move)
{
    return &row_of(recording, move)[1];
}

const struct observation *recording_printed(const struct recording *recording, size_t move)
{
    return row_of(recording, move);
}

/* Follows the fields and items of `place` into a reply. What is not there is null. */
static const struct json *look_into(const struct json *value, const struct expr *place,
                                    const struct occasion *at)
{
    if (!place->subject)
        return value;
    const struct json *parent = look_into(value, place->subject, at), *found = NULL;
    struct buffer key = {0};
    if (place->kind == EXPR_GET)
        put_text(&key, place->text);
    else
        put_data_as_text(&key, place->items, at);
    if (parent->kind == JSON_ARRAY && is_digit(*buffer_text(&key))) {
        long index = strtol(key.data, NULL, 10);
        JSON_FOR_EACH (item, parent)
            found = index-- == 0 ? item : found;
    } else {
        found = json_member(json_member(parent, "fields"), buffer_text(&key));
    }
    buffer_free(&key);
    return found ? found : &json_null;
}

const char *recording_last_output(const struct recording *recording)
{
    return recording->output_count > 0 ? recording->outputs[recording->output_count - 1] : "";
}

struct observation recording_place(const struct recording *recording, size_t move,
                                   const struct expr *place)
{
    for (const struct binding *binding = recording->plan->bindings; binding;
         binding = binding->next)
        if (binding->place == place)
            return *recording_slot(recording, move, binding->slot);
    if (expr_root(place)->kind == EXPR_PRINTED)
        return *recording_printed(recording, move);
    struct observation reply = *recording_reply(recording, move);
    struct occasion at = {recording->plan->interface, recording->game, move};
    reply.printed = NULL;
    reply.value = reply.value ? look_into(reply.value, place, &at) : NULL;
    return reply;
}

const struct observation *recording_failed_start(const struct recording *recording)
{
    for (size_t i = 0; i < recording->plan->move_slot; i++)
        if (recording->start[i].raised)
            return &recording->start[i];
    return NULL;
}

bool observation_raised(const struct observation *observation, const char *kinds)
{
    return observation->raised && is_among(json_text(observation->raised, "kind"), kinds);
}
