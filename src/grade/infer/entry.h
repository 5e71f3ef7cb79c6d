/* Chooses what to grade: an entry in the statement's form, a console, a class or a function. */
#ifndef GRADE_INFER_ENTRY_H
#define GRADE_INFER_ENTRY_H

#include "grade/infer/statement.h"

struct finding {
    const char *text;              /* the interface, as far as it was found; or NULL */
    const char *obstacle;          /* what was seen that keeps it from being complete; or NULL */
    const struct routine *routine; /* the move, or NULL for a program */
    const char *file;              /* that it is in, or NULL */
    enum merit merit;
    bool has_equal; /* another entry does as well on the second part of the question */
    bool is_read;   /* and not in the statement's form */
    bool has_unread_parts;
};

/* Heeds the prober's `entry_name`. Without `may_read`, only the statement's form is sought. */
struct finding find_entry(struct prober *prober, bool may_read);

/* What --entry would call it. */
const char *entry_name_of(struct prober *prober, const struct routine *routine, enum shape shape);

/* parts.c */

/* Returns `first`, which is the best entry of all, unless it has a rival for the prober's part. */
struct finding find_entry_for_part(struct prober *prober, struct finding first);

/* authors.c */

/* A sentence that names the other files that may be meant, or NULL if `entry` stands alone. */
const char *find_other_solutions(struct prober *prober, const struct finding *entry);

#endif
