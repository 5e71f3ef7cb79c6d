/* Checks the automated player of a submission that is graded on its game. */
#ifndef GRADE_PLAYER_H
#define GRADE_PLAYER_H

#include "grade/execute/facts.h"
#include "grade/grade.h"

struct player_report {
    enum { PLAYER_RIGHT, PLAYER_WRONG, PLAYER_ABSENT, PLAYER_UNCHECKED } status;
    struct buffer evidence; /* a few words, safe for a terminal */
    struct ruling failure;  /* for PLAYER_WRONG */
};

/* `exam` is of the game that has cells for moves, and `class` is NULL or an interface for that. */
struct player_report check_player(const struct build *build, const struct facts *facts,
                                  const struct exam *exam, const struct interface *class);
void player_report_free(struct player_report *report);

#endif
