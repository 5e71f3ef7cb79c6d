#include "grade/submission/budget.h"

/* The default, in time limits: so many to start with, one a process, and one for so many games. */
enum { LIMITS_AT_FIRST = 15, GAMES_A_LIMIT = 100 };

int64_t budget_grant(struct budget *budget, const struct settings *settings, int64_t limit_ms,
                     size_t games)
{

    budget->earned_ms += limit_ms + limit_ms * (int64_t)games / GAMES_A_LIMIT;
    int64_t allowed_ms =
        settings->budget_ms ? settings->budget_ms : LIMITS_AT_FIRST * limit_ms + budget->earned_ms;
    return allowed_ms - budget->spent_ms;
}

void budget_charge(struct budget *budget, struct usage usage)
{
    budget->spent_ms += usage.total_ms;
    if (usage.ending == OVER_TOTAL_TIME)
        budget->is_spent = true;
}

void put_budget_overrun(struct buffer *out, const struct settings *settings)
{
    put_text(out, "took more time over all its games than the budget");
    if (settings->budget_ms)
        put_format(out, " of %g s", (double)settings->budget_ms / 1000);
    else
        put_text(out, ", which --budget can raise");
}
