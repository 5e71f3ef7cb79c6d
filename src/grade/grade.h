/* Verdicts: on a game, on a group of games, and on a submission. */
#ifndef GRADE_GRADE_H
#define GRADE_GRADE_H

#include "grade/scorecard.h"
#include "grade/verdict.h"
#include "judge/compare.h"

/* The verdict on one game, and its grounds. All zeros is AC. */
struct ruling {
    enum verdict verdict;
    struct buffer reason;         /* one line, safe for a terminal */
    struct difference difference; /* for WA */
    struct buffer found;          /* what came back, an answer a line */
    struct buffer calls;          /* under a reading: what was called, a move a line */
    struct buffer log;
    struct script script;   /* the game, as it was put */
    bool needs_other_games; /* alone, the game passes */
    bool is_of_a_claim;     /* a line of the interface read it, and the move itself was made */
    bool is_own_game;       /* the solution chose the moves, and `found` has its boards */
};

void ruling_free(struct ruling *ruling);

/* Frees `into`, and leaves `from` empty. */
void ruling_move(struct ruling *into, struct ruling *from);

struct group_result {
    const struct suite_group *group;
    enum verdict verdict;
    size_t passed, total;       /* a total of 0: none of its cases can be put to this entry */
    int64_t cpu_ms, memory_kib; /* the most that one game took, and that one process did */
    struct ruling failure;      /* for any verdict but AC and SKIP */
};

static inline bool group_failed(const struct group_result *result)
{
    return result->verdict != VERDICT_AC && result->verdict < VERDICT_NG;
}

/* All that is reported of a submission. */
struct grade {
    const struct exam *exam;

    const char *language, *shape; /* these four may be NULL */
    char *entry, *reading;
    struct buffer interface; /* its lines, as far as they were found; safe for a terminal */

    enum verdict verdict;
    bool lacks_toolchain;
    bool was_run;            /* the groups were */
    struct buffer reason;    /* one line, safe for a terminal */
    struct buffer detail;    /* for CE and NG: lines, as they came */
    struct strvec notes;     /* sentences, safe for a terminal */
    struct strvec unchecked; /* short phrases for what its form does not have, as "board" */

    size_t group_count, scored_count, passed_count;
    struct group_result groups[MAX_GROUPS]; /* the chosen ones */
    const struct group_result *shortest;    /* the failure to show first, or NULL */

    struct scorecard scorecard; /* under `review`, the first part has the whole question's */
};

/* With the exam's chosen groups, none of them run. */
struct grade *grade_create(const struct exam *exam);
void grade_destroy(struct grade *grade);

#endif
