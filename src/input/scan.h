/* For the fast cases. A scanner returns where the next thing starts, or NULL. */
#ifndef INPUT_SCAN_H
#define INPUT_SCAN_H

#include <stddef.h>
#include <stdint.h>

enum { SAFE_DIGITS = 18 }; /* so many cannot overflow */

static inline char *scan_number(char *text, int64_t *value)
{
    uint64_t sum = (uint64_t)(unsigned char)*text - '0', digit;
    if (sum > 9)
        return NULL;
    char *end = text + 1;
    for (; (digit = (uint64_t)(unsigned char)*end - '0') <= 9; end++)
        sum = 10 * sum + digit;
    *value = (int64_t)sum;
    return end - text > SAFE_DIGITS ? NULL : end;
}

#endif
