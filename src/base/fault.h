/* Errors as values: what went wrong, where, and the exit status it calls for. */
#ifndef BASE_FAULT_H
#define BASE_FAULT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/compiler.h"

/* In rising order, because the highest code wins. */
enum exit_code {
    CODE_OK,
    CODE_AT_FAULT,  /* an illegal move, a wrong answer, a failed submission, an unfair case */
    CODE_BAD_INPUT, /* bad usage; input that is missing, unreadable, malformed or past a limit */
    CODE_TROUBLE,   /* the judge could not do its job */
};

/* Both count from 1; a column counts characters. Line 0 means "nowhere in particular". */
struct place {
    uint64_t line, column;
};

#define NOWHERE ((struct place){0, 0})

struct fault {
    enum exit_code code;
    struct place place;
    char message[512]; /* may quote raw input: escape it on the way out */
};

/* Returns false, so that a failing function can end with `return fault_set(...)`. */
PRINTF_LIKE(4)
bool fault_set(struct fault *fault, enum exit_code code, struct place place, const char *format,
               ...);

static inline enum exit_code worse_code(enum exit_code a, enum exit_code b)
{
    return GREATER(a, b);
}

#endif
