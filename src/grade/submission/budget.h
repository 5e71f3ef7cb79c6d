/* The time that all the runs of one submission may take together. Any thread may use it. */
#ifndef GRADE_SUBMISSION_BUDGET_H
#define GRADE_SUBMISSION_BUDGET_H

#include <stdatomic.h>

#include "grade/settings.h"
#include "os/run.h"

/* All zeros is fresh. */
struct budget {
    atomic_int_least64_t earned_ms, spent_ms;
    atomic_bool is_spent;
};

/* Counts in a process that is to play so many games of `limit_ms` each. Returns what it may take.
 */
int64_t budget_grant(struct budget *budget, const struct settings *settings, int64_t limit_ms,
                     size_t games);
void budget_charge(struct budget *budget, struct usage usage);

/* Says that it was overspent. */
void put_budget_overrun(struct buffer *out, const struct settings *settings);

#endif
