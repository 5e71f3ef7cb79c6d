/* Guesses at how a move is made, when the interface is the candidate's own. */
#ifndef GRADE_ENTRY_MOVES_H
#define GRADE_ENTRY_MOVES_H

#include "grade/entry/lab.h"
#include "grade/entry/marks.h"

/* Each public method, with each spelling of a move that fits it. `name` is --entry's, or NULL. */
struct plans class_plans(const struct lab *lab, const struct marks_list *marks, const char *name);

/* The statement's plan for a function, with each spelling of its list. */
void add_function_plans(struct plans *plans, const struct plan *function, const struct game *game);

/* Each way to type a move to a program. */
struct plans console_plans(const struct plan *program, const struct game *game);

/* Adds a copy of `plan` for each method that might have to be called first, to start a game. */
void add_setup_plans(struct plans *plans, const struct plan *plan, const struct facts *facts);

#endif
