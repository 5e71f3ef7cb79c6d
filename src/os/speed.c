#include "os/speed.h"

#include <stdlib.h>
#include <time.h>

#include "base/compiler.h"

/* The work is libc's, so that it does not depend on how we were compiled. */
enum { CONVERSIONS = 5000, ORDINARY_MICROSECONDS = 400, ROUNDS = 3 };

static double microseconds_for_work(void)
{
    clock_t start = clock();
    volatile double sum = 0;
    for (int i = 0; i < CONVERSIONS; i++)
        sum = sum + strtod("12345.6789e-3", NULL);
    return (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC;
}

int machine_slowness(void)
{
    double least = GREATEST_SLOWNESS * ORDINARY_MICROSECONDS;
    for (int round = 0; round < ROUNDS; round++) {
        double taken = microseconds_for_work();
        least = LESSER(least, taken);
    }
    return GREATER(1, (int)(least / ORDINARY_MICROSECONDS));
}
