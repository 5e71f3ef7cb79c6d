/* Holds what a solution says of each move, as a reading has it, against what the move did. */
#ifndef GRADE_READING_CLAIMS_H
#define GRADE_READING_CLAIMS_H

#include "grade/reading/viewer.h"

enum { PLACE_GUARD = -1 };

/* The first thing that a solution got wrong. All zeros is nothing. */
struct slip {
    const char *meaning; /* of what the place showed */
    const struct json *raised;
    int place;
    size_t index;           /* of the event */
    bool is_about_the_move; /* and not the result */
};

struct slip find_slip(const struct reading *reading, const struct recording *recording);

#endif
