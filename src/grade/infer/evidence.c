#include "grade/infer/evidence.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "grade/execute/shown.h"
#include "grade/infer/vocabulary.h"

enum { LATE_GAMES = 4, LATE_MOVES = 2, LONGEST_LITERAL = 60 };
enum { MOST_TRACES = 400, DEEPEST_TRACE = 3, MOST_ITEMS_TRACED = 3, MOST_ENTRIES_TRACED = 8 };

int count_games(game_set games)
{
    int count = 0;
    for (; games; games &= games - 1)
        count++;
    return count;
}

static bool is_taken(const struct playthrough *game, struct cell cell)
{
    for (size_t i = 0; i < game->count; i++)
        if (same_cell(game->events[i].cell, cell))
            return true;
    return false;
}

/* The last free cell is at the bottom of its column, so pieces that fall can be put there too. */
static void play_on(struct playthrough *game)
{
    struct size size = board_size(&game->script.setup);
    struct event event = game->events[game->count - 1];
    for (int cell = (int)cell_total(size) - 1; cell >= 0 && is_taken(game, event.cell); cell--)
        event.cell = (struct cell){cell / size.cols, cell % size.cols};
    event.player = opponent(event.player);
    struct move move = {{event.cell.row, event.cell.col, event.player}};
    if (game->script.setup.game->coordinate_count == 1)
        move = (struct move){{event.cell.col}};
    playthrough_force(game, move, event);
}

struct games games_for(struct prober *prober, const char *draft)
{
    const struct trial *trial = trial_of(prober, draft);
    const struct check_games *checks = &prober->checks;
    struct playthrough *games = prober_add_games(prober, 2 * checks->count);
    size_t count = 0;
    for (; count < checks->count; count++)
        games[count] = playthrough_of(&checks->items[count].script);
    for (size_t i = 0; trial && i < checks->count && !prober->game->finish; i++) {
        struct script script = checks->items[i].script;
        if (!plan_takes_each_move(&trial->plan) && script.count > 1) {
            script.count--;
            games[count++] = playthrough_of(&script);
        } else if (count < checks->count + LATE_GAMES && !prober->game->has_stacks &&
                   script.count + LATE_MOVES < cell_total(board_size(&script.setup))) {
            games[count] = playthrough_of(&script);
            for (int late = 0; late < LATE_MOVES; late++)
                play_on(&games[count]);
            count++;
        }
    }
    return (struct games){games, count};
}

static void classify(struct evidence *evidence, const struct sample *end)
{
    const struct playthrough *game = &evidence->games.items[end->game];
    const struct event *event = &game->events[end->move];
    int winner = status_winner(event->status);
    if (!winner) {
        evidence->drawn |= game_of(end);
        return;
    }
    evidence->won |= game_of(end);
    evidence->won_by[winner - 1] |= game_of(end);
    if (game->script.setup.game->has_stacks)
        return;
    if (end->game != evidence->prober->checks.double_win)
        evidence->won_along[direction_of(event)] |= game_of(end);
    if (game->count == cell_total(board_size(&game->script.setup)))
        evidence->won_when_full |= game_of(end);
}

/* At the end of a game, raising or leaving may be how it tells the result. */
static bool was_refused(const struct recording *recording, const struct sample *sample)
{
    const struct observation *reply =
        recording->plan ? recording_reply(recording, sample->move) : NULL;
    if (!reply || !reply->value)
        return true;
    return reply->raised &&
           (sample->moment == MOMENT_OPEN || !observation_raised(reply, " own exit "));
}

static void add_samples(struct evidence *evidence, size_t index)
{
    const struct playthrough *game = &evidence->games.items[index];
    bool is_check_game = index < evidence->prober->checks.count;
    bool answers_each = plan_answers_each_move(&evidence->trial->plan);
    for (size_t move = answers_each ? 0 : game->count - 1; move < game->count; move++) {
        struct sample sample = {
            index, move, game->events[move].status == STATUS_OPEN ? MOMENT_OPEN : MOMENT_END};
        if (move > 0 && game->events[move - 1].status != STATUS_OPEN)
            sample.moment = MOMENT_LATE;
        if (!is_check_game && answers_each && sample.moment != MOMENT_LATE)
            continue;
        if (is_check_game && was_refused(&evidence->trial->recordings[index], &sample))
            evidence->refused |= game_of(&sample);
        if (sample.moment == MOMENT_END)
            classify(evidence, &sample);
        evidence->open_count += sample.moment == MOMENT_OPEN;
        evidence->samples[evidence->count++] = sample;
    }
}

