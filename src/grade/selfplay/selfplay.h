/* Grades an automated player that draws its own random numbers, by the games that it shows. */
#ifndef GRADE_SELFPLAY_SELFPLAY_H
#define GRADE_SELFPLAY_SELFPLAY_H

#include "grade/calls/perform.h"
#include "grade/grade.h"

enum selfplay {
    SELFPLAY_NONE,    /* nothing shows a board, and `grade` is untouched */
    SELFPLAY_SETTLED, /* it is not graded */
    SELFPLAY_RUN,     /* its games are the group `sweep`, and the other groups are empty */
};

enum selfplay grade_selfplay(struct performer *performer, const struct facts *facts,
                             struct grade *grade);

#endif
