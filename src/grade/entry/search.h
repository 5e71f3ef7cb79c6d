/* Finds a reading of a submission, by playing known games under one guess after another. */
#ifndef GRADE_ENTRY_SEARCH_H
#define GRADE_ENTRY_SEARCH_H

#include "grade/entry/queries.h"
#include "grade/reading/learn.h"

/* A plan, and what was made of it. All zeros is none. */
struct finding {
    struct plan plan;
    struct reading reading;
    struct fit fit;
    struct inventory inventory;
    bool has_printed[MOST_PLACES];
    bool is_behind_a_loop; /* a console loop that could not be read calls it */
};

struct search {
    struct lab *lab;
    const struct strvec *quoted; /* in the source: some may be marks */
    const char *entry_name;      /* or NULL */
    bool wants_board;

    struct finding best;
    int plans_tried;
};

/* These return whether `best` is readable. */
bool search_classes(struct search *search);
bool search_function(struct search *search, const struct plan *statement_plan);
bool search_plan(struct search *search, const struct plan *plan); /* by what it prints */

void finding_free(struct finding *finding);

#endif
