/* The entries that may answer in the statement's own form, and how well they do on the examples. */
#ifndef GRADE_INFER_STATEMENT_H
#define GRADE_INFER_STATEMENT_H

#include "grade/infer/prober.h"
#include "grade/verify/batch.h"

/* How surely it is meant as the answer, by its name and parameters. */
enum standing { MERELY_FITS, TAKES_THE_MOVES, IS_A_NAMED_CLASS, IS_THE_SOLUTION };

enum merit {
    NO_ATTEMPT,      /* a helper, or a demo: never the entry */
    FOREIGN_FORM,    /* an attempt, but no verdict can be drawn from it */
    PROGRAM_FAILS,   /* it reads its input, and crashes or says nothing */
    STUB,            /* a `solution` that has not been written */
    ATTEMPT_FAILS,   /* it raises, or is partly in the statement's form */
    PROGRAM_IN_FORM, /* from here up it is held to the statement's form, and no reading is sought */
    IN_FORM,
    PASSES,
};

struct entry {
    enum shape shape;
    const char *text;                      /* its interface, but for the `answers` line */
    const struct routine *routine, *maker; /* NULL for a program */
    const char *file;                      /* that it is in, where that is known */
    enum standing standing;

    /* Once it has been tried. */
    enum merit merit;
    bool is_the_entry; /* a `solution` that answers: nothing else is looked at */
    bool has_timed_out;
    const char *failure; /* what went wrong first, or NULL */
};

struct entries {
    struct entry *items;
    size_t count;
};

/* The likeliest first, and the programs last. */
struct entries list_entries(struct prober *prober);

/* Runs it on the examples. */
void try_entry(struct prober *prober, struct entry *entry);

/* Its whole interface. */
const char *entry_text(struct prober *prober, const struct entry *entry);

#endif
