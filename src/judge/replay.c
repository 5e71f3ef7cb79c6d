#include "judge/replay.h"

#include <stdlib.h>

#include "base/memory.h"
#include "output/describe.h"

struct replay *replay_create(struct replay_options options)
{
    /* Not zeroed: most of it is buffers, whose pages a short game never touches. */
    struct replay *replay = must_resize(NULL, 1, sizeof *replay);
    replay->match = (struct match){0};
    replay->options = options;
    reader_open(&replay->reader, &(struct stream){0}, options.input); /* so that it can be closed */
    return replay;
}

void replay_destroy(struct replay *replay)
{
    reader_close(&replay->reader);
    match_free(&replay->match);
    free(replay);
}

void replay_open(struct replay *replay, struct stream *stream)
{
    reader_close(&replay->reader);
    reader_open(&replay->reader, stream, replay->options.input);
}

enum read_result replay_next_game(struct replay *replay)
{
    replay->phase = REPLAY_READING;
    replay->event_count = replay->played = replay->batch.count = 0;
    enum read_result result = reader_next_game(&replay->reader);
    const struct header *header = replay_header(replay);
    if (result != READ_OK ||
        match_start(&replay->match, &header->setup, replay->options.assume_valid))
        return result;
    fault_set(replay_fault(replay), CODE_TROUBLE, (struct place){header->line, 1},
              "out of memory for a board of this size");
    return READ_FAULT;
}

static void refuse_move(struct replay *replay, const struct event *refusal)
{
    enum exit_code code = refusal->effect == MOVE_ILLEGAL      ? CODE_AT_FAULT
                          : refusal->effect == MOVE_PAST_LIMIT ? CODE_BAD_INPUT
                                                               : CODE_TROUBLE;
    struct buffer name = {0};
    struct move move = reader_as_written(&replay->reader, replay->batch.moves[replay->played]);
    put_move_name(&name, replay->match.setup.game, replay->match.move_count + 1, &move);
    fault_set(replay_fault(replay), code, replay->batch.places[replay->played], "%s%s %s",
              code == CODE_AT_FAULT ? "illegal: " : "", buffer_text(&name), refusal->reason);
    buffer_free(&name);
    replay->phase = REPLAY_REFUSED;
}

/* A file may give a move to a player whose turn it is not. Returns how it does, or NULL. */
static const char *wrong_turn(const struct replay *replay, const struct move *move)
{
    static const char *const reasons[] = {"is given to another player, but it is player 1's turn",
                                          "is given to another player, but it is player 2's turn"};
    const struct match *match = &replay->match;
    if (!replay->batch.names_player || match->status != STATUS_OPEN)
        return NULL;
    int mover = match->setup.game->mover(match->state, move);
    return mover == replay->batch.player ? NULL : reasons[mover - 1];
}

static void play_from_batch(struct replay *replay, struct step *step)
{
    size_t count = replay->options.move_by_move ? 1 : replay->batch.count - replay->played;
    step->moves = replay->batch.moves + replay->played;
    step->places = replay->batch.places + replay->played;
    const char *reason = wrong_turn(replay, step->moves);
    if (reason)
        replay->events[0] = (struct event){.effect = MOVE_ILLEGAL, .reason = reason};
    step->count = reason ? 0 : match_apply(&replay->match, step->moves, count, replay->events);
    replay->played += step->count;
    if (step->count < count)
        refuse_move(replay, &replay->events[step->count]);
}

enum read_result replay_next_step(struct replay *replay, struct step *step)
{
    if (replay->phase == REPLAY_REFUSED)
        return READ_FAULT;
    if (replay->phase == REPLAY_READING && replay->played == replay->batch.count) {
        replay->played = 0;
        enum read_result result = reader_next_moves(&replay->reader, &replay->batch);
        if (result == READ_FAULT)
            return result;
        if (result == READ_END)
            replay->phase = REPLAY_FINISHING;
    }
    bool is_finishing = replay->phase == REPLAY_FINISHING;
    if (is_finishing && !match_finish(&replay->match, replay->events))
        return READ_END;
    *step = (struct step){.events = replay->events, .count = 1, .number = replay->event_count + 1};
    if (!is_finishing)
        play_from_batch(replay, step);
    replay->event_count += step->count;
    return step->count > 0 ? READ_OK : READ_FAULT;
}

bool replay_resume(struct replay *replay)
{
    const struct fault *fault = replay_fault(replay);
    const struct batch *batch = &replay->batch;
    if (fault->code == CODE_TROUBLE || !reader_resume(&replay->reader, fault->place.line))
        return false;
    replay->phase = REPLAY_READING;
    while (replay->played < batch->count && batch->places[replay->played].line <= fault->place.line)
        replay->played++;
    return true;
}
