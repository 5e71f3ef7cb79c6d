#include "grade/verify/own_games.h"

#include <stdlib.h>

#include "base/memory.h"
#include "grade/execute/shown.h"
#include "grade/execute/watch.h"
#include "grade/verify/ending.h"

enum { MOST_LIMITS = 2, SEED_RANGE = 1000003, SEEDS_A_RUN = 2000 };

#define REASON_SAME_PLAYER "is by the player who has just moved"

void own_games_open(struct own_games *games, struct executor *executor,
                    const struct interface *interface, uint64_t seed)
{
    *games =
        (struct own_games){executor, *interface, .first_seed = 1 + seed % SEED_RANGE * SEEDS_A_RUN,
                           .items = must_allocate(MOST_OWN_GAMES, sizeof *games->items)};
    if (interface->game->by_hand)
        games->interface.game = interface->game->by_hand;
    games->plan = plan_of_player(&games->interface, &executor->build->bench.env);
}

void own_games_close(struct own_games *games)
{
    FOR_EACH (struct own_game, own, games) {
        playthrough_free(&own->game);
        playthrough_free(&own->request);
        script_free(&own->attempts);
        ruling_free(&own->ruling);
        recording_free(&own->seen);
        recording_free(&own->told);
    }
    free(games->items);
    plan_free(&games->plan);
}

static bool is_taken(const struct script *script, struct move move)
{
    for (size_t i = 0; i < script->count; i++)
        if (memcmp(&script->moves[i], &move, sizeof move) == 0)
            return true;
    return false;
}

/* What a move shows comes before the way that the run ended. */
static bool reject(struct own_game *own, struct move move, const char *reason)
{
    ruling_free(&own->ruling);
    own->ruling.verdict = VERDICT_WA;
    put_format(&own->ruling.reason, "in a game of its own, move %zu (%d %d) %s",
               own->game.count + 1, (int)move.field[0], (int)move.field[1], reason);
    return false;
}

static bool add_move(struct own_game *own, struct move move, bool is_in_turn)
{
    if (own_game_is_over(own))
        return reject(own, move, REASON_GAME_OVER);
    if (is_taken(&own->game.script, move))
        return reject(own, move, REASON_OCCUPIED);
    if (!is_in_turn)
        return reject(own, move, REASON_SAME_PLAYER);
    script_append(&own->game.script, move);
    struct playthrough longer = playthrough_of(&own->game.script);
    playthrough_free(&own->game);
    own->game = longer;
    return true;
}

static void leave_unread(struct own_game *own, const char *reason)
{
    if (own->ruling.verdict)
        return;
    own->ruling.verdict = VERDICT_NG;
    put_text(&own->ruling.reason, reason);
}

static const struct observation *answer_in(const struct own_game *own)
{
    return recording_slot(&own->seen, own->request.count - 1, own->seen.plan->count - 1);
}

/* A list of boards or of snapshots is read as if each had been printed. */
static const char *text_with_boards(const struct own_games *games, struct own_game *own)
{
    const struct observation *answer = answer_in(own);
    struct buffer text = {0};
    if (interface_find(&games->interface, LINE_BOARD)->value->kind == EXPR_PRINTED)
        return answer->printed ? answer->printed : "";
    if (json_is(answer->value, JSON_STRING))
        return answer->value->text;
    if (json_is(answer->value, JSON_ARRAY))
        JSON_FOR_EACH (item, answer->value) {
            put_value(&text, item);
            put_char(&text, '\n');
        }
    return arena_take(&own->seen.arena, &text);
}

static struct move move_on(int cell)
{
    return (struct move){{cell / DRAWN_SIDE, cell % DRAWN_SIDE}};
}

static bool could_end_next(const struct own_game *own)
{
    bool could = false;
    for (int cell = 0; cell < DRAWN_CELLS && !could; cell++) {
        struct script script = script_copy(&own->game.script);
        script_append(&script, move_on(cell));
        struct playthrough game = playthrough_of(&script);
        could = playthrough_status(&game) != STATUS_OPEN;
        playthrough_free(&game);
        script_free(&script);
    }
    return could;
}

static void put_boards(struct buffer *out, const struct frames *frames, size_t count)
{
    for (int row = 0; row < DRAWN_SIDE && count > 0; row++) {
        char cells[] = "...";
        for (size_t i = 0; i < count; i++) {
            if (frames->moves[i].cell / DRAWN_SIDE == row)
                cells[frames->moves[i].cell % DRAWN_SIDE] = (char)('0' + frames->moves[i].mark);
            put_format(out, "%s%s", cells, i + 1 < count ? "  " : "\n");
        }
    }
}

