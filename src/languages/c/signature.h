/* A function of C as a caller in another language would see it, with lists and objects. */
#ifndef LANGUAGES_C_SIGNATURE_H
#define LANGUAGES_C_SIGNATURE_H

#include "languages/c/types.h"

enum use {
    USE_VALUE, /* these two are given by the caller */
    USE_LIST,
    USE_SELF,
    USE_LENGTH, /* these three describe the list */
    USE_ROW_LENGTHS,
    USE_WIDTH,
    USE_RESULT_LENGTH, /* these two are written by the function */
    USE_RESULTS,
};

enum calling { AS_FUNCTION, AS_METHOD, AS_FACTORY, AS_INITIALIZER, AS_IMPLICIT, AS_DESTRUCTOR };

struct signature {
    const char *name;
    enum calling calling;
    struct type result, owner;
    int count;
    struct formal {
        const char *name;
        struct type type;
        enum use use;
    } formals[MOST_DECLARED_PARAMETERS];
};

/* False if its parameters cannot be read. */
bool signature_read(struct signature *signature, const struct outline *outline,
                    const struct item *function);

/* Takes a pointer and its length for one list, as `solution(moves)` has. False if it has none. */
bool signature_fold(struct signature *signature, const struct outline *outline);

/* The first parameter with this use, or -1. */
int signature_find(const struct signature *signature, enum use use);

#endif
