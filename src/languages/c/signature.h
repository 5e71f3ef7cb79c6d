/* A function of C as a caller in another language would see it, with lists and objects. */
#ifndef LANGUAGES_C_SIGNATURE_H
#define LANGUAGES_C_SIGNATURE_H

#include "languages/c/types.h"

struct signature {
    const char *name;
    enum gj_role role;
    struct type result, owner;
    int count;
    struct formal {
        const char *name;
        struct type type;
        enum gj_use use;
    } formals[MOST_DECLARED_PARAMETERS];
};

/* False if its parameters cannot be read, or it is a destructor, which is never to be called. */
bool signature_read(struct signature *signature, const struct outline *outline,
                    const struct item *function);

/* Takes a pointer and its length for one list, as `solution(moves)` has. False if it has none. */
bool signature_fold(struct signature *signature, const struct outline *outline);

#endif
