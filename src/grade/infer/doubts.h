/* Signs that a solution plays, or shows its game, otherwise than it was read. */
#ifndef GRADE_INFER_DOUBTS_H
#define GRADE_INFER_DOUBTS_H

#include "grade/infer/drafts.h"
#include "grade/infer/results.h"

/* What was seen that may be why games went wrong, by no fault of its own; or NULL. */
const char *find_doubt(const struct terms *terms, const struct evidence *evidence,
                       const struct results *results);

/* What was seen of a board that is drawn but cannot be held to the moves; or NULL. */
const char *find_unread_board(const struct draft_lines *draft, const struct evidence *evidence);

/* What was seen of the wrong player being asked to move; or NULL. In turns.c. */
const char *find_wrong_turns(const struct evidence *evidence, bool is_turn_passed);

#endif
