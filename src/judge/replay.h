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
    const struct selection *preset; /* may be NULL */
    bool assume_valid;
    bool move_by_move; /* steps of one, so that the match always stands at the step's move */
};

/* Moves just played, and what they did. Valid until the next call. */
struct step {
    const struct move *moves; /* NULL for a move that the game made unasked */
    const struct event *events;
    size_t count;
    uint64_t number;    /* of the first, from 1 */
    struct place place; /* as in a batch */
};

struct replay {
    struct match match;
    uint64_t moves_read; /* of this game, a refused one included */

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

/* The moves before a refused one come as a step, and the fault on the next call. */
enum read_result replay_next_step(struct replay *replay, struct step *step);

static inline const struct header *replay_header(const struct replay *replay)
{
    return &replay->reader.header;
}

static inline struct fault *replay_fault(struct replay *replay)
{
    return reader_fault(&replay->reader);
}

static inline struct place place_of_move(struct place first, size_t index)
{
    return (struct place){first.line + index, first.column};
}

#endif
