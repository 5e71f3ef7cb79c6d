/* A submission made ready to run: copied to a folder of its own, and compiled if need be. */
#ifndef GRADE_SUBMISSION_H
#define GRADE_SUBMISSION_H

#include "grade/toolchain.h"

/* A way to get answers out of a submission. */
struct entry {
    enum shape shape;
    int index;        /* in the driver's list */
    const char *name; /* "solution", "Solution.solve", "Game.move"; NULL for a program */
    const char *call; /* the same with its arguments, for people */
};

struct submission {
    const struct grader *grader;
    const struct language *language;
    char *folder, *source, *path_variable;
    struct site site;
    struct words program, driver; /* commands; `driver` is empty in most languages */
    bool never_reads_input;       /* as far as its text shows */

    struct entry entry;
    unsigned conventions;      /* for True and False, as far as the examples showed */
    struct buffer entry_texts; /* that entries point into */
};

/*
 * False when there is nothing to run: `grade` then has the verdict, or the grader has given up.
 * Either way the submission needs submission_free().
 */
bool submission_prepare(struct submission *submission, const struct grader *grader,
                        struct grade *grade);
void submission_free(struct submission *submission);

/* Appends what the submission's tools printed, with the paths of our folder taken out. */
void put_without_folder(struct buffer *out, const struct submission *submission,
                        const struct buffer *printed);

/* Settles a grade without running a group. The reason may hold any bytes. Returns false. */
bool grade_settle(struct grade *grade, enum verdict verdict, const char *reason, const char *more);

/* The same, for a toolchain that is missing or broken. */
bool grade_blame_toolchain(struct grade *grade, const char *problem, const char *more);

#endif
