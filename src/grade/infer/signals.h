/* Finds the tests on a place that hold at the ends of some games, and not while they are open. */
#ifndef GRADE_INFER_SIGNALS_H
#define GRADE_INFER_SIGNALS_H

#include "grade/infer/evidence.h"
#include "grade/infer/vocabulary.h"

/* One test, and when it held. */
struct feature {
    enum feature_kind { FEATURE_HAS, FEATURE_IS_NOT, FEATURE_IS } kind;
    const struct json *value;
    const char *text;     /* for `has`, the words; else the value as an interface spells it */
    game_set ends, early; /* where it held at the end, and before it */
    size_t opens, lates, lates_played; /* at how many moments of each kind */
};

struct features {
    const struct trace *trace;
    const struct json *usual; /* what it nearly always shows in an open game, or NULL */
    game_set known;           /* the games at whose end it was seen */
    struct feature *items;
    size_t count;
};

struct features features_of(const struct evidence *evidence, const struct trace *trace);

/* A claim that tells some kind of ending. All zeros is none. */
struct signal {
    const struct features *features;
    const struct feature *first;
    const char *claim;
    game_set ends, early;
    bool is_unsure; /* its wording differs so much from game to game that there may be more */
};

/* One that holds at the ends of as many `wanted` games as it can, and at no `unwanted` one's. */
struct signal signal_of(const struct evidence *evidence, const struct features *features,
                        game_set wanted, game_set unwanted, enum topic topic);

/* "reply is not null" */
const char *claim_of(struct prober *prober, const struct features *features,
                     const struct feature *feature, bool is_negated);

#endif
