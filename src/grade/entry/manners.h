/* How a solution that can be read takes what is not an ordinary move. */
#ifndef GRADE_ENTRY_MANNERS_H
#define GRADE_ENTRY_MANNERS_H

#include "grade/entry/lab.h"

/* Does the game answer a move on a taken cell, where the others call it illegal? */
bool has_bad_attempts(const struct lab *lab);

/* Sets the plan's guards, if the class has queries for a move's validity. */
void choose_guards(struct lab *lab, struct plan *plan);

/* Why bad attempts cannot be put to it, or NULL. */
const char *bar_to_bad_attempts(struct lab *lab, const struct plan *plan,
                                const struct reading *reading);

bool plays_on_after_the_end(struct lab *lab, const struct plan *plan);

/* In a game whose moves name their player: can it be given one who moves out of turn? */
bool takes_any_order(struct lab *lab, const struct plan *plan, const struct reading *reading);

#endif