/* Each move has what was printed since the last board, and the last move all that follows too. */
static void record_words(const struct own_games *games, struct own_game *own,
                         const struct frames *frames)
{
    const struct observation *answer = answer_in(own);
    const char *start = frames->start;
    recording_reset(&own->told, &games->plan, &own->game);
    for (size_t i = 0; i < own->game.count; i++) {
        recording_take_output(&own->told, i, start, (size_t)(frames->moves[i].start - start));
        recording_take_output(&own->told, i, "\n", 1);
        start = frames->moves[i].end;
    }
    recording_take_output(&own->told, own->game.count - 1, start, (size_t)(frames->end - start));
    if (interface_find(&games->interface, LINE_BOARD)->value->kind != EXPR_PRINTED) {
        const char *printed = answer->printed ? answer->printed : "";
        recording_take_output(&own->told, own->game.count - 1, printed, strlen(printed));
    } else if (answer->value && !answer->raised && !*frames->end) {
        recording_take_value(&own->told, own->game.count - 1, answer->value);
    }
    for (size_t i = 0; frames->moves->mark == 2 && i < own->game.count; i++) {
        struct event *event = &own->game.events[i];
        event->player = opponent(event->player);
        event->status = status_winner(event->status) ? status_won_by(event->player) : event->status;
    }
}

static void follow_boards(const struct own_games *games, struct own_game *own)
{
    struct frames frames = {0};
    if (games->has_drawing)
        frames = frames_of(&games->drawing, text_with_boards(games, own));
    size_t count = 0;
    while (count < frames.count &&
           add_move(own, move_on(frames.moves[count].cell),
                    count == 0 || frames.moves[count].mark != frames.moves[count - 1].mark))
        count++;
    put_boards(&own->ruling.found, &frames, LESSER(count + 1, frames.count));
    if (count > 0)
        record_words(games, own, &frames);
    own->stops_early = !own_game_is_over(own) && count > 0 && !frames.leaps && !could_end_next(own);
}

/* Where either player may start, the order of the marks must not depend on the seed. */
static void find_drawing(struct own_games *games)
{
    const char **texts = must_allocate(games->count, sizeof *texts);
    struct piece *marks = games->drawing.marks;
    size_t count = 0;
    for (size_t i = 0; i < games->count; i++)
        count += *(texts[count] = text_with_boards(games, &games->items[i])) != '\0';
    games->has_drawing = drawing_find(&games->drawing, texts, count);
    for (size_t i = 0; games->has_drawing && i < count; i++) {
        struct piece first = marks[0];
        if (strcmp(first.symbol, marks[1].symbol) > 0 &&
            frames_of(&games->drawing, texts[i]).moves->mark == 2) {
            marks[0] = marks[1];
            marks[1] = first;
        }
    }
    free(texts);
}

static void record_whole_answer(const struct own_games *games, struct own_game *own)
{
    const struct observation *answer = answer_in(own);
    const char *printed = answer->printed ? answer->printed : "";
    recording_reset(&own->told, &games->plan, &own->game);
    for (size_t i = 0; i < own->game.count; i++)
        recording_take_output(&own->told, i, printed,
                              i + 1 == own->game.count ? strlen(printed) : 0);
    if (answer->value && !answer->raised)
        recording_take_value(&own->told, own->game.count - 1, answer->value);
}

/* A bad attempt is the class's to refuse. After the end, one may be a move of another game. */
static void follow_calls(const struct own_games *games, struct own_game *own)
{
    const struct json *calls = watched_calls(&own->seen), *last_player = NULL;
    struct script late = script_copy(&own->game.script);
    bool is_sound = calls != NULL, has_more_games = false;
    for (const struct json *call = calls ? calls + 1 : NULL; is_sound && call < calls + calls->span;
         call += call->span) {
        const struct json *arguments = json_member(call, "arguments");
        struct move move;
        if (strcmp(json_text(call, "object"), json_text(calls + 1, "object")) != 0 ||
            !cell_of_arguments(&games->interface, arguments, &move))
            continue;
        if (own_game_is_over(own)) {
            has_more_games |= is_taken(&own->game.script, move) || is_taken(&late, move);
            script_append(&late, move);
            continue;
        }
        script_append(&own->attempts, move);
        if (is_taken(&own->game.script, move))
            continue;
        const struct json *player = player_in_arguments(&games->interface, arguments);
        is_sound =
            add_move(own, move, !player || !last_player || !values_equal(player, last_player));
        last_player = player;
    }
    if (has_more_games)
        leave_unread(own, "it goes on making moves after the end of a game");
    else if (late.count > 0)
        add_move(own, *late.moves, true);
    own->stops_early = !own_game_is_over(own) && own->game.count > 0;
    if (own_game_is_over(own))
        record_whole_answer(games, own);
    script_free(&late);
}

static void follow_choice(const struct own_games *games, struct own_game *own)
{
    struct move move;
    if (own->ruling.verdict)
        return;
    if (!cell_of_choice(&games->interface, answer_in(own)->value, &move))
        leave_unread(own, "what it chose is no cell of the board, as the `move` line spells them");
    else if (add_move(own, move, true))
        script_append(&own->attempts, move);
}

