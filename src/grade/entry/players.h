/* Objects of the submission's own that stand for its players, such as Player(name, mark). */
#ifndef GRADE_ENTRY_PLAYERS_H
#define GRADE_ENTRY_PLAYERS_H

#include "grade/entry/marks.h"

/* Adds the ways to build them around the marks that are in the list. */
void add_player_objects(struct marks_list *list, const struct facts *facts);

#endif
