/* The ruling on answers in the statement's form, which are forgiven as by `check`. */
#ifndef GRADE_VERIFY_ANSWERS_H
#define GRADE_VERIFY_ANSWERS_H

#include "grade/execute/recording.h"
#include "grade/grade.h"

/* What a submission's answers looked like, right or wrong. All zeros is none. */
struct survey {
    size_t in_form, foreign;
    size_t nothings;   /* of the foreign: calls that returned nothing */
    size_t announcing; /* of those in form: that say the game is over */
};

/* Writes what the calls returned as the text of the answers. Returns the first raise, or NULL. */
const struct observation *put_returned_answers(struct buffer *out,
                                               const struct recording *recording);

void survey_answers(struct survey *survey, const struct game *game, const struct buffer *answers);

/* Fills an empty ruling. Returns the conventions for True and False that are still possible. */
unsigned rule_on_answers(struct ruling *ruling, const struct script *script,
                         const struct buffer *answers, unsigned conventions, bool color);

/* What came back, an answer a line where it was a list. */
void put_answers_as_lines(struct buffer *out, const struct buffer *answers);

#endif