struct round {
    struct own_games *games;
    struct own_game **players;
    size_t done;
};

/* Waiting for input, as to play again, and leaving are no faults. */
static bool keep(void *context, size_t index, struct recording *recording, struct run_result *run)
{
    struct round *round = context;
    struct own_games *games = round->games;
    struct own_game *own = round->players[round->done];
    const struct build *build = games->executor->build;
    (void)index;
    if (recording->is_broken_off && games->executor->uses_series && plan_has_series(&games->plan))
        return games->executor->uses_series = false;
    recording_free(&own->seen);
    own->seen = *recording;
    *recording = (struct recording){0};
    const struct observation *start = recording_failed_start(&own->seen), *answer = answer_in(own);
    if (own->seen.is_broken_off)
        own->ruling.verdict = explain_ending(&own->ruling.reason, build, run);
    else if (start || (answer->raised && !observation_raised(answer, " exit input ")))
        rule_on_raise(&own->ruling, build, &games->interface,
                      start ? games->plan.slots[start - own->seen.start].line
                            : interface_player(&games->interface),
                      (start ? start : answer)->raised);
    if (run->usage.ending == ENDED_WAITING || observation_raised(answer, " input "))
        own->waits = true;
    games->cpu_ms = GREATER(games->cpu_ms, run->usage.cpu_ms);
    games->memory_kib = GREATER(games->memory_kib, run->usage.memory_kib);
    games->limits_met += verdict_is_limit(own->ruling.verdict);
    round->done++;
    return games->limits_met < MOST_LIMITS;
}

/* Gives a turn to each game from `first` on that is open. Returns how many took it, or -1. */
static long take_turns(struct own_games *games, size_t first)
{
    struct own_game *players[MOST_OWN_GAMES];
    struct request requests[MOST_OWN_GAMES];
    struct round round = {games, players, 0};
    size_t count = 0;
    for (struct own_game *own = games->items + first; own < games->items + games->count; own++) {
        if (own->ruling.verdict || own_game_is_over(own))
            continue;
        playthrough_free(&own->request);
        own->request = playthrough_of(&own->game.script);
        playthrough_force(&own->request, (struct move){0},
                          (struct event){.player = 1 + (int)own->game.count % 2});
        own->request.seed =
            games->first_seed + (uint64_t)(own - games->items) + own->game.count * SEED_RANGE;
        players[count] = own;
        requests[count++] = (struct request){&games->plan, &own->request};
    }
    games->executor->uses_series = true;
    while (round.done < count && games->limits_met < MOST_LIMITS)
        if (!execute(games->executor, requests + round.done, count - round.done, keep, &round))
            return -1;
    games->executor->uses_series = false;
    for (size_t i = round.done; i < count; i++)
        leave_unread(players[i], "it was not played out");
    for (size_t i = 0; i < round.done && interface_find(&games->interface, LINE_CHOOSES); i++)
        follow_choice(games, players[i]);
    return (long)round.done;
}

bool own_games_play(struct own_games *games, size_t more)
{
    bool chooses = interface_find(&games->interface, LINE_CHOOSES);
    bool has_class = interface_find(&games->interface, LINE_MOVE);
    size_t first = games->count;
    long played;
    for (; games->count < LESSER(first + more, MOST_OWN_GAMES); games->count++) {
        struct own_game *own = &games->items[games->count];
        own->game.script.setup.game = own->attempts.setup.game = games->interface.game;
    }
    while ((played = take_turns(games, first)) > 0 && chooses)
        continue;
    while (games->count > first && !games->items[games->count - 1].seen.plan) {
        ruling_free(&games->items[--games->count].ruling);
        playthrough_free(&games->items[games->count].request);
    }
    if (!has_class && !games->has_drawing)
        find_drawing(games);
    for (struct own_game *own = games->items + first; own < games->items + games->count; own++) {
        if (!chooses)
            (has_class ? follow_calls : follow_boards)(games, own);
        own->stops_early &= !own->waits && !own->ruling.verdict;
        if (!own_game_is_over(own))
            leave_unread(
                own, own->waits ? "it waits for input before its game is over"
                     : has_class
                         ? "it makes no move through the `move` line's routine"
                         : "it does not show a board for each move, or stops before the result");
    }
    return played >= 0;
}

size_t own_games_variety(const struct own_games *games, size_t enough)
{
    size_t count = 0;
    for (size_t i = 0; i < games->count && count < enough; i++) {
        const struct script *script = &games->items[i].game.script;
        bool is_new = script->count > 0;
        for (const struct own_game *other = games->items; is_new && other < games->items + i;
             other++)
            is_new = other->game.script.count != script->count ||
                     memcmp(other->game.script.moves, script->moves,
                            script->count * sizeof *script->moves) != 0;
        count += is_new;
    }
    return count;
}
