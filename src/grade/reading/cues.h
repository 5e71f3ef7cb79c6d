/*
 * What a sight is made of: each scalar in it, each word and each pair of neighbouring words. None
 * means anything until the games show what it goes with.
 */
#ifndef GRADE_READING_CUES_H
#define GRADE_READING_CUES_H

#include "grade/calls/steps.h"
#include "grade/reading/reading.h"

enum cue_kind { CUE_WORDS, CUE_WORDS_WITH_NUMBER, CUE_NUMBER, CUE_NULL, CUE_OTHER };

struct cue {
    uint64_t hash;
    uint64_t path; /* within the value */
    enum cue_kind kind;
    int line;                /* the scalar or line of text that it is from */
    char word[LONGEST_WORD]; /* for a number or a single word, in lower case; else "" */
};

/* All zeros is empty, and filling it again reuses the memory. */
struct cues {
    struct cue *items;
    size_t count, capacity;
    int line_count;
};

void cues_fill(struct cues *cues, const struct sight *sight);
void cues_free(struct cues *cues);

/* The same for two sights that have the same cues. */
uint64_t cues_sum(const struct cues *cues);
bool cues_are_null(const struct cues *cues);

bool cue_set_has(const struct cue_set *set, uint64_t hash);
bool cue_set_shows(const struct cue_set *set, const struct cues *cues);
void cue_set_add(struct cue_set *set, uint64_t hash); /* unless it is full */

/* Each differs with any difference in its arguments, in all likelihood. */
uint64_t hash_with(uint64_t hash, uint64_t more);
uint64_t hash_text(uint64_t hash, const char *text, size_t length);
uint64_t hash_value(const struct json *value); /* which may be NULL */
uint64_t hash_sight(const struct sight *sight);

/* Past any terminal escape sequences at `text`. */
const char *skip_escapes(const char *text);

#endif
