/* For each cue that one place showed: in which games, and whether before their end. */
#ifndef GRADE_READING_CENSUS_H
#define GRADE_READING_CENSUS_H

#include "grade/reading/cues.h"
#include "grade/reading/evidence.h"

struct cue_record {
    uint64_t hash, path;
    enum cue_kind kind;
    game_set early, at_end;
    size_t early_glimpses;
    bool comes_and_goes; /* in some game it showed early, and then did not */
    bool is_count;       /* one of several numbers that its path runs through as a game goes on */
};

/* All that the place showed at one time. */
struct glimpse {
    uint64_t sum;
    game_set game;
    bool is_early, is_null;
};

struct census {
    struct cue_record *records;
    size_t record_count, record_capacity;
    struct glimpse *glimpses;
    size_t glimpse_count, glimpse_capacity, early_glimpses;
};

/* A cue that is early in more than this share of the games is just part of the scenery. */
enum { MOST_EARLY_PERCENT = 34 };

struct census census_of(const struct evidence *evidence, int place);
void census_free(struct census *census);

#endif
