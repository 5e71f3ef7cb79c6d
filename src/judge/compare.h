/* Holds an output against the engine's answers as they come, and keeps the first difference. */
#ifndef JUDGE_COMPARE_H
#define JUDGE_COMPARE_H

#include "input/answer_reader.h"
#include "judge/replay.h"

enum strictness {
    COMPARE_FORGIVING, /* form is forgiven, and nothing else */
    COMPARE_EXACT,
};

/* All zeros until one is found. Its texts are safe for a terminal. */
struct difference {
    bool found;
    enum {
        NO_ANSWER,
        WRONG_ANSWER,
        FOREIGN_ANSWER, /* what was found is no answer of this game, right or wrong */
    } kind;
    uint64_t game_line, output_line;
    uint64_t move_number;  /* 0 in a game without moves, which has no cause or board either */
    struct buffer summary; /* move 5 (2 0 1): expected "True", found "False" */
    struct buffer cause;   /* move 5 completes the anti-diagonal for player 1 */
    struct buffer board;   /* whole lines */
};

void difference_free(struct difference *difference);

struct comparer {
    struct difference difference;
    uint64_t answer_count; /* that were right */

    enum strictness strictness;
    bool color;
    unsigned conventions;
    bool starts_game;
    struct buffer expected;
    struct answer_reader output;
};

/* The stream is borrowed. */
struct comparer *comparer_create(struct stream *output, enum strictness strictness, bool color);
void comparer_destroy(struct comparer *comparer);

/* Plays every game of an opened replay past each comparer. False on a fault in the input. */
bool compare_all(struct replay *replay, struct comparer *const *comparers, size_t count);

#endif