static struct trace *add_trace(struct evidence *evidence, struct trace like)
{
    struct arena *arena = &evidence->prober->arena;
    struct trace *trace = arena_allocate(arena, 1, sizeof *trace);
    *trace = like;
    trace->next = NULL;
    trace->seen = arena_allocate(arena, evidence->count, sizeof *trace->seen);
    *(evidence->last ? &evidence->last->next : &evidence->traces) = trace;
    evidence->trace_count++;
    return evidence->last = trace;
}

static const struct json *part_of(const struct json *value, const char *key, size_t index)
{
    static const struct json null = {JSON_NULL, .span = 1, .text = "null"};
    const struct json *part = key ? json_member(json_member(value, "fields"), key) : NULL;
    if (!key && value->kind == JSON_ARRAY)
        JSON_FOR_EACH (item, value)
            part = index-- == 0 ? item : part;
    return part ? part : &null;
}

static bool is_traced(const struct trace *parent, const char *place)
{
    for (const struct trace *trace = parent; trace; trace = trace->next)
        if (strcmp(trace->place, place) == 0)
            return true;
    return false;
}

/* The parts that are worth a trace of their own: fields, and the items of a pair or a triple. */
static const struct json *parts_of(const struct trace *trace, const struct json *value)
{
    if (!value)
        return NULL;
    const struct json *fields = json_member(value, "fields");
    bool is_game = trace->channel == CHANNEL_FIELD && !trace->parent;
    if (fields)
        return is_game || json_member(value, "class") || fields->count <= MOST_ENTRIES_TRACED
                   ? fields
                   : NULL;
    bool is_tuple = json_is(value, JSON_ARRAY) && value->count <= MOST_ITEMS_TRACED &&
                    (value->count < MOST_ITEMS_TRACED || trace->channel != CHANNEL_FIELD);
    bool changes_length = is_tuple && json_is(trace->seen->value, JSON_ARRAY) &&
                          trace->seen->value->count != value->count;
    return is_tuple && !changes_length ? value : NULL;
}

static const char *place_of_part(struct prober *prober, const char *parent, const char *key,
                                 size_t index)
{
    if (!key)
        return FORMAT(prober, "%s[%zu]", parent, index);
    return strcmp(parent, "game") == 0 && is_free_name(key) ? key
                                                            : FORMAT(prober, "%s.%s", parent, key);
}

/* A trace for each part that the place has at the end of some game. */
static void add_parts(struct evidence *evidence, const struct trace *parent, int depth)
{
    for (size_t s = 0; s < evidence->count && depth < DEEPEST_TRACE; s++) {
        const struct json *parts = parts_of(parent, parent->seen[s].value);
        if (!parts || evidence->samples[s].moment != MOMENT_END)
            continue;
        const struct json *part = parts + 1;
        for (size_t index = 0; index < parts->count; index++, part += part->span) {
            const char *place = place_of_part(evidence->prober, parent->place, part->key, index);
            if ((part->key && !is_name(part->key)) || evidence->trace_count >= MOST_TRACES ||
                is_traced(parent, place))
                continue;
            struct trace *trace = add_trace(evidence, *parent);
            trace->place = place;
            trace->parent = parent;
            for (size_t i = 0; i < evidence->count; i++)
                if (parent->seen[i].value)
                    trace->seen[i].value = part_of(parent->seen[i].value, part->key, index);
            add_parts(evidence, trace, depth + 1);
        }
    }
}

static void add_place(struct evidence *evidence, const struct trial *trial,
                      const struct expr *place, struct trace like)
{
    struct trace *trace = add_trace(evidence, like);
    for (size_t i = 0; i < evidence->count; i++) {
        const struct sample *sample = &evidence->samples[i];
        if (sample->game >= trial->count || !trial->recordings[sample->game].plan)
            continue;
        struct observation seen =
            recording_place(&trial->recordings[sample->game], sample->move, place);
        bool has_crashed = seen.raised && !observation_raised(&seen, " own exit ");
        trace->has_crashed |= has_crashed;
        trace->seen[i] = has_crashed ? (struct observation){0} : seen;
    }
    add_parts(evidence, trace, 0);
}

