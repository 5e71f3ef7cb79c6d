/* Puts games to a submission's entry, and judges each. */
#ifndef GRADE_TRIAL_H
#define GRADE_TRIAL_H

#include "grade/outcome.h"

/* Set the first four members, and zero the rest. */
struct trial {
    const struct script *games;
    size_t count;
    enum verdict sought; /* unless AC: the only failure that counts, and it ends the trial */
    unsigned *learnt_conventions; /* unless NULL: narrowed by each game that passes */

    size_t passed;
    size_t failed_index; /* with `failure`, when that is not AC */
    struct outcome failure;
    bool was_cut_short; /* by a limit or a lost process: later games were not tried */
    bool saw_known_form, saw_foreign_form, saw_output;
    enum verdict limit; /* the one that cut it short, or AC */
    int start_error;    /* errno, when the program could not be started */
    int64_t cpu_ms, memory_kib;
};

/* A function or class takes all the games in one process. False when the grader has given up. */
bool trial_run(struct trial *trial, const struct submission *submission, struct runner *runner);

/* The limits on one game of `moves` moves, or on a batch of so many. */
struct limits candidate_limits(const struct grader *grader, size_t moves);

#endif
