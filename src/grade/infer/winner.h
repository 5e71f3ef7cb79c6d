/* Which places name the winner, and by what names. */
#ifndef GRADE_INFER_WINNER_H
#define GRADE_INFER_WINNER_H

#include "grade/infer/results.h"

/*
 * Adds `winner` lines, or an `unread` one for a name that it cannot tie to a player. `players` are
 * the two as the draft spells them, or NULLs. Returns whether a name is checked.
 */
bool add_winner_lines(struct results *results, const struct evidence *evidence,
                      const char *const players[2]);

#endif
