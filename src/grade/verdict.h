/* Verdicts, and the value that a stage returns when a submission can go no further. */
#ifndef GRADE_VERDICT_H
#define GRADE_VERDICT_H

#include "base/strvec.h"

enum verdict {
    VERDICT_AC,
    VERDICT_WA,
    VERDICT_RE,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_OLE,
    VERDICT_CE,
    VERDICT_NG,
    VERDICT_SKIP,
};

const char *verdict_name(enum verdict verdict);

static inline bool verdict_is_limit(enum verdict verdict)
{
    return verdict >= VERDICT_TLE && verdict <= VERDICT_OLE;
}

/* Why no group was run: CE or NG. All zeros is none. */
struct refusal {
    enum verdict verdict;
    bool blames_toolchain;
    struct buffer reason; /* one line, safe for a terminal */
    struct buffer detail; /* lines, as they came */
};

/* Appends to the reason. Only the first line of `more` counts. Returns false. */
bool refuse_with(struct refusal *refusal, enum verdict verdict, const char *reason,
                 const char *more);

/* The same, for a toolchain that is missing or broken. */
bool refuse_toolchain(struct refusal *refusal, const char *problem, const char *more);

/* Appends to the reason for an NG, which may hold any bytes. Returns false. */
PRINTF_LIKE(2) bool not_graded(struct refusal *refusal, const char *format, ...);

void refusal_free(struct refusal *refusal);

/* Takes over the sentence, which may hold any bytes, and makes it safe for a terminal. */
void notes_take(struct strvec *notes, char *sentence);

#endif
