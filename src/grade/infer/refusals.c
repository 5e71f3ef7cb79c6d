/* How a solution takes attempts that it must refuse, where that changes how they are put to it. */
#include "grade/infer/reading.h"

#include <limits.h>

#include "grade/execute/shown.h"

enum { MOST_GUARDS_TRIED = 24, WHOLE_GAME = INT_MAX };

/* However little the search has left: a guard or a pause that was missed would fail a right
 * solution. */
enum { STARTS_FOR_GUARDS = 12, STARTS_FOR_PAUSES = 200 };

/* Each is the second move of a game of its own. */
enum attempt { LEGAL, TAKEN, ROW_TOO_LOW, COL_TOO_HIGH, ROW_TOO_HIGH, COL_TOO_LOW, ATTEMPT_COUNT };

/* A won check game with one attempt after its first move, and `moves` of its own moves. */
static struct games attempt_games(struct prober *prober, size_t moves)
{
    const struct script *won =
        &prober->checks.items[LESSER(prober->checks.count - 1, WON_GAME)].script;
    struct playthrough *games = prober_add_games(prober, ATTEMPT_COUNT);
    struct size size = board_size(&won->setup);
    const int64_t *next = won->moves[1].field;
    const struct move attempts[] = {[TAKEN] = won->moves[0],
                                    {{-1, next[1]}},
                                    {{next[0], size.cols}},
                                    {{size.rows, next[1]}},
                                    {{next[0], -1}}};
    for (enum attempt attempt = LEGAL; attempt < ATTEMPT_COUNT; attempt++) {
        struct script script = {.setup = won->setup};
        for (size_t i = 0; i < LESSER(won->count, moves + (attempt == LEGAL)); i++) {
            script_append(&script, won->moves[i]);
            if (i == 0 && attempt != LEGAL)
                script_append(&script, attempts[attempt]);
        }
        games[attempt] = playthrough_of(&script);
        script_free(&script);
    }
    return (struct games){games, ATTEMPT_COUNT};
}

static bool is_plain_value(const struct json *value)
{
    return value->span == 1 && !strpbrk(value->text, "\n|");
}

static const struct json *second_reply(const struct recording *recording)
{
    return recording->plan ? recording_reply(recording, 1)->value : NULL;
}

/* The trial logs one place. `usual` is the reply to a second move that is legal. */
static bool refuses_second_move(const struct recording *recording, const struct json *usual,
                                bool is_state_seen)
{
    if (!second_reply(recording))
        return false;
    const struct observation *reply = recording_reply(recording, 1);
    const struct json *before = recording_slot(recording, 0, recording->plan->count - 1)->value;
    const struct json *after = recording_slot(recording, 1, recording->plan->count - 1)->value;
    if (reply->raised)
        return observation_raised(reply, " own ");
    return (is_state_seen && before && after && values_equal(before, after)) ||
           (usual && is_plain_value(usual) && !values_equal(usual, reply->value));
}

static bool has_own_check(struct prober *prober, const struct reading *reading, struct games games)
{
    const struct trace *board = reading->evidence.board_field, *shown = reading->evidence.board;
    if (!board && shown && shown->channel >= CHANNEL_FIELD)
        board = shown;
    struct trial *trials[] = {
        trial_of(prober, FORMAT(prober, "%slog game\n", reading->draft.text)),
        board ? trial_of(prober, FORMAT(prober, "%slog %s\n", reading->draft.text, board->place))
              : NULL};
    trials_run(prober, trials, COUNT_OF(trials), games);
    const struct recording *legal = &trials[0]->recordings[LEGAL];
    const struct json *usual = second_reply(legal);
    bool checks = board && board->seen->value->kind != JSON_NULL &&
                  refuses_second_move(&trials[1]->recordings[TAKEN], usual, true);
    bool is_state_seen = !refuses_second_move(legal, usual, true);
    const struct plan *plan = &trials[0]->plan;
    for (enum attempt attempt = TAKEN; attempt < ATTEMPT_COUNT; attempt++)
        checks |= refuses_second_move(&trials[0]->recordings[attempt], usual, is_state_seen) &&
                  can_be_filled_in(plan->slots[plan->move_slot].expr,
                                   &(struct occasion){plan->interface, &games.items[attempt], 1});
    return checks;
}

