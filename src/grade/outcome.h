/* The verdict on one game, from what came back or from how the process ended. */
#ifndef GRADE_OUTCOME_H
#define GRADE_OUTCOME_H

#include "grade/submission.h"

/* What an answer showed besides being right or wrong. */
struct evidence {
    bool known_form, foreign_form; /* some answer was in the game's form, or was not */
    unsigned conventions;
};

/* These fill an empty outcome. */
struct evidence outcome_of_answers(struct outcome *outcome, const struct submission *submission,
                                   const struct script *script, const char *answers, size_t length);
void outcome_of_ending(struct outcome *outcome, const struct submission *submission,
                       struct run_result *result);

void outcome_free(struct outcome *outcome);

#endif
