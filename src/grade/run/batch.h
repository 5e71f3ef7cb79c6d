/* Puts games to a submission's entry, and rules on each. */
#ifndef GRADE_RUN_BATCH_H
#define GRADE_RUN_BATCH_H

#include "grade/calls/perform.h"
#include "grade/run/answers.h"

struct reading;

/* A way to get answers out of a submission, and to understand them. */
struct entry {
    struct plan plan;
    struct reading *reading; /* NULL for the statement's form */
    unsigned conventions;    /* for True and False, as far as the examples showed */
};

/* How a batch of games went. All zeros is empty. */
struct tally {
    size_t tried, passed;
    size_t unfit;          /* games that cannot be put to this entry */
    size_t untold;         /* games that passed, but ended in a draw that nothing tells */
    struct ruling failure; /* the first */
    size_t failed_index;
    bool was_cut_short; /* later games were not tried */
    enum verdict limit; /* the one that cut it short, or AC */
    int start_error;    /* errno, when the program could not be started */
    int64_t cpu_ms, memory_kib;

    /* Only when `learns`. */
    struct survey survey;
    unsigned conventions;
    size_t own_raises;
    bool read_input;
};

struct batch_order {
    const struct entry *entry;
    const struct script *games;
    size_t count;
    enum verdict sought; /* unless AC: the only failure that counts, and it ends the batch */
    bool is_verbatim;    /* a reading is not to play on after a bad attempt, to see its effect */
    bool learns;         /* these are the examples: what the answers look like is wanted */
};

/* False when the host has given up. */
bool batch_run(struct performer *performer, const struct batch_order *order, struct tally *tally);

#endif
