/*
 * A reading: where a solution with an interface of its own shows the result, and how. It is learnt
 * from a few known games, fixed, and then held against every game of the suite.
 */
#ifndef GRADE_READING_READING_H
#define GRADE_READING_READING_H

#include "grade/calls/plan.h"

/* Where something may show after a move: what it returned or raised, what it printed, an ask. */
enum { PLACE_REPLY, PLACE_PRINT, PLACE_ASKS, MOST_PLACES = PLACE_ASKS + MOST_ASKS };

enum { MOST_KEPT_CUES = 12, LONGEST_WORD = 24, MOST_MAPPED_CELLS = 64 };

/* How often it says how things stand. */
enum pace { PACE_EACH_CALL, PACE_EACH_ITEM, PACE_ONCE };

struct cue_set {
    int count;
    uint64_t hashes[MOST_KEPT_CUES];
};

/* Words for players 1 and 2, in lower case. */
struct names {
    char of[2][LONGEST_WORD];
};

/* A place that tells the result. */
struct tell {
    int place;
    struct cue_set win, draw;
    struct cue_set end;    /* shown at a win and at a draw alike */
    struct cue_set naming; /* shown at one player's wins: the winner's name is beside it */
    bool wins_by_change;   /* whatever differs from `at_rest`, and is no draw, is a win */
    uint64_t at_rest;
    struct cue_set no_score; /* a number in its text that is gone at a win, and only then */
    bool is_part;            /* it tells some wins, and other parts the rest */
    struct names names;      /* empty when it names nobody in a way that can be checked */
};

/* Where each cell shows, on a board of one size. */
struct board_map {
    bool is_known;
    int place, layout;
    struct setup setup;
    uint64_t addresses[MOST_MAPPED_CELLS], symbols[2];
    struct names names; /* the symbols, as words */
    bool shows_last_move;
};

struct reading {
    enum pace pace;
    int tell_count;
    struct tell tells[MOST_PLACES];
    struct board_map board;

    bool tries_bad_attempts;
    size_t most_moves;  /* in a game that is put to it, or 0 for any number */
    bool needs_turns;   /* it cannot be given a player who moves out of turn */
    bool demands_draws; /* a draw that nothing tells is a wrong answer, not an unknown */
};

static inline bool tell_has_wins(const struct tell *tell)
{
    return tell->win.count > 0 || tell->wins_by_change;
}

static inline bool reading_tells_draws(const struct reading *reading)
{
    for (int i = 0; i < reading->tell_count; i++)
        if (reading->tells[i].draw.count > 0 || reading->tells[i].end.count > 0)
            return true;
    return false;
}

/* Only these games' statements ask for a draw to be announced. */
static inline bool game_announces_draws(const struct game *game)
{
    return game->answer_kind == ANSWER_TEXT;
}

#endif
