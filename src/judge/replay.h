/*
 * A file of games, played: the reader and the engines together.
 *
 *     while (replay_next_game(replay) == READ_OK)
 *         while (replay_next_step(replay, &step) == READ_OK)
 *             ...
 */
#ifndef JUDGE_REPLAY_H
#define JUDGE_REPLAY_H

#include "games/match.h"
#include "input/reader.h"

struct replay_options {
    struct input_options input;
    bool assume_valid;
    bool move_by_move; /* steps of one, so that the match always stands at the step's move */
};

/* Moves just played, and what they did. */
struct step {
    const struct move *moves;   /* NULL for an automatic move */
    const struct place *places; /* likewise */
    const struct event *events;
    size_t count;
    uint64_t number; /* of the first, from 1 */
};

struct replay {
    struct match match;
    struct replay_options options;
    enum { REPLAY_READING, REPLAY_FINISHING, REPLAY_REFUSED } phase;
    uint64_t event_count;
    size_t played; /* of the batch */
    struct batch batch;
    struct event events[BATCH_SIZE];
    struct reader reader;
};

struct replay *replay_create(struct replay_options options);
void replay_destroy(struct replay *replay);

/* Turns to another file, keeping the engine's memory. The stream is borrowed. */
void replay_open(struct replay *replay, struct stream *stream);

enum read_result replay_next_game(struct replay *replay);

/* A step lasts until the next call. A refused move is a fault on the call after its step. */
enum read_result replay_next_step(struct replay *replay, struct step *step);

/* After a fault among a game's moves: true if they are being typed, and so the game goes on. */
bool replay_resume(struct replay *replay);

static inline const struct header *replay_header(const struct replay *replay)
{
    return &replay->reader.header;
}

static inline struct fault *replay_fault(struct replay *replay)
{
    return reader_fault(&replay->reader);
}

#endif
