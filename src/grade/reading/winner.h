/* Whom a tell names as the winner. */
#ifndef GRADE_READING_WINNER_H
#define GRADE_READING_WINNER_H

#include "grade/reading/cues.h"
#include "grade/reading/evidence.h"

bool tell_shows_win(const struct tell *tell, const struct cues *cues);

/* The one player whose name stands beside the news of a win; 0 for neither or both. */
int player_named(const struct tell *tell, const struct names *names, const struct cues *cues);

/*
 * Sets the tell's names, if it uses a pair whose order is known: the marks that the solution was
 * given, those on its board, or one of the usual pairs.
 */
void learn_names(struct tell *tell, const struct evidence *evidence, const struct board_map *board);

#endif
