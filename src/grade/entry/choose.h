/* Finds out how a submission is to be called, and how what it says is to be understood. */
#ifndef GRADE_ENTRY_CHOOSE_H
#define GRADE_ENTRY_CHOOSE_H

#include "grade/entry/merit.h"
#include "grade/entry/search.h"

/* All zeros is empty. */
struct choice {
    /* These narrow the search, and are set beforehand. */
    const char *only; /* the name of the entry; or NULL */
    bool is_never_read;

    struct entry entry;
    struct tally examples;
    enum merit merit;
    bool played_itself; /* so the groups have been run, and there is no entry to run them on */

    /* What the entry borrows from. */
    struct description description;
    struct strvec quoted;
    struct finding finding;
};

/* False when there is nothing to grade: `grade` then has the verdict, or the host has given up. */
bool entry_choose(struct choice *choice, const struct build *build, struct grade *grade);
void choice_free(struct choice *choice);

#endif
