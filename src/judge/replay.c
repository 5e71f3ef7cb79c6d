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
    replay->is_open = false;
    return replay;
}

void replay_destroy(struct replay *replay)
{
    if (replay->is_open)
        reader_close(&replay->reader);
    match_free(&replay->match);
    free(replay);
}

void replay_open(struct replay *replay, struct stream *stream)
{
    if (replay->is_open)
        reader_close(&replay->reader);
    replay->is_open = true;
    reader_open(&replay->reader, stream, replay->options.input);
}

enum read_result replay_next_game(struct replay *replay)
{
    replay->phase = REPLAY_READING;
    replay->moves_read = replay->event_count = 0;
    replay->played = replay->batch.count = 0;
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
    put_move_name(&name, replay->match.setup.game, ++replay->moves_read, &move);
    fault_set(replay_fault(replay), code, replay->batch.places[replay->played], "%s%s %s",
              code == CODE_AT_FAULT ? "illegal: " : "", buffer_text(&name), refusal->reason);
    buffer_free(&name);
    replay->phase = REPLAY_REFUSED;
}

/* Refuses a move that the file gives to a player whose turn it is not. */
static bool check_turn(struct replay *replay)
{
    static const char *const reasons[] = {"is given to another player, but it is player 1's turn",
                                          "is given to another player, but it is player 2's turn"};
    const struct match *match = &replay->match;
    if (!replay->batch.names_player || match->status != STATUS_OPEN)
        return true;
    int mover = match->setup.game->mover(match->state, &replay->batch.moves[replay->played]);
    bool is_right = mover == replay->batch.player;
    if (!is_right)
        refuse_move(replay, &(struct event){.effect = MOVE_ILLEGAL, .reason = reasons[mover - 1]});
    return is_right;
}

static enum read_result play_from_batch(struct replay *replay, struct step *step)
{
    size_t count = replay->options.move_by_move ? 1 : replay->batch.count - replay->played;
    step->moves = replay->batch.moves + replay->played;
    step->places = replay->batch.places + replay->played;
    step->count = match_apply(&replay->match, step->moves, count, replay->events);
    replay->played += step->count;
    replay->moves_read += step->count;
    replay->event_count += step->count;
    if (step->count < count)
        refuse_move(replay, &replay->events[step->count]);
    return step->count > 0 ? READ_OK : READ_FAULT;
}

static enum read_result play_automatic_move(struct replay *replay, struct step *step)
{
    replay->phase = REPLAY_FINISHING;
    if (!match_finish(&replay->match, replay->events))
        return READ_END;
    step->moves = NULL;
    step->places = NULL;
    step->count = 1;
    replay->event_count++;
    return READ_OK;
}

enum read_result replay_next_step(struct replay *replay, struct step *step)
{
    step->events = replay->events;
    step->number = replay->event_count + 1;
    if (replay->phase != REPLAY_READING)
        return replay->phase == REPLAY_REFUSED ? READ_FAULT : play_automatic_move(replay, step);
    if (replay->played == replay->batch.count) {
        replay->played = 0;
        enum read_result result = reader_next_moves(&replay->reader, &replay->batch);
        if (result != READ_OK)
            return result == READ_END ? play_automatic_move(replay, step) : result;
    }
    return check_turn(replay) ? play_from_batch(replay, step) : READ_FAULT;
}

bool replay_resume(struct replay *replay)
{
    const struct fault *fault = replay_fault(replay);
    const struct batch *batch = &replay->batch;
    if (fault->code == CODE_TROUBLE || !reader_resume(&replay->reader, fault->place.line))
        return false;
    replay->moves_read -= replay->phase == REPLAY_REFUSED;
    replay->phase = REPLAY_READING;
    while (replay->played < batch->count && batch->places[replay->played].line <= fault->place.line)
        replay->played++;
    return true;
}
