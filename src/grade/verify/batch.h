/* Puts games to a solution through its interface, and rules on each. */
#ifndef GRADE_VERIFY_BATCH_H
#define GRADE_VERIFY_BATCH_H

#include "grade/verify/answers.h"
#include "grade/verify/verifier.h"

/* How a batch of games went. All zeros is empty. */
struct tally {
    size_t tried, passed;
    size_t unfit;          /* games that cannot be put through this interface */
    const char *unread;    /* why a game that passed may yet be wrong, or NULL */
    struct ruling failure; /* the first */
    size_t failed_index;
    bool was_cut_short; /* later games were not tried */
    enum verdict limit; /* the one that cut it short, or AC */
    int start_error;    /* errno, when the program could not be started */
    int64_t cpu_ms, memory_kib;

    /* Only when `surveys`. */
    struct survey survey;
    unsigned conventions;
    size_t own_raises;
    bool read_input;
};

struct batch_order {
    const struct verifier *verifier;
    const struct script *games;
    size_t count;
    enum verdict sought;    /* unless AC: the only failure that counts, and it ends the batch */
    bool is_verbatim;       /* no game is played on after a bad attempt, to see its effect */
    bool stops_unless_read; /* a program that does not read its first input gets no other */
    bool skips_lead_ins;    /* nothing is asked during them */
    bool surveys;           /* these are the examples: what the answers look like is wanted */
};

struct batch_job {
    struct batch_order order;
    struct tally tally;
};

/* These return false when the host has given up. */
bool batch_run(struct executor *executor, const struct batch_order *order, struct tally *tally);

/* In one process if it lasts, and no further than the first that is cut short. */
bool batches_run(struct executor *executor, struct batch_job *jobs, size_t count);

#endif
