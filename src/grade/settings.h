/* What the user asked for. Fixed before the first submission is looked at. */
#ifndef GRADE_SETTINGS_H
#define GRADE_SETTINGS_H

#include "base/strvec.h"
#include "suite/suite.h"

struct interface;

struct settings {
    uint64_t seed;
    int64_t cpu_ms, memory_mib;
    bool has_default_time; /* which a language may be given more of */
    int64_t budget_ms;     /* or 0 for the default */
    int jobs;
    const char *entry_name; /* or NULL */
    struct strvec allowed;  /* absolute paths that every submission may read */
    bool as_program, outcome_only, strict, color, has_sandbox;
    bool prints_interface; /* and runs no suite */
};

enum { MOST_PARTS = 2 };

/* A problem, and the cases that are put to its solutions. */
struct exam {
    struct selection selection;
    struct suite suite;
    bool is_chosen[MAX_GROUPS];
    struct interface *interface; /* the user's, or NULL to infer one */
};

/* For a game that plays itself: the examples of the one with cells for moves. Free its suite. */
struct exam exam_by_hand(const struct exam *exam);

static inline const struct script_list *exam_examples(const struct exam *exam)
{
    return &exam->suite.groups[0].cases;
}

#endif
