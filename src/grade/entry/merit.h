/* What a plan's showing on the examples says of it: is it the candidate's answer, or a helper? */
#ifndef GRADE_ENTRY_MERIT_H
#define GRADE_ENTRY_MERIT_H

#include "grade/entry/statement.h"
#include "grade/run/batch.h"

enum merit {
    NO_ATTEMPT,      /* a helper, or a demo: never the entry */
    FOREIGN_FORM,    /* an attempt, but no verdict can be drawn from it */
    PROGRAM_FAILS,   /* it reads its input, and crashes or says nothing */
    STUB,            /* a `solution` that has not been written */
    ATTEMPT_FAILS,   /* it raises, or is partly in the statement's form */
    PROGRAM_IN_FORM, /* from here up it is held to the statement's form, and no reading is sought */
    IN_FORM,
    PASSES,
};

/* `is_asked_for`: the user named it, or there is nothing else that could be meant. */
enum merit merit_of(const struct plan *plan, const struct tally *examples, const struct exam *exam,
                    bool is_asked_for);

#endif
