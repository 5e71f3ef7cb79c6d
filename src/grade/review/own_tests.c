#include "grade/review/checks.h"

void check_own_tests(struct item *item, struct subject *subject)
{
    (void)subject;
    item_settle(item, NOT_CHECKED, "they were not run");
}