/* The attempts that it declines, a bit each; none if it declines or raises at a legal move. */
static unsigned declined_by(const struct trial *trial)
{
    unsigned declined = 0;
    for (size_t game = 0; trial && game < trial->count; game++)
        for (size_t move = 0;
             trial->recordings[game].plan && move < trial->recordings[game].game->count; move++) {
            const struct observation *reply = recording_reply(&trial->recordings[game], move);
            bool is_open = trial->recordings[game].game->events[move].status == STATUS_OPEN;
            if ((game == LEGAL || move == 0) && (reply->is_declined || (reply->raised && is_open)))
                return 0;
            declined |= reply->is_declined && move == 1 ? 1U << game : 0;
        }
    return declined;
}

static bool is_a_flag_query(const struct trace *trace)
{
    return !trace->parent && trace->routine->count > 0 && trace->seen->value &&
           trace->seen->value->kind < JSON_STRING;
}

/* Each query that gives a flag, as a `valid` line both ways round. Returns how many. */
static size_t list_guards(struct prober *prober, const struct reading *reading,
                          struct trial **trials)
{
    const struct trace *board = reading->evidence.board_field;
    struct query query = {NULL, "", board ? board->place : NULL, true};
    size_t count = 0;
    TRACE_FOR_EACH (trace, &reading->evidence) {
        if (!trace->routine || trace->routine == query.routine || !is_a_flag_query(trace))
            continue;
        query.routine = trace->routine;
        int length = (int)(strcspn(trace->place, "(") - strlen(query.routine->key));
        query.subject = query.routine->kind == ROUTINE_METHOD
                            ? FORMAT(prober, "%.*s", length, trace->place)
                            : "";
        struct drafts drafts = draft_queries(prober, &reading->draft, query);
        for (size_t i = 0; i < 2 * drafts.count && count < MOST_GUARDS_TRIED; i++)
            trials[count++] = trial_of(prober, FORMAT(prober, "%svalid %s%s\n%s",
                                                      reading->draft.text, drafts.items[i / 2].text,
                                                      i % 2 ? " is false" : "", reading->after));
    }
    return count;
}

static int count_edges_guarded(const struct trial *trial)
{
    return count_games(declined_by(trial) >> ROW_TOO_LOW);
}

static bool guards_taken_cells(const struct trial *trial)
{
    return declined_by(trial) >> TAKEN & 1;
}

static const char *guard_line(struct prober *prober, const struct trial *trial)
{
    return trial ? FORMAT(prober, "valid %s\n", interface_find(&trial->interface, LINE_VALID)->rest)
                 : "";
}

/* The query that rules out most attempts off the board, and then one for taken cells if need be. */
static const char *find_guards(struct prober *prober, const struct reading *reading)
{
    struct trial *trials[MOST_GUARDS_TRIED], *edges = NULL, *taken = NULL;
    size_t count = list_guards(prober, reading, trials);
    trials_run(prober, trials, count, attempt_games(prober, WHOLE_GAME));
    for (size_t i = 0; i < count; i++) {
        if (count_edges_guarded(trials[i]) > count_edges_guarded(edges))
            edges = trials[i];
        if (!taken && guards_taken_cells(trials[i]))
            taken = trials[i];
    }
    return FORMAT(prober, "%s%s", guard_line(prober, edges),
                  guard_line(prober, guards_taken_cells(edges) ? NULL : taken));
}

/* Where a move names its player, a solution may still insist that they take turns. */
static void read_turn_keeping(struct prober *prober, struct reading *reading)
{
    struct script script = prober->checks.items->script;
    struct playthrough *games = prober_add_games(prober, 2);
    struct move moves[] = {script.moves[0], script.moves[1]};
    script = (struct script){script.setup, moves, .count = 2};
    games[0] = playthrough_of(&script);
    moves[1].field[2] = moves[0].field[2];
    games[1] = playthrough_of(&script);
    const struct trial *trial = try_draft(
        prober, FORMAT(prober, "%slog game\n", reading->draft.text), (struct games){games, 2});
    const struct json *usual = second_reply(trial->recordings);
    if (refuses_second_move(&trial->recordings[1], json_is(usual, JSON_BOOLEAN) ? usual : NULL,
                            !refuses_second_move(trial->recordings, NULL, true)))
        reading->remarks =
            FORMAT(prober, "%sskip out-of-turn \"it refuses a second move by the same player\"\n",
                   reading->remarks);
}

