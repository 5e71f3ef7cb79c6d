/* Holds what a solution showed, as its interface reads it, against the engine's events. */
#ifndef GRADE_VERIFY_CLAIMS_H
#define GRADE_VERIFY_CLAIMS_H

#include "grade/grade.h"
#include "grade/verify/verifier.h"

/* The first thing that was wrong. All zeros is none. */
struct violation {
    const char *meaning;       /* what was shown, in the game's terms: "a win", "a refusal" */
    const struct json *raised; /* or else it raised this, where it should not have */
    const struct directive *line;
    const struct expr *place; /* NULL for the move itself */
    size_t move;
    bool is_about_result; /* and not about the move's being made */
    bool is_unsaid;       /* a result was due, and the line's tests all failed */
};

struct violation find_violation(const struct verifier *verifier, const struct recording *recording);

/* Is `part` in `text`, in any letter case? */
bool text_has(const char *text, const char *part);

/* explain.c */

/* Fills an empty ruling. */
void rule_on_violation(struct ruling *ruling, const struct build *build,
                       const struct violation *violation, const struct recording *recording);

/* misses.c */

/*
 * Finds a line that holds at none of the endings that it is for, though its place shows a word at
 * each of them that it shows at no other time. Appends what was shown, or returns NULL.
 */
const struct directive *find_missing_test(struct buffer *reason, const struct verifier *verifier,
                                          const struct recording *recordings, size_t count);

#endif