struct evidence evidence_of(struct prober *prober, const struct trial *trial, struct games games)
{
    struct evidence evidence = {prober, trial, games, .count = 0};
    const struct directive *log = interface_find(&trial->interface, LINE_LOG);
    size_t moves = 0;
    for (size_t i = 0; i < games.count; i++)
        moves += games.items[i].count;
    evidence.samples = arena_allocate(&prober->arena, moves, sizeof *evidence.samples);
    for (size_t i = 0; trial->plan.interface && i < games.count; i++)
        add_samples(&evidence, i);
    add_place(&evidence, trial, &(struct expr){.kind = EXPR_PRINTED},
              (struct trace){"printed", CHANNEL_PRINTED, .next = NULL});
    add_place(&evidence, trial, &(struct expr){.kind = EXPR_REPLY},
              (struct trace){"reply", CHANNEL_REPLY, .next = NULL});
    if (log)
        add_place(&evidence, trial, log->value,
                  (struct trace){"game", CHANNEL_FIELD, .next = NULL});
    evidence_find_board(&evidence, evidence.traces);
    return evidence;
}

void evidence_add_query(struct evidence *evidence, const struct trial *trial)
{
    const struct directive *log = interface_find(&trial->interface, LINE_LOG);
    add_place(evidence, trial, log->value,
              (struct trace){log->rest, CHANNEL_QUERY, .routine = trial->routine});
}

/* Unless it shows the first move, something else took that, or made one of its own. */
static enum board_finding find_board_in(const struct evidence *evidence, const struct trace *trace,
                                        struct board_map *map)
{
    struct frame *frames = must_allocate(evidence->count, sizeof *frames);
    size_t count = 0;
    for (; count < evidence->count && evidence->samples[count].game < FEW_CHECK_GAMES; count++)
        frames[count] = frame_of(evidence, trace, count);
    enum board_finding finding = board_find(map, frames, count);
    if (finding >= BOARD_ONE_MARK && !board_shows(map, *frames, 1))
        finding = BOARD_ABSENT;
    free(frames);
    return finding;
}

static void mark_late_moves_played(struct evidence *evidence)
{
    for (size_t i = 0; i < evidence->count; i++) {
        struct sample *sample = &evidence->samples[i];
        if (sample->moment == MOMENT_LATE &&
            board_shows(evidence->map, frame_of(evidence, evidence->board, i), sample->move + 1))
            sample->moment = MOMENT_LATE_PLAYED;
    }
}

/* What is shown to people comes before a field. Of a field and its parts, the part is named. */
static bool is_plainer(const struct trace *trace, const struct trace *best)
{
    if (trace->parent == best)
        return true;
    if (trace->channel != CHANNEL_QUERY)
        return false;
    bool is_text = observation_text(trace->seen) != NULL;
    if (best->channel == CHANNEL_FIELD)
        return is_text || mentions(trace->routine->key, TOPIC_STATE);
    return best->channel == CHANNEL_QUERY && is_text && !observation_text(best->seen);
}

void evidence_find_board(struct evidence *evidence, const struct trace *first)
{
    struct board_map *map = NULL;
    for (const struct trace *trace = first; trace && evidence->count > 0; trace = trace->next) {
        map = map ? map : arena_allocate(&evidence->prober->arena, 1, sizeof *map);
        enum board_finding finding =
            trace->has_crashed ? BOARD_ABSENT : find_board_in(evidence, trace, map);
        if (finding == BOARD_GARBLED && observation_text(trace->seen) &&
            trace->channel != CHANNEL_FIELD)
            evidence->garbled_board = trace;
        if (finding == BOARD_FOUND && trace->channel == CHANNEL_FIELD &&
            (!evidence->board_field || trace->parent == evidence->board_field))
            evidence->board_field = trace;
        if (finding < BOARD_ONE_MARK || finding < evidence->board_finding ||
            (finding == evidence->board_finding && !is_plainer(trace, evidence->board)))
            continue;
        evidence->board = trace;
        evidence->board_finding = finding;
        evidence->map = map;
        map = NULL;
        mark_late_moves_played(evidence);
    }
}

const char *observation_text(const struct observation *seen)
{
    if (seen->value && (seen->value->kind == JSON_STRING || seen->value->kind == JSON_OBJECT) &&
        value_text(seen->value))
        return value_text(seen->value);
    return seen->printed;
}

const char *literal_of(struct prober *prober, const struct json *value)
{
    const char *member = json_text(value, "member"), *digits = value->text + (*value->text == '-');
    if (value->kind == JSON_STRING || *member) {
        const char *text = *member ? member : value->text;
        return strlen(text) <= LONGEST_LITERAL ? quoted(prober, text, strlen(text)) : NULL;
    }
    if (value->kind == JSON_NUMBER)
        return strlen(digits) <= MOST_DIGITS && !digits[strspn(digits, "0123456789")] ? value->text
                                                                                      : NULL;
    if (value->kind == JSON_ARRAY && value->count == 0)
        return "[]";
    return value->kind < JSON_NUMBER ? value->text : NULL;
}
