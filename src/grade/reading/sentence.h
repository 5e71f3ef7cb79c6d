/* A reading, for people. */
#ifndef GRADE_READING_SENTENCE_H
#define GRADE_READING_SENTENCE_H

#include "grade/reading/reading.h"

/* "play(row, col) from 1; a win is read from winner(), ...", safe for a terminal. The caller frees
 * it. */
char *reading_sentence(const struct plan *plan, const struct reading *reading,
                       const struct game *game);

#endif
