/* Which of a class's methods and fields are worth asking after a move, and safe to. */
#ifndef GRADE_ENTRY_QUERIES_H
#define GRADE_ENTRY_QUERIES_H

#include "grade/entry/lab.h"
#include "grade/entry/marks.h"

enum { MOST_PASSERS = 4 };

/* All zeros is empty. */
struct inventory {
    struct strvec fields;        /* that the plan's asks borrow */
    bool sets_fields[MOST_ASKS]; /* by ask: the result may reach a field only through it */
    int passer_count;
    const struct routine *passers[MOST_PASSERS]; /* might pass the turn */
};

/* Fills in the plan's asks. `marks` are tried on queries when the move itself takes no player. */
void choose_asks(struct lab *lab, struct plan *plan, const struct marks_list *marks,
                 struct inventory *inventory);

/* A call of `routine` with the plan's cell, its player, both or neither; or none if it cannot be.
 */
struct call call_like_move(const struct plan *plan, const struct routine *routine, bool has_cell,
                           bool has_player);

#endif