/* A move that returns the next state may refuse by returning none, which must not be kept. */
static bool guard_the_state(struct prober *prober, struct reading *reading)
{
    const struct expr *move = interface_find(&reading->evidence.trial->interface, LINE_MOVE)->value;
    if (move->kind != EXPR_SET)
        return false;
    const char *guard =
        FORMAT(prober, "valid %.*s\n", (int)move->subject->source_length, move->subject->source);
    const char *text = FORMAT(prober, "%s%s", reading->draft.text, guard);
    if (!declined_by(try_draft(prober, text, attempt_games(prober, 1))))
        return false;
    reading->before = FORMAT(prober, "%s%s", guard, reading->before);
    return true;
}

bool read_refusals(struct prober *prober, struct reading *reading)
{
    prober->starts_left = GREATER(prober->starts_left, STARTS_FOR_GUARDS);
    if (!prober->game->mover && interface_passes_player(&reading->evidence.trial->interface))
        read_turn_keeping(prober, reading);
    if (!prober->game->takes_bad_attempts)
        return false;
    if (guard_the_state(prober, reading) ||
        has_own_check(prober, reading, attempt_games(prober, 1)))
        return true;
    reading->before = FORMAT(prober, "%s%s", find_guards(prober, reading), reading->before);
    return false;
}

/* At a pause it does the same whatever is typed: the next move, or nothing. */
static const char *find_pauses(struct prober *prober, const char *draft)
{
    struct games games = attempt_games(prober, 2), short_games = attempt_games(prober, 1);
    const char *lines = "";
    const struct trial *going_on = try_draft(prober, draft, (struct games){games.items + TAKEN, 2});
    const struct trial *pausing =
        try_draft(prober, FORMAT(prober, "%spause taken \"\"\npause outside \"\"\n", draft),
                  (struct games){short_games.items + TAKEN, 2});
    for (size_t i = 0; i < 2; i++) {
        const struct recording *paused = &pausing->recordings[i], *other = &going_on->recordings[i];
        if (paused->output_count > 0 && other->output_count >= paused->output_count &&
            *recording_last_output(paused) && pausing->endings[i] == ENDED_WAITING &&
            strcmp(recording_last_output(paused), other->outputs[paused->output_count - 1]) == 0)
            lines = FORMAT(prober, "%spause %s \"\"\n", lines, i ? "outside" : "taken");
    }
    return lines;
}

/* How many of the games with an attempt end as the one without does. */
static int count_undisturbed(struct prober *prober, const char *draft)
{
    struct games games = attempt_games(prober, WHOLE_GAME);
    const struct trial *trial = try_draft(prober, draft, (struct games){games.items, ROW_TOO_HIGH});
    int count = 0;
    for (enum attempt attempt = TAKEN; attempt < ROW_TOO_HIGH; attempt++)
        count +=
            trial->recordings[attempt].plan &&
            recording_reply(&trial->recordings[attempt], games.items[attempt].count - 1)->value &&
            !strcmp(recording_last_output(&trial->recordings[attempt]),
                    recording_last_output(trial->recordings));
    return count;
}

/* The prompt for a move's second number may look like a pause, so there a pause must do better. */
void read_console_refusals(struct prober *prober, struct reading *reading)
{
    static const char *const retries[] = {"", "retry line\n", "retry start\n"};
    const char *draft = reading->draft.text;
    prober->starts_left = GREATER(prober->starts_left, STARTS_FOR_PAUSES);
    if (!prober->game->takes_bad_attempts)
        return;
    if (!strstr(strstr(draft, "type ") + 1, "\ntype ")) {
        reading->draft.text = FORMAT(prober, "%s%s", draft, find_pauses(prober, draft));
        return;
    }
    int most = -1, all = ROW_TOO_HIGH - TAKEN;
    for (size_t i = 0; i < 2 * COUNT_OF(retries) && most < all; i++) {
        const char *text = FORMAT(prober, "%s%s", draft, retries[i % COUNT_OF(retries)]);
        const char *pauses = i < COUNT_OF(retries) ? NULL : find_pauses(prober, text);
        if (pauses && !*pauses)
            continue;
        text = FORMAT(prober, "%s%s", text, pauses ? pauses : "");
        int count = count_undisturbed(prober, text);
        reading->draft.text = count > most ? text : reading->draft.text;
        most = GREATER(most, count);
    }
}
